import type { Room } from '../../cave/cave'
import type { Species } from '../../lan/terms'

/** The police are humans, and the mob wumpi. */
export type Side = Species
export type Score = Record<Side, number>

export const otherSide = (side: Side): Side => (side === 'human' ? 'wumpus' : 'human')

/** Packets and records hold a remark's place in this list: add to the end only. */
export const REMARKS = ['help', 'coming', 'wait', 'go', 'nice', 'sorry'] as const
export type Remark = (typeof REMARKS)[number]

/** What is followed by a wait. */
export type TurfAction =
  | { do: 'move'; room: Room }
  | { do: 'shoot'; path: readonly Room[] }
  | { do: 'collect' }

/** What a player shows the side, at no cost in time. */
export type Signal = { do: 'point'; room: Room } | { do: 'say'; remark: Remark }

/** Something that a seat did or suffered, on the match's clock. That seat alone is the authority on it. */
export type TurfEvent = { seat: number; at: number } & (
  | { type: 'moved'; room: Room }
  /** `flight` ends where the round struck. */
  | { type: 'fired'; flight: readonly Room[] }
  | { type: 'began-collecting'; shop: number }
  | { type: 'collected'; shop: number }
  | { type: 'died'; killer: number; attack?: number }
  | { type: 'returned'; room: Room }
  | { type: 'pointed'; room: Room }
  | { type: 'said'; remark: Remark }
  /** Its points stand. One who is `relieved` has left too, but a bot plays on in the seat. */
  | { type: 'left' | 'relieved' }
  /** The one peer's own finding: that seat is out of touch and so off the map, or is back. */
  | { type: 'vanished' | 'reappeared' }
)

/** All that the events of a match start from. */
export interface TurfSetup {
  /** 8 bytes, in hexadecimal. */
  seed: string
  /** By seat. */
  sides: readonly Side[]
  seconds: number
}
