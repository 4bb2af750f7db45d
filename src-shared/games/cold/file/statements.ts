import { hasRoom, type Cave, type Room } from '../../../cave/cave'
import { roomsAround, type District } from '../../../cave/district'
import { listOf, quoted } from '../../../base/text'
import { FORMS } from '../forms/forms'
import { roomsNearer } from '../statement-faults'
import { MIXED_SUBJECTS, type Counted, type Form, type Kind, type Statement, type Subject } from '../terms'
import { folded, type Field } from './fields'

// What a witness says, as read from a case file. Each form's spelling is in its entry.

export const FLOORS = 'floor rottenfloors rottenfloor pits pit'
export const VANS = 'van bats'
const COUNT_KEYS = { floors: FLOORS, vans: VANS, empty: 'emptyrooms', wumpus: '' }
type CountKey = keyof typeof COUNT_KEYS
const KIND_OF: Record<CountKey, Kind> = { floors: 'pit', vans: 'bats', empty: 'empty', wumpus: 'wumpus' }
const COUNTED = Object.keys(KIND_OF) as CountKey[]

export const STATEMENT_KEYS = {
  beat: '',
  block: '',
  nearby: 'within',
  distance: '',
  nearer: 'closer',
  habit: 'nextdoor',
  ...COUNT_KEYS,
}
type Fields = Partial<Record<keyof typeof STATEMENT_KEYS, Field>>

/** The lines that a fault in a statement's subject, or in its count, is reported at. */
export function linesOf(fields: Fields) {
  const subject = MIXED_SUBJECTS.map((about) => fields[about]).find(Boolean)
  return { subject, count: COUNTED.map((key) => fields[key]).find(Boolean) ?? subject }
}

export function statementIn(
  entry: Field,
  fields: Fields,
  room: Room,
  district: District,
): Statement & { about: Subject } {
  const { cave } = district
  const [about, second] = MIXED_SUBJECTS.filter((subject) => fields[subject])
  if (!about || second) return entry.fail(`A witness speaks of just one of ${listOf(MIXED_SUBJECTS, 'or')}.`)
  const subject = fields[about]!
  const [key, another] = COUNTED.filter((key) => fields[key])
  if (about === 'distance' || about === 'nearer') {
    if (key)
      fields[key]!.fail(
        `${about === 'distance' ? 'A distance' : '"nearer"'} is always the Wumpus’s, and takes no count.`,
      )
    const where =
      about === 'distance' ? { rooms: roomsAround(cave, room, subject.number()) } : nearerIn(subject, cave)
    return { about, kind: 'wumpus', count: 1, ...where }
  }
  if (!key || another)
    return entry.fail(`A witness counts just one of ${listOf(COUNTED, 'or')}, as in "floors: 2".`)
  if (about === 'nearby' && !subject.isBlank && !(subject.answer() ?? subject.number() === 2))
    subject.fail('Write "nearby: yes" for the rooms within two alleys.')
  if (about === 'habit' && !subject.isBlank && !subject.answer())
    subject.fail('Write "habit: yes", and below it what he keeps next door, as in "floors: 1".')
  const rooms =
    about === 'habit'
      ? []
      : about === 'nearby'
        ? roomsAround(cave, room, 1, 2)
        : placeIn(subject, about, district)
  return { about, ...amountIn(fields[key]!, { kind: KIND_OF[key], rooms }, about, district) }
}

function nearerIn(field: Field, cave: Cave) {
  const rooms = (
    field.isText ? field.part(field.scalar().replace(/\bthan\b|\bto\b/gi, ' ')) : field
  ).numbers()
  if (rooms.length !== 2) field.fail('Name two rooms, as in "nearer: 7 than 12".')
  const nearer = rooms as [Room, Room]
  return { rooms: nearer.every((room) => hasRoom(cave, room)) ? roomsNearer(cave, nearer) : [], nearer }
}

/** Any three of its rooms name a block. */
function placeIn(field: Field, about: 'beat' | 'block', { blocks }: District): readonly Room[] {
  const rooms = field.numbers(true)
  if (about === 'beat') return rooms
  if (new Set(rooms).size < 3) field.fail('Name a block by three or more of its rooms.')
  const block = blocks.find((block) => rooms.every((room) => block.includes(room)))
  return block ?? field.fail(`No block has all of ${listOf(rooms.slice(0, 12))}.`)
}

const patternOf = (written: string) =>
  new RegExp(
    `^${written.replace('+', '\\+').replace('*', '(?<than>.+)').replaceAll(' ', '[ ,_-]*').replace('#', '(?<count>[a-z]+?|\\d+)')}$`,
  )
const SPELLINGS = (Object.keys(FORMS) as Form[])
  .flatMap((form) => FORMS[form].written.map((written) => ({ form, written, pattern: patternOf(written) })))
  // "2 not together" is not a count of "2 not".
  .sort((a, b) => b.written.length - a.written.length)

function amountIn(field: Field, counted: Counted, about: Subject, district: District): Statement {
  const text = field.scalar().normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').replace(/\.$/, '')
  const fitting = SPELLINGS.filter(({ pattern, written }) => written !== '#' && pattern.test(text))
  const spelling = fitting.find(({ form }) => FORMS[form].subjects.includes(about)) ?? fitting[0]
  if (!spelling) {
    const answer = field.answer()
    if (answer === null && /[\s<>]/.test(text))
      field.fail(
        `${quoted(text)} is not an amount. Write it like 2, at least 2, at most 2, odd, even, 2 together, 2 apart or more than vans.`,
      )
    const count = answer === false ? 0 : answer && counted.kind === 'wumpus' ? 1 : field.number()
    return about === 'habit' ? { form: 'habit', ...counted, count } : { ...counted, count }
  }
  const { form, pattern } = spelling
  const { count, than } = pattern.exec(text)!.groups ?? {}
  return {
    ...(form !== 'count' && { form }),
    ...counted,
    ...(count && { count: field.part(count).number() }),
    ...(FORMS[form].family === 'order' && { ring: about === 'block' }),
    ...(than && { other: otherIn(field, than, counted, about, district) }),
  } as Statement
}

/** "vans", "on block 4, 5, 9" or "vans on block 4, 5, 9". */
function otherIn(field: Field, than: string, first: Counted, about: Subject, district: District): Counted {
  const [what = '', subject, rooms] = than.split(/(?:\bon )?(?:\bthe )?\b(block|beat)\b/)
  const name = folded(what)
  const key = COUNTED.find(
    (key) => key === name || (name !== '' && COUNT_KEYS[key].split(' ').includes(name)),
  )
  if (!key && name !== '')
    field.fail(
      'Compare it with another count, as in "more than vans" or "more than on block 4, 5, 9". For a number, write "at least".',
    )
  if (subject && subject !== about) field.fail(`A ${subject} is compared only with another ${subject}.`)
  return {
    kind: key ? KIND_OF[key] : first.kind,
    rooms: subject
      ? placeIn(field.part(rooms!.replace(/[[\]]/g, '')), subject as 'beat' | 'block', district)
      : first.rooms,
  }
}
