import { z } from 'zod'
import { parseWith } from '../../base/parse'
import { accept, refuse, type Result } from '../../base/result'
import { capitalised } from '../../base/text'
import { eventOf, EVENTS, readEvents, uncheckedEvents, whole } from '../../chase/records/events'
import { deathsIn } from '../../chase/records/timeline'
import type { MatchRecord } from '../../lan/match-record'
import { winnersText } from '../../lan/story/record'
import { Board, leaderOf } from './board'
import { dealStarts } from './deal'
import { giveawayOf } from './death'
import { TURF } from './numbers'
import { scoreText, SIDE_TITLES } from './story/facts'
import { REMARKS, type TurfEvent, type TurfSetup } from './terms'
import { territoryFor } from './territory'

export interface TurfCourse {
  seed: string
  seconds: number
  /** In the order of their times. */
  events: TurfEvent[]
}

export type TurfRecord = MatchRecord & TurfCourse

export const secondsSchema = z.int().min(TURF.seconds.least).max(TURF.seconds.most)

export const setupOf = ({ seed, seconds, seats }: Omit<TurfRecord, 'events'>): TurfSetup => ({
  seed,
  seconds,
  sides: seats.map(({ species }) => species),
})

export const startsOf = (record: TurfRecord) => dealStarts(territoryFor(record.seats.length), setupOf(record))

export function boardAt(record: TurfRecord, clock: number): Board {
  const board = new Board(setupOf(record))
  for (const event of record.events) if (event.at <= clock) board.apply(event)
  return board
}

function eventSchema(shops: number): z.ZodType<TurfEvent> {
  const shop = whole.lt(shops)
  return z.discriminatedUnion('type', [
    EVENTS.moved,
    EVENTS.returned,
    EVENTS.fired,
    EVENTS.died,
    EVENTS.left,
    eventOf('began-collecting', { shop }),
    eventOf('collected', { shop }),
    eventOf('pointed', { room: whole }),
    eventOf('said', { remark: z.enum(REMARKS) }),
    ...(['relieved', 'vanished', 'reappeared'] as const).map((type) => eventOf(type, {})),
  ])
}

const storedSchema = z.object({
  version: z.int(),
  seed: z.string().regex(/^[0-9a-f]{16}$/),
  seconds: secondsSchema,
  events: uncheckedEvents,
})

export function readRecord(common: MatchRecord, stored: { version: number }): Result<TurfRecord> {
  const read = parseWith(storedSchema, stored, 'damaged')
  if (!read.ok) return read
  const { seed, seconds } = read.value
  const sides = common.seats.map(({ species }) => species)
  if (2 * sides.filter((side) => side === 'human').length !== sides.length)
    return refuse('damaged', 'Its sides are not equal.')
  const { shops, territory, latestEnd } = new Board({ seed, seconds, sides })
  const events = readEvents(common, read.value, {
    schema: eventSchema(shops.length),
    cave: territory.cave,
    mostDeaths: 1 + latestEnd / TURF.times.dead,
    mayKill: (killer, victim) => sides[killer] !== sides[victim],
  })
  if (!events.ok) return events
  const record = { ...common, seed, seconds, events: events.value }
  const { winners, walkover, own } = record
  const side = winners?.length ? sides[winners[0]!] : null
  const leader = walkover ? side : leaderOf(boardAt(record, record.length).score)
  if (winners && (side !== leader || winners.some((seat) => sides[seat] !== side)))
    return refuse('damaged', 'Its winners are not those that its score gives.')
  // Version 1 lists the whole side as winners, though one of them had walked out.
  const walkedOut = record.events.some(({ type, seat }) => type === 'left' && seat === own)
  return accept(stored.version === 1 && walkedOut ? { ...record, outcome: 'lost' } : record)
}

export function headline(record: TurfRecord): string {
  const winners = winnersText(record, (seat) => capitalised(SIDE_TITLES[record.seats[seat]!.species]))
  return `${winners} ${scoreText(boardAt(record, record.length).score)}.`
}

/** What gave a victim away is looked for among this many events before the death. */
const LOOK_BACK = 300

export function deathsOf(record: TurfRecord) {
  const board = new Board(setupOf(record))
  let applied = 0
  return deathsIn(record, startsOf(record), (death) => {
    while (applied < death) board.apply(record.events[applied++]!)
    const { seat, at } = record.events[death]!
    const victim = board.fighters[seat]!
    const { here, nextDoor } = board.smellOf(victim)
    return giveawayOf(
      record.events.slice(Math.max(0, death - LOOK_BACK), death),
      victim,
      here + nextDoor > 0,
      at,
    )
  })
}
