import type { Room } from '../../cave/cave'
import type { ClassicHistory, MatchHistory } from '../peers/match-history'
import type { TurfEvent } from '../../games/turf/terms'
import type { BotLevel, DeathCause, Species } from '../terms'

export const MATCH_FORMAT = 'wumpus-noir-match'

/** In last one standing, a death need have no killer. */
export type MatchEvent = TurfEvent | { type: 'perished'; seat: number; at: number; cause: DeathCause }

/** A whole match of either kind, as one peer heard it. */
export type MatchRecord = {
  format: typeof MATCH_FORMAT
  version: 1
  id: string
  ended: string
  seats: { label: string; species: Species; bot: BotLevel | null }[]
  /** The seat of whoever recorded it. Null for a watcher. */
  own: number | null
  /** In milliseconds. */
  length: number
  /** The seats that won: none for a draw, and null if it was left unfinished. */
  winners: number[] | null
  /** In the order of their times. */
  events: MatchEvent[]
} & ({ game: 'classic'; starts: Room[] } | { game: 'turf'; seed: string; seconds: number })

function classicEvents({ sightings, attacks, endings }: ClassicHistory): MatchEvent[] {
  const moves = sightings.flatMap((seen, seat) =>
    seen.flatMap(({ at, room }, index): MatchEvent[] =>
      index > 0 && room !== seen[index - 1]!.room ? [{ type: 'moved', seat, at, room }] : [],
    ),
  )
  const shots = attacks.flatMap(({ seat, at, flight }): MatchEvent[] =>
    flight.length > 0 ? [{ type: 'fired', seat, at, flight }] : [],
  )
  const deaths = endings.flatMap((ending, seat): MatchEvent[] => {
    if (!ending?.cause) return []
    const { at, cause, killers } = ending
    return [
      killers[0] === undefined
        ? { type: 'perished', seat, at, cause }
        : { type: 'died', seat, at, killer: killers[0] },
    ]
  })
  return [...moves, ...shots, ...deaths]
}

export function recordOf(history: MatchHistory, now: number): MatchRecord {
  const { id, seats, own, result } = history
  const length = Math.round(history.clock)
  const events = (history.game === 'turf' ? history.events : classicEvents(history))
    .map((event) => ({ ...event, at: Math.max(0, Math.min(length, Math.round(event.at))) }))
    .sort((a, b) => a.at - b.at)
  const won = (seat: (typeof seats)[number]) =>
    history.game === 'turf' ? seat.species === result!.side : seat.id === result!.winner
  return {
    format: MATCH_FORMAT,
    version: 1,
    id,
    ended: new Date(now).toISOString(),
    seats: seats.map(({ label, species, bot }) => ({ label, species, bot })),
    own,
    length,
    winners: result && seats.flatMap((seat, index) => (won(seat) ? index : [])),
    ...(history.game === 'turf'
      ? { game: 'turf', seed: history.setup.seed, seconds: history.setup.seconds }
      : { game: 'classic', starts: history.sightings.map(([first]) => first!.room) }),
    events,
  }
}
