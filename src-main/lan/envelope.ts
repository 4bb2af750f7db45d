import { bytesOf, DEFAULT_GROUP } from '@shared/lan/network/address'
import { ROUTES, type Route } from '@shared/lan/network/status'
import { createCipheriv, createDecipheriv, randomBytes, scrypt } from 'node:crypto'

// A socket is not told where a datagram was addressed, so the envelope says. The usual packet, an open one
// multicast to the default group, goes without.

const MAGIC = Buffer.from('WNOE')
const SEALED = 0x80
const HEAD_BYTES = 9
const NONCE_BYTES = 12
const TAG_BYTES = 16
const CIPHER = 'aes-256-gcm'
const LONGEST_DATAGRAM = 1199

/** Null for a blank passphrase. The salt is fixed, because strangers must reach the same key unaided. */
export async function keyFrom(passphrase: string): Promise<Buffer | null> {
  const text = passphrase.normalize('NFKC').trim()
  if (text === '') return null
  const cost = { N: 2 ** 15, r: 8, p: 1, maxmem: 2 ** 26 }
  return new Promise((resolve, reject) =>
    scrypt(text, 'wumpus-noir private game 1', 32, cost, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  )
}

export type Unwrapped =
  | { packet: Uint8Array; route: Route; readable: boolean }
  | 'too-short'
  | 'too-long'
  | 'malformed'
  | 'other-group'
  | 'other-passphrase'

export class Envelopes {
  private readonly group: Buffer
  private readonly usualGroup: boolean

  constructor(
    group: string,
    private readonly key: Buffer | null,
  ) {
    this.group = Buffer.from(bytesOf(group))
    this.usualGroup = group === DEFAULT_GROUP
  }

  wrap(packet: Uint8Array, route: Route): Uint8Array {
    if (route === 'multicast' && this.usualGroup && !this.key) return packet
    const head = Buffer.concat([
      MAGIC,
      Buffer.of(ROUTES.indexOf(route) | (this.key ? SEALED : 0)),
      this.group,
    ])
    if (!this.key) return Buffer.concat([head, packet])
    const nonce = randomBytes(NONCE_BYTES)
    const cipher = createCipheriv(CIPHER, this.key, nonce).setAAD(head)
    return Buffer.concat([head, nonce, cipher.update(packet), cipher.final(), cipher.getAuthTag()])
  }

  /** An open packet in a private game is not `readable`: it may be looked at, but must not be obeyed. */
  unwrap(datagram: Buffer): Unwrapped {
    if (datagram.length > LONGEST_DATAGRAM) return 'too-long'
    if (datagram.length < HEAD_BYTES) return 'too-short'
    if (MAGIC.compare(datagram, 0, MAGIC.length) !== 0) {
      return this.usualGroup ? { packet: datagram, route: 'multicast', readable: !this.key } : 'other-group'
    }
    const flags = datagram[MAGIC.length]!
    const route = ROUTES[flags & ~SEALED]
    if (!route) return 'malformed'
    // Whoever types an address means that machine, in whatever group.
    if (route !== 'unicast' && this.group.compare(datagram, MAGIC.length + 1, HEAD_BYTES) !== 0)
      return 'other-group'
    if (!(flags & SEALED)) return { packet: datagram.subarray(HEAD_BYTES), route, readable: !this.key }
    if (datagram.length <= HEAD_BYTES + NONCE_BYTES + TAG_BYTES) return 'too-short'
    const packet = this.key && unseal(datagram, this.key)
    return packet ? { packet, route, readable: true } : 'other-passphrase'
  }
}

function unseal(datagram: Buffer, key: Buffer): Buffer | null {
  const decipher = createDecipheriv(CIPHER, key, datagram.subarray(HEAD_BYTES, HEAD_BYTES + NONCE_BYTES))
  decipher.setAAD(datagram.subarray(0, HEAD_BYTES)).setAuthTag(datagram.subarray(-TAG_BYTES))
  const packet = decipher.update(datagram.subarray(HEAD_BYTES + NONCE_BYTES, -TAG_BYTES))
  try {
    decipher.final()
    return packet
  } catch {
    return null
  }
}
