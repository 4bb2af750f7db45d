import { z } from 'zod'
import { accept, refuse, type Result } from '../../base/result'
import { hasRoom, type Cave, type Room } from '../../cave/cave'
import type { MatchRecord } from '../../lan/match-record'
import { DEATH_CAUSES, type DeathCause } from '../terms'

/** A game may have more kinds of event. */
export interface Happening {
  type: string
  seat: number
  at: number
}

export type ChaseEvent = { seat: number; at: number } & (
  | { type: 'moved' | 'returned'; room: Room }
  /** `flight` ends where the round struck. */
  | { type: 'fired'; flight: readonly Room[] }
  /** In a record, `attack` is the place among the events of the shot or move that did it, if that was heard. */
  | { type: 'died'; killer: number; attack?: number }
  | { type: 'perished'; cause: DeathCause }
  | { type: 'left' }
  /** Nothing is known of where it is, until it next moves. */
  | { type: 'unseen' }
)

/** For looking among a game's events for those that every such game has. */
export const asChase = (events: readonly Happening[]) => events as readonly ChaseEvent[]

/**
 * Events as a record holds them. `attacks` has each death's attack: two machines stamped the two, so they are tied
 * by that and not by their times.
 */
export function inRecordedOrder<Event extends Happening>(
  events: readonly Event[],
  attacks: ReadonlyMap<Event, Event>,
  length: number,
): Event[] {
  const timeOf = (event: Event) =>
    Math.max(0, Math.min(length, Math.max(event.at, attacks.get(event)?.at ?? 0)))
  const sorted = events.toSorted((a, b) => timeOf(a) - timeOf(b))
  return sorted.map((event) => ({
    ...event,
    at: Math.round(timeOf(event)),
    ...(attacks.has(event) && { attack: sorted.indexOf(attacks.get(event)!) }),
  }))
}

const MOST_EVENTS = 30_000
export const whole = z.int().min(0)

/** Checked one by one, so that the first bad one ends the work. */
export const uncheckedEvents = z.array(z.unknown()).max(MOST_EVENTS)

export const eventOf = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.object({ type: z.literal(type), seat: whole, at: whole, ...fields })

export const EVENTS = {
  moved: eventOf('moved', { room: whole }),
  returned: eventOf('returned', { room: whole }),
  fired: eventOf('fired', { flight: z.array(whole).min(1).max(5) }),
  died: eventOf('died', { killer: whole, attack: whole.optional() }),
  perished: eventOf('perished', { cause: z.enum(DEATH_CAUSES) }),
  left: eventOf('left', {}),
  unseen: eventOf('unseen', {}),
}

interface Rules<Event> {
  schema: z.ZodType<Event>
  cave: Cave
  mostDeaths: number
  mayKill(killer: number, victim: number): boolean
}

/** It checks that the match can be played back. */
export function readEvents<Event extends Happening>(
  record: MatchRecord,
  stored: { version: number; events: unknown[] },
  { schema, cave, mostDeaths, mayKill }: Rules<Event>,
): Result<Event[]> {
  const events: Event[] = []
  const lives = record.seats.map(() => ({ alive: true, deaths: 0 }))
  const damaged = (what: string) => refuse('damaged', `Event ${events.length + 1} ${what}.`)
  const fits = (event: ChaseEvent) =>
    event.seat in lives &&
    event.at >= (events.at(-1)?.at ?? 0) &&
    event.at <= record.length &&
    (!('room' in event) || hasRoom(cave, event.room)) &&
    (!('flight' in event) || event.flight.every((room) => hasRoom(cave, room))) &&
    (!('killer' in event) || event.killer in lives)
  for (const given of stored.events) {
    const { data } = schema.safeParse(given)
    const [event] = asChase(data ? [data] : [])
    if (!event || !fits(event))
      return damaged('is malformed, out of order, or names a seat, room or shop that the match does not have')
    const life = lives[event.seat]!
    if (event.type === 'returned') life.alive = true
    if (event.type === 'died' || event.type === 'perished') {
      if (!life.alive || ++life.deaths > mostDeaths) return damaged('is one death too many for its seat')
      life.alive = false
    }
    if (event.type === 'died') {
      if (event.killer === event.seat || !mayKill(event.killer, event.seat))
        return damaged('names a killer who cannot be')
      // It may come later, in a record that began as version 1.
      if (
        event.attack !== undefined &&
        !isAttackBy(record, event.killer, stored.events[event.attack] as Happening)
      )
        return damaged('names an attack that its killer did not make')
    }
    events.push(data!)
  }
  if (stored.version === 1) tieDeathsByTime(record, events)
  return accept(events)
}

const isAttackBy = ({ seats }: MatchRecord, killer: number, event: Happening | undefined) =>
  event?.seat === killer && event.type === (seats[killer]!.species === 'human' ? 'fired' : 'moved')

const FURTHEST_APART_MS = 3500

/** Version 1 names no attack, and may stamp a death a little before it. */
function tieDeathsByTime(record: MatchRecord, events: readonly Happening[]): void {
  for (const death of asChase(events)) {
    if (death.type !== 'died') continue
    let nearest = FURTHEST_APART_MS
    events.forEach((event, index) => {
      const apart = Math.abs(event.at - death.at)
      if (apart < nearest && isAttackBy(record, death.killer, event)) [nearest, death.attack] = [apart, index]
    })
  }
}
