import type { Room } from '../../../cave/cave'
import { against, best } from '../rules'
import type { Board, Seat } from '../terms'

// A `leaning` is all the rooms or seats in some order. It settles ties the same way for everybody, as talk does.

/** The likeliest room, by `chances` in the order of the lit rooms. */
export const likeliestRoom = (leaning: readonly Room[], { rooms }: Board, chances: readonly number[]): Room =>
  best(leaning, (room) => chances[rooms.indexOf(room)]!)[0]!

/** The wrong room with most votes so far, and of those the easiest to believe. */
export function misleadingRoom(
  leaning: readonly Room[],
  { rooms }: Board,
  chances: readonly number[],
  wumpus: Room,
  votes: readonly (Room | null)[],
): Room {
  const appeal = (room: Room) =>
    votes.filter((vote) => vote === room).length + chances[rooms.indexOf(room)]! / 2
  return best(
    leaning.filter((room) => room !== wumpus),
    appeal,
  )[0]!
}

/** The likeliest to be bought, by `chances` in the order of the seats, of those who are not `spared`. */
export const likeliestSeat = (
  leaning: readonly Seat[],
  chances: readonly number[],
  spared: readonly Seat[],
): Seat =>
  best(
    leaning.filter((seat) => !spared.includes(seat)),
    (seat) => chances[seat]!,
  )[0]!

/** Whose word a forgery will stand against: those whose informants rule out the room that it points to. */
export const contradictors = (night: Pick<Board, 'tips'>, towards: Room, forger: Seat): Seat[] =>
  against(night, towards).filter((seat) => seat !== forger)
