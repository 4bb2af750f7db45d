import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { decode, encode, u32, type Codec } from './bytes'
import { LIMITS } from './limits'
import { OPERATIONS, type Body, type Message, type Operation } from './messages'

export const PROTOCOL_VERSION = 2

// In every version: magic, version, operation, key, sequence, the body, and a signature of all that.
const MAGIC = utf8ToBytes('WNOR')
const [VERSION_AT, OPERATION_AT, KEY_AT, SEQUENCE_AT, BODY_AT] = [4, 5, 6, 38, 42]
const SIGNATURE_BYTES = 64

export interface Signer {
  /** The public key, of 32 bytes. */
  key: Uint8Array
  sign(message: Uint8Array): Uint8Array
}

export interface Keys {
  create(): Signer
  /** False, never an exception, for a key or a signature that is not one. */
  verify(key: Uint8Array, message: Uint8Array, signature: Uint8Array): boolean
}

export interface Header {
  id: string
  version: number
  sequence: number
}

export const idOf = (key: Uint8Array): string => bytesToHex(key.subarray(0, 8))

/** The cheap checks. Nothing in the header is more than a claim until the packet is verified. */
export function peek(datagram: Uint8Array): Header | 'too-short' | 'too-long' | 'not-ours' {
  if (datagram.length < BODY_AT + SIGNATURE_BYTES) return 'too-short'
  if (datagram.length > LIMITS.packetBytes) return 'too-long'
  if (MAGIC.some((byte, index) => datagram[index] !== byte)) return 'not-ours'
  return {
    id: idOf(datagram.subarray(KEY_AT)),
    version: datagram[VERSION_AT]!,
    sequence: u32.read({ bytes: datagram, at: SEQUENCE_AT }),
  }
}

export const isTransport = (packet: Uint8Array): boolean =>
  packet[VERSION_AT] === PROTOCOL_VERSION && packet[OPERATION_AT] === OPERATIONS.transport.code

const signedPart = (packet: Uint8Array) => packet.subarray(0, -SIGNATURE_BYTES)

export const isAuthentic = (packet: Uint8Array, keys: Keys): boolean =>
  keys.verify(packet.subarray(KEY_AT, SEQUENCE_AT), signedPart(packet), packet.subarray(-SIGNATURE_BYTES))

export function writePacket(signer: Signer, sequence: number, { operation, body }: Message): Uint8Array {
  const { code, body: codec } = OPERATIONS[operation]
  const bytes = encode(codec as Codec<unknown>, body)
  const packet = new Uint8Array(BODY_AT + bytes.length + SIGNATURE_BYTES)
  packet.set([...MAGIC, PROTOCOL_VERSION, code])
  packet.set(signer.key, KEY_AT)
  packet.set(encode(u32, sequence), SEQUENCE_AT)
  packet.set(bytes, BODY_AT)
  packet.set(signer.sign(signedPart(packet)), BODY_AT + bytes.length)
  return packet
}

const BY_CODE = new Map(Object.entries(OPERATIONS).map(([name, { code }]) => [code, name as Operation]))

/** The message of a packet of this version that has passed `peek`. Its byte fields are views of the packet. */
export function readMessage(packet: Uint8Array): Message | null {
  const operation = BY_CODE.get(packet[OPERATION_AT]!)
  if (!operation) return null
  const body = decode(
    OPERATIONS[operation].body as Codec<unknown>,
    packet.subarray(BODY_AT, -SIGNATURE_BYTES),
  )
  return body === null ? null : ({ operation, body } as Message)
}

/** A start record or a match's entry, with the bytes that let anyone pass it on. */
export interface Signed<T> {
  signer: string
  body: T
  bytes: Uint8Array
}

type RecordKind = Extract<Operation, `${string}-record`>

export const isRecord = (message: Message): message is Extract<Message, { operation: RecordKind }> =>
  message.operation.endsWith('-record')

export function writeRecord<K extends RecordKind>(signer: Signer, kind: K, body: Body<K>): Signed<Body<K>> {
  const bytes = writePacket(signer, 0, { operation: kind, body } as Message)
  return { signer: idOf(signer.key), body, bytes }
}

/** Does not verify: most records that arrive are already held, or of other people's matches. */
export function readRecord<K extends RecordKind>(kind: K, bytes: Uint8Array): Signed<Body<K>> | null {
  const header = peek(bytes)
  if (typeof header === 'string' || header.version !== PROTOCOL_VERSION) return null
  if (bytes[OPERATION_AT] !== OPERATIONS[kind].code) return null
  const message = readMessage(bytes)
  if (message?.operation !== kind) return null
  return { signer: header.id, body: message.body as Body<K>, bytes: new Uint8Array(bytes) }
}

export const matchIdOf = (startRecord: Uint8Array): string =>
  bytesToHex(sha256(signedPart(startRecord)).subarray(0, 16))
