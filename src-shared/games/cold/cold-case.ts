import { z } from 'zod'
import { distancesFrom, exitsOf, hasRoom, roomsOf, type Cave, type Room } from '../../cave/cave'
import { counted, listOf, plainText } from '../../base/text'
import {
  DISTRICT_NAMES,
  MOST_ROOMS,
  readDistrict,
  type District,
  type DistrictName,
} from '../../cave/district'
import { BIT_OF, type Cells } from './cells'
import { BY_LAWS } from './forms/by-laws'
import { formOf } from './forms/forms'
import { faultInForm, faultInSubject } from './statement-faults'
import {
  GRADES,
  isCount,
  KINDS,
  LAWS,
  MIXED_SUBJECTS,
  type Counted,
  type Count,
  type Grade,
  type Kind,
  type Law,
  type Statement,
  type PlacedStatement,
} from './terms'
import { HAZARD_NAMES } from '../../words/facts'

export const LONGEST_TEXT = { title: 80, briefing: 2000, ending: 2000, name: 60, words: 500 }
const MOST_COPS = 6

export type Witness = PlacedStatement & {
  /** A written case's own. The witnesses of a dealt one are named and given words as it is told. */
  name?: string
  words?: string
}

export type CountWitness = Witness & Count

/** Where everything is: the case's secret. */
export interface ColdLayout {
  wumpus: Room
  pits: readonly Room[]
  bats: readonly Room[]
}

/** A whole case, dealt or written, as plain data. */
export interface ColdCase extends ColdLayout {
  grade: Grade
  district: DistrictName | Cave
  start: Room
  loud: readonly Room[]
  witnesses: readonly Witness[]
  law?: Law
  title?: string
  briefing?: string
  ending?: string
}

export function kindIn({ wumpus, pits, bats }: ColdLayout, room: Room): Kind {
  if (room === wumpus) return 'wumpus'
  return pits.includes(room) ? 'pit' : bats.includes(room) ? 'bats' : 'empty'
}

export const countIn = (layout: ColdLayout, kind: Kind, rooms: readonly Room[]): number =>
  rooms.filter((room) => kindIn(layout, room) === kind).length

/** What every room holds, as the forms' tests take it. */
export const cellsOf = (layout: ColdLayout, cave: Cave): Cells => [
  0,
  ...roomsOf(cave).map((room) => BIT_OF[kindIn(layout, room)]),
]

function isTrue(layout: ColdLayout, district: District, statement: Statement): boolean {
  const cells = cellsOf(layout, district.cave)
  return formOf(statement)
    .tests(statement, district)
    .every((test) => test.canHold(cells))
}

/** What a witness says, without who he is. */
export function statementOf({ room, about, cop, name, words, ...statement }: Witness): Statement {
  return statement
}

/** The room of the cop whose statement is false. */
export const boughtCopOf = (coldCase: ColdCase): Room | null =>
  coldCase.witnesses.find((witness) => witness.cop && !isTrue(coldCase, districtOf(coldCase), witness))
    ?.room ?? null

/** The district of a case that has been checked. */
export function districtOf({ district }: Pick<ColdCase, 'district'>): District {
  const read = readDistrict(district)
  if (!read.ok) throw new Error(read.message)
  return read.value
}

/** `path` leads to the part of the case that is wrong. */
export interface Fault {
  path: [keyof ColdCase, number?]
  /** Of a witness, if it is not his room. */
  part?: 'subject' | 'count'
  message: string
}

/** The first way in which a case breaks the rules. It says nothing of whether the case can be solved. */
export function faultIn(coldCase: ColdCase): Fault | null {
  const district = readDistrict(coldCase.district)
  if (!district.ok) return { path: ['district'], message: district.message }
  return (
    faultInRooms(coldCase, district.value.cave) ??
    faultInLaw(coldCase, district.value) ??
    faultInWitnesses(coldCase, district.value)
  )
}

const HOLDINGS: Record<Kind, string> = { ...HAZARD_NAMES, empty: 'nothing' }

function faultInRooms(coldCase: ColdCase, cave: Cave): Fault | null {
  const { wumpus, pits, bats, start, loud, witnesses } = coldCase
  const lists = {
    wumpus: [wumpus],
    pits,
    bats,
    start: [start],
    loud,
    witnesses: witnesses.map(({ room }) => room),
  }
  const holdings = {
    wumpus: 'wumpus',
    pits: 'pit',
    bats: 'bats',
    start: 'empty',
    loud: 'empty',
    witnesses: 'empty',
  }
  for (const key of Object.keys(lists) as (keyof typeof lists)[]) {
    for (const [index, room] of lists[key].entries()) {
      const fault = (message: string): Fault => ({ path: [key, index], message })
      if (!hasRoom(cave, room)) return fault(`There is no room ${room}: the rooms are 1 to ${cave.length}.`)
      if (lists[key].indexOf(room) < index)
        return fault(
          key === 'witnesses' ? `Room ${room} has a witness already.` : `Room ${room} is listed twice.`,
        )
      const kind = kindIn(coldCase, room)
      if (kind === holdings[key]) continue
      const cause =
        holdings[key] === 'empty' ? 'and has to be empty for this' : 'and a room holds one thing only'
      return fault(`Room ${room} holds ${HOLDINGS[kind]}, ${cause}.`)
    }
  }
  const mostLoud = Math.floor((cave.length * 3) / 10)
  if (loud.length <= mostLoud) return null
  return { path: ['loud'], message: `At most three rooms in ten are loud, which is ${mostLoud} here.` }
}

