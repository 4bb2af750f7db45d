import type { Keys } from '@shared/lan/wire/packet'
import { createPublicKey, generateKeyPairSync, sign, verify, type KeyObject } from 'node:crypto'
import QuickLRU from 'quick-lru'

/** Importing a key costs nearly as much as using it. Only keys that have signed something are kept. */
const imported = new QuickLRU<string, KeyObject>({ maxSize: 512 })

export const ed25519: Keys = {
  create() {
    const { publicKey, privateKey } = generateKeyPairSync('ed25519')
    return {
      key: new Uint8Array(publicKey.export({ format: 'der', type: 'spki' }).subarray(-32)),
      sign: (message) => sign(null, message, privateKey),
    }
  },

  verify(key, message, signature) {
    const x = Buffer.from(key).toString('base64url')
    try {
      const publicKey =
        imported.get(x) ?? createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } })
      if (!verify(null, message, publicKey, signature)) return false
      imported.set(x, publicKey)
      return true
    } catch {
      return false
    }
  },
}
