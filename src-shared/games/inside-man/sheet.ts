import { MOST_SEATS } from '../../lan/terms'
import {
  list,
  mapped,
  oneOf,
  optional,
  ranged,
  struct,
  u16,
  u32,
  u8,
  type ValueOf,
} from '../../lan/wire/bytes'
import { NIGHTS } from './numbers'

/** Tips and a vote for each night, and the accusation. */
export const ROUNDS = 2 * NIGHTS + 1

/** One of the three tips, a lit room's place, or a seat. */
const choice = mapped(
  ranged(u8, 0, MOST_SEATS),
  (byte) => (byte === 0 ? null : byte - 1),
  (chosen: number | null) => (chosen === null ? 0 : chosen + 1),
)

/** What came of one round. `witnesses` settle the next, and `left` have walked out: each has a bit for each seat. */
const minutes = struct({ choices: list(choice, 0, MOST_SEATS), witnesses: u8, left: u8 })
export type Minutes = ValueOf<typeof minutes>

/** A peer's part in the round that it has got to. It rides on each of its states. */
export const sheet = struct({
  edition: u16,
  round: ranged(u8, 0, ROUNDS),
  /** Since the round before was settled, in the match's milliseconds. A book cannot say, as it is passed on later. */
  age: u32,
  choice,
  /** One who is `done` moved on from a match that was called off. */
  attendance: oneOf(['here', 'away', 'left', 'done']),
  /** A ballot is eight times its turn, from 1, plus the seat that called it. 0 is none. */
  promised: u16,
  accepted: optional(struct({ ballot: u16, minutes })),
})
export type Sheet = ValueOf<typeof sheet>

/** Every round that is settled. A seat signs it, so that any peer can pass it on. */
export const book = list(minutes, 1, ROUNDS)
export type Book = ValueOf<typeof book>
