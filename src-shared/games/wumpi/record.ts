import { z } from 'zod'
import { parseWith } from '../../base/parse'
import { accept, refuse, type Result } from '../../base/result'
import type { Room } from '../../cave/cave'
import { EVENTS, readEvents, uncheckedEvents, type ChaseEvent } from '../../chase/records/events'
import { deathsIn, whereaboutsAt, type Tally } from '../../chase/records/timeline'
import type { MatchRecord } from '../../lan/match-record'
import { seatName, winnersText } from '../../lan/story/record'
import { distance, DISTRICT, ROOMS } from './district'

export interface WumpiCourse {
  starts: Room[]
  /** In the order of their times. */
  events: ChaseEvent[]
}

export type WumpiRecord = MatchRecord & WumpiCourse

/** An attack is repeated for 3 s, even by the dead. */
const TOGETHER_MS = 3500

/**
 * The seats that draw when nobody wins: those who fell last, together. One who dies does not draw with one who then
 * walks out, and bots are called off only when no person is left to play them.
 */
export function lastToFall(
  falls: readonly { seat: number; bot: unknown; at: number; left: boolean }[],
): number[] {
  const end = Math.max(...falls.map(({ at }) => at))
  const last = falls.filter(({ at }) => at >= end - TOGETHER_MS)
  if (last.some(({ bot, left }) => bot && left)) return []
  const walkedOut = last.some(({ at, left }) => at === end && left)
  return last.filter(({ left }) => left === walkedOut).map(({ seat }) => seat)
}

const schema = z.discriminatedUnion('type', [
  EVENTS.moved,
  EVENTS.fired,
  EVENTS.died,
  EVENTS.perished,
  EVENTS.unseen,
])

export function readRecord(common: MatchRecord, stored: { version: number }): Result<WumpiRecord> {
  const starts = z.array(z.literal(ROOMS)).length(common.seats.length)
  const read = parseWith(z.object({ version: z.int(), starts, events: uncheckedEvents }), stored, 'damaged')
  if (!read.ok) return read
  if (common.winners && common.winners.length > 1) return refuse('damaged', 'It names more than one winner.')
  const events = readEvents<ChaseEvent>(common, read.value, {
    schema,
    cave: DISTRICT,
    mostDeaths: 1,
    mayKill: () => true,
  })
  if (!events.ok) return events
  const record = { ...common, starts: read.value.starts, events: events.value }
  return accept(stored.version === 1 && record.winners?.length === 0 ? withTrueDraw(record) : record)
}

/** Version 1 called it a draw for everybody whenever nobody won. */
function withTrueDraw(record: WumpiRecord): WumpiRecord {
  const { seats, events, own } = record
  const drawn = lastToFall(
    events
      .filter((event) => event.type === 'died' || event.type === 'perished')
      .map((event) => ({
        ...event,
        bot: seats[event.seat]!.bot,
        left: 'cause' in event && event.cause === 'left',
      })),
  )
  const outcome = own === null ? null : drawn.includes(own) ? 'drawn' : 'lost'
  return { ...record, outcome, winners: drawn.length > 0 ? [] : null }
}

export const headline = (record: WumpiRecord): string => winnersText(record, (seat) => seatName(record, seat))

export const deathsOf = (record: WumpiRecord) =>
  deathsIn(record, record.starts, (death, { way }) => {
    const { seat, at } = record.events[death]!
    const { room } = whereaboutsAt(record.starts, record.events, at)[seat]!
    return room && distance(way.at(-1)!, room) > 1 ? 'guess' : 'smell'
  })

/** By seat. A point is a kill. */
export const talliesOf = ({ seats, events }: WumpiRecord): Tally[] =>
  seats.map((_, seat) => {
    const kills = events.filter((event) => event.type === 'died' && event.killer === seat).length
    const deaths = events.filter(
      (event) => event.seat === seat && ['died', 'perished'].includes(event.type),
    ).length
    return { kills, deaths, collections: 0, points: kills }
  })
