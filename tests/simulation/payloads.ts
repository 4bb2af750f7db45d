import { MATCH_KINDS } from '@shared/games'
import { kindNamed } from '@shared/lan/kind/match-kind'
import { decode, encode } from '@shared/lan/wire/bytes'
import { readMessage, readRecord, writeRecord, type Signer } from '@shared/lan/wire/packet'

// What a game puts inside the packets, for tests that read or forge it.

const codecsOf = (game: number) => MATCH_KINDS.find(({ code }) => code === game)!.codecs

/** A game's message, with its match. Null for any other packet. */
export function messageIn(datagram: Uint8Array) {
  const { operation, body } = readMessage(datagram)!
  return operation === 'play'
    ? { match: body.match, ...decode(codecsOf(body.game).message, body.message) }
    : null
}

/** The entry that a packet carries, if it does. */
export function entryIn(datagram: Uint8Array) {
  const { body } = readMessage(datagram)!
  const record = body.record && readRecord('entry-record', body.record)
  if (!record) return null
  const { match, game, entry } = record.body
  return { signer: record.signer, match, body: decode(codecsOf(game).entry, entry) }
}

export function playPacket({ id, game }: { id: string; game: string }, message: object) {
  const { code, codecs } = kindNamed(MATCH_KINDS, game)
  return { operation: 'play', body: { match: id, game: code, message: encode(codecs.message, message) } }
}

export function entryPacket(signer: Signer, { id, game }: { id: string; game: string }, entry: object) {
  const { code, codecs } = kindNamed(MATCH_KINDS, game)
  const record = writeRecord(signer, 'entry-record', {
    match: id,
    game: code,
    entry: encode(codecs.entry, entry),
  })
  return { operation: 'entry', body: { record: record.bytes } }
}

/** A state as it was sent, with its progress in one match changed. */
export function withProgress(datagram: Uint8Array, change: (progress) => object) {
  const { operation, body } = readMessage(datagram)!
  const [shown] = body.unfinished
  const codec = codecsOf(shown.game).progress
  const progress = encode(codec, change(decode(codec, shown.progress)))
  return { operation, body: { ...body, unfinished: [{ ...shown, progress }] } }
}

/** An ending in last one standing, but for its cause and ledger. */
export const BARE_ENDING = {
  room: 1,
  killers: [],
  blows: [],
  share: 0,
  attacks: 0,
  clock: 0,
  trail: [],
  whole: true,
}
