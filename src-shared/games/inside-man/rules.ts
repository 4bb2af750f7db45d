import type { Room } from '../../cave/cave'
import { POINTS_TO_WIN } from './numbers'
import type { Board, PastNight, Seat, Side } from './terms'

/** All those with the highest score. */
export function best<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score)
  const highest = Math.max(...scores)
  // Sums of the same chances in another order must still tie.
  return items.filter((_, index) => scores[index]! >= highest - 1e-9)
}

/** A bit for each seat. */
export const maskOf = (seats: readonly Seat[]): number => seats.reduce((mask, seat) => mask | (1 << seat), 0)

/** The seats whose tips rule a room out. */
export function against({ tips }: Pick<Board, 'tips'>, room: Room): Seat[] {
  const seats: Seat[] = []
  tips.forEach((tip, seat) => tip.includes(room) || seats.push(seat))
  return seats
}

/** The rooms that fewest tips rule out. */
export const leaders = (board: Board): Room[] => best(board.rooms, (room) => -against(board, room).length)

export const wrongTellers = (night: PastNight): Seat[] => against(night, night.wumpus)

export const foundHim = (night: Pick<PastNight, 'raided' | 'wumpus'>): boolean =>
  night.raided === night.wumpus

export const leadOf = (firstLead: Seat, night: number, seats: number): Seat => (firstLead + night) % seats

/** What most seats chose. It is empty if nobody chose. */
export function mostChosen(choices: readonly (number | null)[]): number[] {
  const chosen = [...new Set(choices.filter((choice) => choice !== null))]
  return best(chosen, (one) => choices.filter((choice) => choice === one).length)
}

/** A tie goes to the lead detective's room or, if that is not in it, to the next seat's. */
export function raidedRoom(votes: readonly (Room | null)[], lead: Seat): Room | null {
  const tied = mostChosen(votes)
  return (
    [...votes.slice(lead), ...votes.slice(0, lead)].find((vote) => vote !== null && tied.includes(vote)) ??
    null
  )
}

/** A tie names nobody. */
export function namedSeat(accusations: readonly (Seat | null)[]): Seat | null {
  const tied = mostChosen(accusations)
  return tied.length === 1 ? tied[0]! : null
}

export interface Verdict {
  named: Seat | null
  caught: boolean
  points: number
  side: Side
}

export function verdictOf(
  nights: readonly PastNight[],
  accusations: readonly (Seat | null)[],
  bought: readonly Seat[],
): Verdict {
  const named = namedSeat(accusations)
  const caught = named !== null && bought.includes(named)
  const points = nights.filter(foundHim).length + Number(caught)
  return { named, caught, points, side: points >= POINTS_TO_WIN ? 'squad' : 'bought' }
}
