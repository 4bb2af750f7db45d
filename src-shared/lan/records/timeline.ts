import type { Room } from '../../cave/cave'
import type { DistrictName } from '../../cave/district'
import type { TurfDeath, TurfTally } from '../../games/turf/view'
import { Board } from '../../games/turf/board'
import { dealStarts } from '../../games/turf/deal'
import { explainDeath } from '../../games/turf/death'
import { TURF } from '../../games/turf/numbers'
import type { TurfEvent, TurfSetup } from '../../games/turf/terms'
import { territoryFor, territoryOf } from '../../games/turf/territory'
import type { DeathCause } from '../terms'
import type { MatchEvent, MatchRecord } from './record'

type TurfRecord = Extract<MatchRecord, { game: 'turf' }>

const TRAIL_MS = 10_000
const SHOT_MS = 1200

export const setupOf = ({ seed, seconds, seats }: TurfRecord): TurfSetup => ({
  seed,
  seconds,
  sides: seats.map(({ species }) => species),
})

export const districtOfRecord = ({ game, seats }: MatchRecord): DistrictName =>
  game === 'turf' ? territoryFor(seats.length).district : 'dodecahedron'

const startsOf = (record: MatchRecord): Room[] =>
  record.game === 'turf' ? dealStarts(territoryFor(record.seats.length), setupOf(record)) : record.starts

const isTurfEvent = (event: MatchEvent): event is TurfEvent => event.type !== 'perished'

export function boardAt(record: TurfRecord, clock: number): Board {
  const board = new Board(setupOf(record))
  for (const event of record.events) if (event.at <= clock && isTurfEvent(event)) board.apply(event)
  return board
}

export interface Whereabouts {
  room: Room
  alive: boolean
  /** The rooms of the last seconds, ending in this one. */
  trail: Room[]
  /** A round that is still in the air, from the shooter's room on. */
  shot: Room[]
}

/** By seat. */
export function whereaboutsAt(record: MatchRecord, clock: number): Whereabouts[] {
  const seats = startsOf(record).map((room): Whereabouts => ({ room, alive: true, trail: [room], shot: [] }))
  for (const event of record.events) {
    if (event.at > clock) break
    const seat = seats[event.seat]!
    if (event.type === 'moved' || event.type === 'returned') {
      const walked = event.type === 'moved' && event.at > clock - TRAIL_MS
      Object.assign(seat, { room: event.room, trail: [...(walked ? seat.trail : []), event.room] })
    }
    if (event.type === 'returned') seat.alive = true
    if (event.type === 'died' || event.type === 'perished' || event.type === 'left') seat.alive = false
    if (event.type === 'fired' && event.at > clock - SHOT_MS) seat.shot = [seat.room, ...event.flight]
  }
  return seats
}

export type RecordedDeath = { at: number; victim: number } & ({ how: TurfDeath } | { cause: DeathCause })

/** A killer's attack is looked for among this many events before the death, and his way among as many before that. */
const LOOK_BACK = 300

export function deathsOf(record: MatchRecord): RecordedDeath[] {
  const territory = territoryOf(districtOfRecord(record))
  const starts = startsOf(record)
  const rooms = [...starts]
  const alive = starts.map(() => true)
  const turf = record.game === 'turf'
  return record.events.flatMap((event, index): RecordedDeath[] => {
    const { seat: victim, at } = event
    if (event.type === 'moved' || event.type === 'returned') rooms[victim] = event.room
    if (event.type === 'returned') alive[victim] = true
    if (event.type !== 'died' && event.type !== 'perished') return []
    alive[victim] = false
    if (event.type === 'perished') return [{ at, victim, cause: event.cause }]

    const { killer } = event
    const [side, killerSide] = [victim, killer].map((seat) => record.seats[seat]!.species)
    const before = record.events.slice(Math.max(0, index - LOOK_BACK), index).filter(isTurfEvent)
    const attack = before.findLast(
      ({ seat, type }) => seat === killer && type === (killerSide === 'human' ? 'fired' : 'moved'),
    )
    if (!attack) return [{ at, victim, cause: killerSide === 'human' ? 'shot' : 'eaten' }]
    const noses = turf
      ? record.seats.flatMap(({ species }, seat) => (species === killerSide && alive[seat] ? seat : []))
      : [killer]
    const smelt = noses.some((seat) => territory.distance(rooms[seat]!, rooms[victim]!) <= 1)
    // In last one standing nothing is heard, so only the killer's own doings count.
    const events = turf ? before : before.filter(({ seat }) => seat === killer)
    return [
      {
        at,
        victim,
        how: explainDeath({
          start: starts[killer]!,
          events,
          attack,
          victim: { seat: victim, side: side! },
          smelt,
          at,
        }),
      },
    ]
  })
}

/** By seat. In last one standing a point is a kill. */
export function talliesOfRecord({ game, seats, events }: MatchRecord): TurfTally[] {
  return seats.map(({ species }, seat) => {
    const count = (counts: (event: MatchEvent) => boolean) => events.filter(counts).length
    const kills = count((event) => event.type === 'died' && event.killer === seat)
    const deaths = count(
      (event) => event.seat === seat && (event.type === 'died' || event.type === 'perished'),
    )
    const collections = count((event) => event.seat === seat && event.type === 'collected')
    const { hit, meal, shop } = TURF.points
    const points = game === 'turf' ? kills * (species === 'human' ? hit : meal) + collections * shop : kills
    return { kills, deaths, collections, points }
  })
}