function faultInWitnesses(coldCase: ColdCase, district: District): Fault | null {
  let bought: Witness | undefined
  for (const [index, witness] of coldCase.witnesses.entries()) {
    const fault = (message: string, part: Fault['part'] = 'count'): Fault => ({
      path: ['witnesses', index],
      part,
      message,
    })
    const misplaced = faultInSubject(witness, district)
    if (misplaced) return fault(misplaced, 'subject')
    const misshapen = faultInForm(witness)
    if (misshapen) return fault(misshapen)
    if (isTrue(coldCase, district, witness)) continue
    const falsehood = `The statement in room ${witness.room} is false: ${truthAbout(coldCase, witness, district.cave)}.`
    if (!witness.cop) return fault(falsehood)
    if (bought)
      return fault(`${falsehood} Only one cop is bought, and the one in room ${bought.room} lies too.`)
    bought = witness
  }
  const cops = coldCase.witnesses.filter(({ cop }) => cop)
  if (cops.length === 0 || (bought && cops.length <= MOST_COPS)) return null
  return {
    path: ['witnesses', coldCase.witnesses.indexOf(cops.at(-1)!)],
    message: bought
      ? `A case has at most ${MOST_COPS} cops.`
      : 'Every cop tells the truth, but exactly one has to be bought, and his statement false.',
  }
}

function truthAbout(layout: ColdLayout, witness: Witness, cave: Cave): string {
  const { room, about, kind, other } = witness
  const away = (from: Room) => counted(distancesFrom(cave, from).get(layout.wumpus)!, 'alley')
  if (about === 'distance') return `the Wumpus is ${away(room)} from there`
  if (isCount(witness) && witness.nearer)
    return `the Wumpus is ${listOf(witness.nearer.map((from) => `${away(from)} from ${from}`))}`
  const rooms = about === 'habit' ? exitsOf(cave, layout.wumpus) : witness.rooms
  return [{ kind, rooms }, ...(other ? [other] : [])].map((side) => countText(layout, side)).join(', and ')
}

function countText(layout: ColdLayout, { kind, rooms }: Counted): string {
  const holding = rooms.filter((other) => kindIn(layout, other) === kind)
  const verb =
    kind === 'empty'
      ? holding.length > 1
        ? 'are empty'
        : 'is empty'
      : `hold${holding.length > 1 ? '' : 's'} ${HOLDINGS[kind]}`
  return `of ${listOf(rooms)}, ${holding.length === 0 ? 'none' : `${holding.length} (${listOf(holding)})`} ${verb}`
}

function faultInLaw(coldCase: ColdCase, district: District): Fault | null {
  if (!coldCase.law) return null
  const { tests, kind, text } = BY_LAWS[coldCase.law]
  const cells = cellsOf(coldCase, district.cave)
  const broken = tests(district).find((test) => !test.canHold(cells))
  const truth = broken && countText(coldCase, { kind, rooms: broken.rooms })
  return truth ? { path: ['law'], message: `The by-law says that ${text}, but ${truth}.` } : null
}

/** Text from a file stays text, and keeps its paragraphs. */
const prose = (longest: number) =>
  z
    .string()
    .max(longest)
    .transform((text) => text.replace(/.+|[\r\u2028\u2029]/g, (line) => plainText(line, longest)))
    .optional()
const room = z.int().min(1).max(MOST_ROOMS)
const rooms = z.array(room).max(MOST_ROOMS).readonly()

const kind = z.enum(KINDS)
const count = z.int().min(0).max(MOST_ROOMS)
const witness = z.object({
  room,
  about: z.enum(MIXED_SUBJECTS),
  kind,
  rooms,
  cop: z.boolean(),
  name: prose(LONGEST_TEXT.name),
  words: prose(LONGEST_TEXT.words),
})
const witnessSchema = z.discriminatedUnion('form', [
  witness.extend({ form: z.literal('count').optional(), count, nearer: z.tuple([room, room]).optional() }),
  witness.extend({ form: z.enum(['at-least', 'at-most', 'habit']), count }),
  witness.extend({ form: z.enum(['odd', 'even']) }),
  witness.extend({ form: z.enum(['together', 'apart']), count, ring: z.boolean() }),
  witness.extend({ form: z.literal('more'), other: z.object({ kind, rooms }) }),
])

/** The shape of a case and its truth, for one that comes from a saved file. */
export const coldCaseSchema: z.ZodType<ColdCase> = z
  .object({
    grade: z.literal(GRADES),
    district: z.union([z.enum(DISTRICT_NAMES), z.array(z.tuple([room, room, room])).max(MOST_ROOMS)]),
    start: room,
    wumpus: room,
    pits: rooms,
    bats: rooms,
    loud: rooms,
    witnesses: z.array(witnessSchema).max(MOST_ROOMS),
    law: z.enum(LAWS).optional(),
    title: prose(LONGEST_TEXT.title),
    briefing: prose(LONGEST_TEXT.briefing),
    ending: prose(LONGEST_TEXT.ending),
  })
  .superRefine(
    (coldCase, context) => {
      const fault = faultIn(coldCase)
      if (fault) context.addIssue({ code: 'custom', path: [fault.path[0]], message: fault.message })
    },
    { when: ({ issues }) => issues.length === 0 },
  )
