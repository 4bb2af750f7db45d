import type { MatchSummary } from '../../../lan/records/summary'
import { TURF } from '../numbers'
import type { TurfEvent } from '../terms'
import type { TurfHistory } from '../../../lan/peers/match-history'
import type { TurfTally } from '../view'
import type { TurfMatch } from './turf-match'

/** By seat. */
export function talliesOf({ seats, deeds }: TurfMatch): TurfTally[] {
  const tallies = seats.map(() => ({ kills: 0, deaths: 0, collections: 0, points: 0 }))
  for (const { event } of deeds) {
    const own = tallies[event.seat]!
    if (event.type === 'collected') {
      own.collections++
      own.points += TURF.points.shop
    } else if (event.type === 'died') {
      own.deaths++
      tallies[event.killer]!.kills++
      tallies[event.killer]!.points +=
        seats[event.seat]!.species === 'human' ? TURF.points.meal : TURF.points.hit
    }
  }
  return tallies
}

export function turfHistoryOf({ board, seats, deeds }: TurfMatch): TurfHistory {
  const events = deeds.map(({ event }) => event)
  // One who vanished is taken off the map after the last that was heard of it.
  const vanishings = seats
    .filter(({ absent }) => absent)
    .map(({ index: seat }): TurfEvent => {
      const at = events.findLast((event) => event.seat === seat)?.at ?? 0
      return { type: 'left', seat, at }
    })
  return { game: 'turf', setup: board.setup, events: [...events, ...vanishings].sort((a, b) => a.at - b.at) }
}

/** Null until it is settled or left, and for one who left before it began. */
export function turfSummaryOf(now: number, match: TurfMatch): MatchSummary | null {
  const { seats, result } = match
  const { index, species, log } = match.own!
  const left = log.closed === 'left'
  const lasted = log.entries.at(-1)?.at ?? 0
  if (left ? lasted === 0 : !match.settled) return null
  const unopposed = seats.every((seat) => seat.species === species || !seat.log.closed)
  const won = unopposed ? 'walkover' : 'won'
  const bots = seats.filter((seat) => seat.bot).length
  return {
    id: match.id,
    seat: index,
    game: 'turf',
    ended: now,
    species,
    result: left ? 'lost' : result!.side === null ? 'drawn' : result!.side === species ? won : 'lost',
    cause: left ? 'left' : null,
    kills: talliesOf(match)[index]!.kills,
    people: seats.length - bots - 1,
    bots,
    seconds: Math.round(lasted / 1000),
  }
}
