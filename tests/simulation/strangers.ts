import type { Message, PeerState } from '@shared/lan/wire/messages'
import { readMessage, readRecord, writeRecord, type Signer } from '@shared/lan/wire/packet'
import type { Dice } from '@shared/base/random'
import { MATCH_KINDS } from '@shared/games'
import { decode, encode } from '@shared/lan/wire/bytes'

export const IDLE_STATE: PeerState = {
  label: 'stranger@sim',
  species: 'human',
  bot: null,
  standing: 'present',
  piloted: false,
  status: 'idle',
  case: '',
  grade: null,
  daily: null,
  place: null,
  hosting: null,
  pledges: [],
  unfinished: [],
}

/** Cut short, padded, or with bits flipped. */
export function damaged(datagram: Uint8Array, dice: Dice): Uint8Array {
  const bytes = new Uint8Array(dice.pick([dice.between(0, 1400), datagram.length, datagram.length]))
  bytes.set(datagram.subarray(0, bytes.length))
  const flips = bytes.length === datagram.length ? dice.between(1, 3) : 0
  for (let flip = 0; flip < flips; flip++) bytes[dice.between(0, bytes.length - 1)] ^= 1 << (2 * flip)
  return bytes
}

const RECORDS = ['start-record', 'entry-record'] as const
const ODD_NUMBERS = [0, 0, 1, 1, 2, 3, 7, 8, 20, 21, 255, 8000, 65_535, 2 ** 32 - 1]

/** A real message with a few fields made absurd, or taken from another message. Records are signed afresh. */
export function absurd(datagram: Uint8Array, donor: Uint8Array, signer: Signer, dice: Dice): Message {
  const warp = (value: unknown, other: unknown): unknown => {
    const strike = dice.between(0, 9) === 0
    if (strike && other !== undefined && dice.between(0, 1)) return other
    if (typeof value === 'number') return strike ? dice.pick(ODD_NUMBERS) : value
    if (typeof value === 'boolean') return strike ? !value : value
    if (value instanceof Uint8Array) {
      const kind = RECORDS.find((each) => readRecord(each, value))
      if (!kind || dice.between(0, 2) === 0) return value
      const record = readRecord(kind, value)!
      return writeRecord(signer, kind, warp(record.body, undefined) as never).bytes
    }
    if (Array.isArray(value)) {
      const items = value.map((item) => warp(item, undefined))
      return strike ? dice.pick([[], items.toReversed(), [...items, ...items]]) : items
    }
    if (typeof value !== 'object' || value === null) return value
    const { codecs } = MATCH_KINDS.find(({ code }) => code === value.game) ?? {}
    const fields = Object.entries(value).map(([name, field]) => {
      const codec = codecs?.[name]
      return [
        name,
        codec ? encode(codec, warp(decode(codec, field), undefined)) : warp(field, Object(other)[name]),
      ]
    })
    return Object.fromEntries(fields)
  }
  const { operation, body } = readMessage(datagram)!
  const lent = readMessage(donor)!
  return { operation, body: warp(body, lent.operation === operation ? lent.body : undefined) } as Message
}
