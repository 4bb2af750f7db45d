import { z } from 'zod'
import { accept, refuse, type Result } from '../../base/result'
import { plainText } from '../../base/text'
import type { MatchRecord } from '../../lan/match-record'
import { DISTRICT } from './deal'
import { LIT_ROOMS, NIGHTS, TABLES } from './numbers'
import { verdictOf } from './rules'
import { castOfRecord, pastOf } from './story/cast'
import { obituaryLines, raidLines, tipLines, verdictLines } from './story/facts'
import { verdictStoryOf } from './story/verdict'
import type { InsideManRecord } from './view'

export type Recorded = MatchRecord & InsideManRecord

const LONGEST_TIP = 200

function schemaFor(seats: number) {
  const room = z.int().min(1).max(DISTRICT.length)
  const seat = z
    .int()
    .min(0)
    .max(seats - 1)
  const tip = z
    .array(room)
    .min(1)
    .max(LIT_ROOMS - 1)
  const night = z.object({
    rooms: z.array(room).length(LIT_ROOMS),
    tips: z
      .array(z.object({ rooms: tip, text: z.string().transform((text) => plainText(text, LONGEST_TIP)) }))
      .length(seats),
    votes: z.array(room.nullable()).length(seats),
    lead: seat,
    raided: room.nullable(),
    wumpus: room,
  })
  const isWhole = ({ rooms, votes, raided, wumpus }: z.infer<typeof night>) =>
    new Set(rooms).size === LIT_ROOMS &&
    [wumpus, ...votes].every((each) => each === null || rooms.includes(each)) &&
    (raided === null || votes.includes(raided))
  const episode = z.object({ table: z.string().max(64), number: z.int().min(0).max(0xffff) })
  const ending = z.object({
    bought: z.array(seat).min(1).max(2),
    accusations: z.array(seat.nullable()).length(seats),
    lies: z
      .array(
        z.object({
          night: z
            .int()
            .min(0)
            .max(NIGHTS - 1),
          seat,
          truth: tip,
        }),
      )
      .max(2 * NIGHTS),
  })
  return z
    .object({ episode, nights: z.array(night.refine(isWhole)).max(NIGHTS), ending: ending.nullable() })
    .refine((read) => !read.ending || read.nights.length === NIGHTS)
}

export const RECORDS = {
  read(common: MatchRecord, stored: unknown): Result<Recorded> {
    const read = common.seats.length in TABLES ? schemaFor(common.seats.length).safeParse(stored) : null
    if (!read?.success) return refuse('damaged', 'Its nights are not those of a match of Inside man.')
    const { episode, nights, ending } = read.data
    const verdict = ending && {
      ...ending,
      ...verdictOf(nights.map(pastOf), ending.accusations, ending.bought),
    }
    const hasWon = (seat: number) => verdict?.side === (verdict?.bought.includes(seat) ? 'bought' : 'squad')
    if (common.winners?.some((seat) => !hasWon(seat)))
      return refuse('damaged', 'Its winners do not fit its verdict.')
    return accept({ ...common, episode, nights, ending: verdict })
  },

  headline(record: Recorded): string {
    if (!record.ending) return 'It was left unfinished.'
    const { headline, unmasking } = verdictStoryOf(castOfRecord(record), record.nights, record.ending)
    return `${headline}. ${unmasking}`
  },

  lines(record: Recorded) {
    const { nights, ending, seats } = record
    const cast = castOfRecord(record)
    const course = nights.flatMap((night, index) => [
      `Night ${index + 1}`,
      ...tipLines(cast, night),
      ...raidLines(cast, night, index),
    ])
    if (!ending) return { course, seats: [] }
    const bots = seats.map(({ bot }) => bot !== null)
    return {
      course: [...course, ...verdictLines(cast, nights, ending, bots)],
      seats: obituaryLines(cast, nights, ending),
    }
  },
}
