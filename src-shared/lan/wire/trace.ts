import { plainText } from '../../base/text'
import { peek, PROTOCOL_VERSION, readMessage } from './packet'
import { decode, type Codec } from './bytes'

type Games = readonly { code: number; codecs: Partial<Record<string, Codec<unknown>>> }[]

/** A packet as one line of harmless text. It is decoded, not verified. */
export function describePacket(datagram: Uint8Array, games: Games): string {
  const header = peek(datagram)
  if (typeof header === 'string') return `${datagram.length} bytes: ${header}`
  const from = `${header.id} #${header.sequence}`
  if (header.version !== PROTOCOL_VERSION) return `${from} version ${header.version}`
  const message = readMessage(datagram)
  if (!message) return `${from} malformed`
  const body = JSON.stringify(message.body, function (this: { game?: number }, name, value: unknown) {
    if (!(value instanceof Uint8Array)) return value
    const codec = games.find(({ code }) => code === this.game)?.codecs[name]
    if (codec) return decode(codec, value)
    const inner = name === 'record' && typeof peek(value) !== 'string' ? readMessage(value) : null
    return inner?.operation.endsWith('-record') ? inner.body : `${value.length} bytes`
  })
  return plainText(`${from} ${message.operation} ${body}`, 4000)
}
