import { plainText } from '../../base/text'
import { peek, PROTOCOL_VERSION, readMessage } from './packet'

/** A packet as one line of harmless text. It is decoded, not verified. */
export function describePacket(datagram: Uint8Array): string {
  const header = peek(datagram)
  if (typeof header === 'string') return `${datagram.length} bytes: ${header}`
  const from = `${header.id} #${header.sequence}`
  if (header.version !== PROTOCOL_VERSION) return `${from} version ${header.version}`
  const message = readMessage(datagram)
  if (!message) return `${from} malformed`
  const body = JSON.stringify(message.body, (name, value: unknown) => {
    if (!(value instanceof Uint8Array)) return value
    const inner = name === 'record' && typeof peek(value) !== 'string' ? readMessage(value) : null
    return inner?.operation.endsWith('-record') ? inner.body : `${value.length} bytes`
  })
  return plainText(`${from} ${message.operation} ${body}`, 4000)
}
