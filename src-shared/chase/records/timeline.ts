import { clockText, counted } from '../../base/text'
import type { Room } from '../../cave/cave'
import type { MatchRecord } from '../../lan/match-record'
import { seatName } from '../../lan/story/record'
import { roleText } from '../../lan/story/facts'
import { SPECIES_TITLES } from '../../lan/terms'
import { approachText, FATES } from '../story/facts'
import { ROOMS_TOLD, type Approach } from '../view'
import { asChase, type Happening } from './events'

const TRAIL_MS = 10_000
const SHOT_MS = 1200

export interface Whereabouts {
  /** Null while it is not known. */
  room: Room | null
  alive: boolean
  /** The rooms of the last seconds, ending in this one. */
  trail: Room[]
  /** A round that is still in the air, from the shooter's room on. */
  shot: Room[]
}

/** By seat. */
export function whereaboutsAt(
  starts: readonly Room[],
  events: readonly Happening[],
  clock: number,
): Whereabouts[] {
  const seats = starts.map((room): Whereabouts => ({ room, alive: true, trail: [room], shot: [] }))
  for (const event of asChase(events)) {
    if (event.at > clock) break
    const seat = seats[event.seat]!
    if (event.type === 'moved' || event.type === 'returned') {
      const walked = event.type === 'moved' && event.at > clock - TRAIL_MS
      Object.assign(seat, { room: event.room, trail: [...(walked ? seat.trail : []), event.room] })
    }
    if (event.type === 'unseen') Object.assign(seat, { room: null, trail: [] })
    if (event.type === 'returned') seat.alive = true
    if (event.type === 'died' || event.type === 'perished' || event.type === 'left') seat.alive = false
    if (event.type === 'fired' && event.at > clock - SHOT_MS)
      seat.shot = [...(seat.room ? [seat.room] : []), ...event.flight]
  }
  return seats
}

/** `attack` is a place among the events, and `start` the attacker's first room. */
export function approachIn(start: Room, events: readonly Happening[], attack: number): Approach {
  const blow = asChase(events)[attack]!
  let way = [start]
  for (const event of asChase(events.slice(0, attack + 1))) {
    if (event.seat !== blow.seat) continue
    if (event.type === 'moved') way.push(event.room)
    else if (event.type === 'returned') way = [event.room]
    else if (event.type === 'unseen') way = []
  }
  return { way: way.slice(-ROOMS_TOLD), flight: blow.type === 'fired' ? blow.flight : [] }
}

const GIVEAWAYS = {
  smell: 'A smell gave them away.',
  alarm: 'Their alarm gave them away.',
  shot: 'Their shot gave them away.',
  meal: 'Their last meal gave them away.',
  guess: 'Nobody was near enough to smell them.',
}

export type Giveaway = keyof typeof GIVEAWAYS

export interface RecordedDeath {
  at: number
  victim: number
  killer: number | null
  /** Null unless the attack was heard. */
  approach: Approach | null
  text: string
}

/** `giveaway` is told the place of a death among the events, and how the killer came. */
export function deathsIn(
  record: MatchRecord & { events: readonly Happening[] },
  starts: readonly Room[],
  giveaway: (death: number, approach: Approach) => Giveaway,
): RecordedDeath[] {
  return asChase(record.events).flatMap((event, index): RecordedDeath[] => {
    const { seat: victim, at } = event
    const told = (fate: string) => `${seatName(record, victim)}: ${fate}.`
    if (event.type === 'perished')
      return [
        { at, victim, killer: null, approach: null, text: told(FATES[event.cause]('somebody unheard')) },
      ]
    if (event.type !== 'died') return []
    const { killer, attack } = event
    const fate = told(
      FATES[record.seats[killer]!.species === 'human' ? 'shot' : 'eaten'](seatName(record, killer)),
    )
    const approach = attack === undefined ? null : approachIn(starts[killer]!, record.events, attack)
    const how = approach?.way.length
      ? ` ${approachText(approach)} ${GIVEAWAYS[giveaway(index, approach)]}`
      : ''
    return [{ at, victim, killer, approach, text: fate + how }]
  })
}

export interface Tally {
  kills: number
  deaths: number
  collections: number
  points: number
}

export const tallyText = ({ points, kills, deaths, collections }: Tally): string =>
  [counted(points, 'point'), counted(kills, 'kill'), counted(deaths, 'death')]
    .concat(collections > 0 ? counted(collections, 'collection') : [])
    .join(', ')

export const replayLines = (
  { seats }: MatchRecord,
  deaths: readonly RecordedDeath[],
  tallies: readonly Tally[],
) => ({
  course: deaths.map(({ at, text }) => `${clockText(at)}  ${text}`),
  seats: seats.map(
    ({ label, species, bot }, seat) =>
      `${label}, ${roleText(SPECIES_TITLES[species], bot)}: ${tallyText(tallies[seat]!)}.`,
  ),
})
