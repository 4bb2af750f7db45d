import { listOf } from '../../../base/text'
import { roomsOf, type Room } from '../../../cave/cave'
import type { District } from '../../../cave/district'
import { amountOf, NOUNS, numberWord, roomList } from './kinds'
import type { Counted, Family, Form, Kind, Statement, Subject } from '../terms'
import { BY_LAWS } from './by-laws'
import { picture, type Lesson } from './lessons'
import {
  Amount,
  atLeast,
  atMost,
  Comparison,
  EVEN,
  exactly,
  NextDoor,
  ODD,
  Order,
  Whereabouts,
  type Test,
} from './tests'

/** Where a statement's rooms are, in words: "on the block 1–2–3–4". */
export type Place = (rooms: readonly Room[]) => string

/** What the marks leave of some counted rooms. */
export interface Rest {
  found: Room[]
  undecided: Room[]
}

/** A few words, and pictures of what is counted. */
export type Sign = readonly (string | { icon: Kind })[]

/** All that the game knows about one form of statement. */
interface Entry<S> {
  family: Family | null
  /** What a witness may say it of. */
  subjects: readonly Subject[]
  /** Its least count, if that is not none. */
  fewest?: number
  /** It is true when all of them hold. A habit or by-law has one for each room or block. */
  tests(statement: S, district: District): Test[]
  /** What it says, as a clause with no colour. */
  meaning(statement: S, place: Place): string
  /** What is so if a bought cop says it. Null if no cop may. */
  denied: string | null
  /** Ways for a witness to say it. */
  spoken(statement: S, place: Place): string[]
  /** What is still to be found, once the marks have settled some of its rooms. */
  rest(statement: S, restOf: (counted: Counted) => Rest): string | null
  /** What stands on its shape on the map. A form with two places has one for each. */
  signs(statement: S): Sign[]
  lesson(statement: S): Lesson | null
  /** What follows "floors:" in a case file. `#` stands for its count, and `*` for what it is compared with. */
  written: string[]
}

type Of<F extends Form, S = Statement> = S extends { form?: infer Own } ? (F extends Own ? S : never) : never

const PLACES = ['beat', 'block', 'nearby'] as const

const plural = (kind: Kind) => `${NOUNS[kind]}s`
const signedCount = (count: number) => (count === 0 ? 'no' : String(count))
const thereAre = (count: number) => (count > 1 ? 'there are' : 'there is')
const among = (rooms: readonly Room[]) => `${rooms.length > 1 ? 'among' : 'in'} ${roomList(rooms)}`

/** "one more van among 4 and 9". */
function stillToFind(count: number, kind: Kind, { found, undecided }: Rest): string {
  const left = count - found.length
  const noun = left === 1 ? NOUNS[kind] : plural(kind)
  return `${numberWord(left)}${found.length > 0 ? ' more' : ''} ${noun} ${among(undecided)}`
}

const lesson = (id: string, title: string, text: string, drawn: Lesson['picture']) => () => ({
  id,
  title,
  text,
  picture: drawn,
})

function parity(form: 'odd' | 'even', counts: number, examples: string, drawn: Lesson['picture']) {
  return {
    family: 'parity',
    subjects: PLACES,
    denied: form === 'odd' ? 'the number is even, or none' : 'the number is odd',
    tests: (statement) => [new Amount(statement, counts)],
    meaning: ({ kind, rooms }, place) =>
      `an ${form} number of ${plural(kind)}${form === 'even' ? ' (or none)' : ''} ${place(rooms)}`,
    spoken: ({ kind, rooms }, place) =>
      form === 'odd'
        ? [
            `I lost count of the ${plural(kind)} ${place(rooms)}, but it was an odd number`,
            `pair off the ${plural(kind)} ${place(rooms)}, and you’ll have one left over`,
          ]
        : [
            `the ${plural(kind)} ${place(rooms)}, if there are any, come to an even number`,
            `pair off any ${plural(kind)} ${place(rooms)}, and there’s none left over`,
          ],
    rest(statement, restOf) {
      const { found, undecided } = restOf(statement)
      const odd = (found.length % 2 === 0) === (form === 'odd')
      return `an ${odd ? 'odd' : 'even'} number of ${found.length > 0 ? 'other ' : ''}${plural(statement.kind)} ${odd ? '' : '(or none) '}${among(undecided)}`
    },
    signs: ({ kind }) => [[form, { icon: kind }]],
    lesson: lesson(
      form,
      `An ${form} number`,
      `${examples} It settles nothing until one room is left open, or another clue counts all but one.`,
      drawn,
    ),
    written: [form, `an ${form} number`, `${form} number`],
  } satisfies Entry<Of<'odd' | 'even'>>
}

const inARun = (count: number) => (count === 2 ? 'side by side' : 'in one unbroken run')
const notInARun = (count: number) => (count === 2 ? 'not side by side' : 'not all in one run')

export const FORMS: { [F in Form]: Entry<Of<F>> } = {
  count: {
    family: 'count',
    subjects: [...PLACES, 'distance', 'nearer'],
    denied: 'the true count is something else',
    tests: ({ kind, count, rooms }, { cave }) => [
      kind === 'wumpus'
        ? new Whereabouts(rooms, roomsOf(cave), count > 0)
        : new Amount({ kind, rooms }, exactly(count)),
    ],
    meaning: ({ kind, count, rooms }, place) =>
      kind === 'wumpus'
        ? `the Wumpus is ${count === 0 ? 'not ' : ''}${place(rooms)}`
        : `${count === 0 ? '' : 'exactly '}${amountOf(count, kind)} ${place(rooms)}`,
    spoken: ({ kind, count, rooms }, place) => [
      kind !== 'wumpus'
        ? `${place(rooms)}, ${thereAre(count)} ${count === 1 ? 'just ' : ''}${amountOf(count, kind)}`
        : count === 0
          ? `you won’t find the Wumpus ${place(rooms)}`
          : `the Wumpus is somewhere ${place(rooms)}`,
    ],
    rest: (statement, restOf) =>
      statement.kind === 'wumpus'
        ? `he is ${restOf(statement).found.length === statement.count ? 'not ' : ''}in ${roomList(restOf(statement).undecided, 'or')}`
        : stillToFind(statement.count, statement.kind, restOf(statement)),
    signs: ({ kind, count }) => [
      kind === 'wumpus' && count > 0 ? [{ icon: kind }, 'here'] : [signedCount(count), { icon: kind }],
    ],
    lesson: () => null,
    written: ['#', 'exactly #'],
  },
  'at-least': {
    family: 'bound',
    subjects: PLACES,
    fewest: 1,
    denied: 'there are fewer',
    tests: (statement) => [new Amount(statement, atLeast(statement.count))],
    meaning: ({ kind, count, rooms }, place) => `at least ${amountOf(count, kind)} ${place(rooms)}`,
    spoken: ({ kind, count, rooms }, place) => [
      `${place(rooms)}, I got as far as ${amountOf(count, kind)} and stopped counting`,
      `${thereAre(count)} ${amountOf(count, kind)} ${place(rooms)}, and maybe more`,
    ],
    rest: (statement, restOf) =>
      `at least ${stillToFind(statement.count, statement.kind, restOf(statement))}`,
    signs: ({ kind, count }) => [[`${count}+`, { icon: kind }]],
    lesson: lesson(
      'at-least',
      'At least',
      'That many, or more. Finding them does not clear the other rooms.',
      picture('At least one van', 'row', 'V.V.', '.F..'),
    ),
    written: ['at least #', '# or more', '#+', '>= #', '≥ #'],
  },
  'at-most': {
    family: 'bound',
    subjects: PLACES,
    fewest: 1,
    denied: 'there are more',
    tests: (statement) => [new Amount(statement, atMost(statement.count))],
    meaning: ({ kind, count, rooms }, place) => `at most ${amountOf(count, kind)} ${place(rooms)}`,
    spoken: ({ kind, count, rooms }, place) => [
      `${place(rooms)}, it’s ${amountOf(count, kind)} at the very most`,
      `you won’t find more than ${amountOf(count, kind)} ${place(rooms)}`,
    ],
    rest(statement, restOf) {
      const rest = restOf(statement)
      const bound = rest.found.length < statement.count ? 'at most ' : ''
      return bound + stillToFind(statement.count, statement.kind, rest)
    },
    signs: ({ kind, count }) => [[`max ${count}`, { icon: kind }]],
    lesson: lesson(
      'at-most',
      'At most',
      'That many, or fewer, or none at all. Once other clues supply them, the rest of its rooms have none.',
      picture('At most one rotten floor', 'row', '.F.V', 'F..F'),
    ),
    written: ['at most #', '# or fewer', '# or less', 'no more than #', '<= #', '≤ #'],
  },
  odd: parity('odd', ODD, 'One, three or five.', picture('An odd number of floors', 'row', 'FF.F', 'F..F')),
  even: parity(
    'even',
    EVEN,
    'None, two or four.',
    picture('An even number of floors', 'row', 'F..F', '.F..'),
  ),
  together: {
    family: 'order',
    subjects: ['beat', 'block'],
    fewest: 2,
    denied: 'the count is wrong, or they are not together',
    tests: (statement) => [new Order(statement, statement.count, statement.ring, true)],
    meaning: ({ kind, count, rooms }, place) =>
      `exactly ${amountOf(count, kind)}, ${inARun(count)}, ${place(rooms)}`,
    spoken: ({ kind, count, rooms }, place) => [
      `${place(rooms)}, there are ${amountOf(count, kind)}, and they’re ${inARun(count)}`,
      `you pass just ${amountOf(count, kind)} ${place(rooms)}, one right after ${count === 2 ? 'the other' : 'another'}`,
    ],
    rest: (statement, restOf) => orderRest(statement, restOf(statement), inARun(statement.count)),
    signs: ({ kind, count }) => [[String(count), { icon: kind }, 'in a row']],
    lesson: lesson(
      'together',
      'Side by side',
      'Exactly that many, one after another along the beat or round the block. No other alley counts. Try each place where the run would fit.',
      picture('Two floors, side by side', 'ring', '.FF..', '.F.F.'),
    ),
    written: ['# together', '# side by side', '# in a row'],
  },
  apart: {
    family: 'order',
    subjects: ['beat', 'block'],
    fewest: 2,
    denied: 'the count is wrong, or they are together',
    tests: (statement) => [new Order(statement, statement.count, statement.ring, false)],
    meaning: ({ kind, count, rooms }, place) =>
      `exactly ${amountOf(count, kind)}, ${notInARun(count)}, ${place(rooms)}`,
    spoken: ({ kind, count, rooms }, place) => [
      `${place(rooms)}, there are ${amountOf(count, kind)}, and they’re ${notInARun(count)}`,
      `you pass just ${amountOf(count, kind)} ${place(rooms)}, with a gap ${count === 2 ? 'between them' : 'somewhere'}`,
    ],
    rest: (statement, restOf) => orderRest(statement, restOf(statement), notInARun(statement.count)),
    signs: ({ kind, count }) => [[String(count), { icon: kind }, count === 2 ? 'apart' : 'with a gap']],
    lesson: lesson(
      'apart',
      'Not side by side',
      'Exactly that many, with a gap somewhere between them, along the beat or both ways round the block.',
      picture('Two vans, not side by side', 'ring', 'V.V..', '.VV..'),
    ),
    written: ['# apart', '# not together', '# not side by side'],
  },
  more: {
    family: 'comparison',
    subjects: PLACES,
    denied: 'it is a tie, or the other way round',
    tests: (statement) => [new Comparison(statement, statement.other)],
    meaning: (statement, place) => `more ${comparison(statement, place)}`,
    spoken: (statement, place) => [
      `there are more ${comparison(statement, place)}`,
      `I never counted, but you’ll find more ${comparison(statement, place)}`,
    ],
    rest(statement, restOf) {
      const { greater, lesser } = new Comparison(statement, statement.other)
      const [over, under] = [restOf(greater), restOf(lesser)]
      const lead = over.found.length - under.found.length
      // With one side settled, it is a plain bound on the other.
      if (under.undecided.length === 0 && over.undecided.length > 0 && lead <= 0)
        return `at least ${stillToFind(under.found.length + 1, greater.kind, over)}`
      if (over.undecided.length === 0 && under.undecided.length > 0 && lead > 0)
        return `${lead > 1 ? 'at most ' : ''}${stillToFind(over.found.length - 1, lesser.kind, under)}`
      const [more, fewer] = [greater, lesser].map((side) => {
        const { found, undecided } = restOf(side)
        const sure = amountOf(found.length, side.kind)
        if (undecided.length === 0) return sure
        return found.length > 0
          ? `${sure} and any ${among(undecided)}`
          : `${plural(side.kind)} ${among(undecided)}`
      })
      return `${more} must outnumber ${fewer}`
    },
    signs: ({ kind, rooms, other }) =>
      rooms.join() === other.rooms.join()
        ? [['more', { icon: kind }, 'than', { icon: other.kind }]]
        : [
            ['more', { icon: kind }],
            ['fewer', { icon: other.kind }],
          ],
    lesson: lesson(
      'more',
      'More than',
      'The first count is the greater, so it is at least one, and a tie will not do. A room that is counted on both sides tips neither.',
      picture('More vans than floors', 'row', 'VF.V', 'VF..'),
    ),
    written: ['more than *'],
  },
  habit: {
    family: 'habit',
    subjects: ['habit'],
    denied: null,
    tests: ({ kind, count }, { cave }) =>
      roomsOf(cave).map((room) => new NextDoor(cave, room, 'wumpus', kind, count)),
    meaning: ({ kind, count }) =>
      `the Wumpus has ${count === 0 ? '' : 'exactly '}${amountOf(count, kind)} next door`,
    spoken: ({ kind, count }) =>
      count === 0
        ? [
            `the Wumpus never sleeps next door to ${kind === 'empty' ? 'an' : 'a'} ${NOUNS[kind]}`,
            `the Wumpus won’t take a room with ${kind === 'empty' ? 'an' : 'a'} ${NOUNS[kind]} next door`,
          ]
        : [
            `the Wumpus always keeps exactly ${amountOf(count, kind)} next door`,
            `wherever the Wumpus beds down, it’s ${amountOf(count, kind)} next door, no more and no less`,
          ],
    rest: () => null,
    signs: ({ kind, count }) => [[{ icon: 'wumpus' }, `beside ${signedCount(count)}`, { icon: kind }]],
    lesson: lesson(
      'habit',
      'His habit',
      'It counts the three rooms next door to the Wumpus, wherever he is. Cross him off where it cannot hold. When he is down to two or three rooms, see what it asks of them all.',
      picture('Exactly one rotten floor next door', 'star', 'WF.V', 'WFF.'),
    ),
    written: ['#', 'exactly #'],
  },
  'by-law': {
    family: null,
    subjects: [],
    denied: null,
    tests: ({ law }, district) => BY_LAWS[law].tests(district),
    meaning: ({ law }) => BY_LAWS[law].text,
    spoken: ({ law }) => [BY_LAWS[law].text],
    rest: () => null,
    signs: ({ kind, law }) => [[{ icon: kind }, BY_LAWS[law].sign]],
    lesson: ({ law }) => ({ id: law, ...BY_LAWS[law].lesson }),
    written: [],
  },
}

function orderRest(statement: Of<'together' | 'apart'>, rest: Rest, order: string): string {
  const { kind, count } = statement
  if (rest.found.length === 0)
    return `${amountOf(count, kind)}, ${order}, among ${listOf(stretchesOf(statement, rest.undecided))}`
  const toFind = stillToFind(count, kind, rest)
  return rest.found.length === count ? toFind : `${toFind}, ${order} with ${roomList(rest.found)}`
}

/** What is open of a beat or block, as "29–30" and "31–32". A sorted list would hide its order and its gaps. */
function stretchesOf({ rooms, ring }: Of<'together' | 'apart'>, open: readonly Room[]): string[] {
  const start = ring ? rooms.findLastIndex((room) => !open.includes(room)) + 1 : 0
  const stretches: Room[][] = [[]]
  for (const room of [...rooms.slice(start), ...rooms.slice(0, start)])
    if (open.includes(room)) stretches.at(-1)!.push(room)
    else stretches.push([])
  return stretches.filter(({ length }) => length > 0).map((stretch) => stretch.join('–'))
}

function comparison({ kind, rooms, other }: Of<'more'>, place: Place): string {
  if (rooms.join() === other.rooms.join()) return `${plural(kind)} than ${plural(other.kind)} ${place(rooms)}`
  return `${plural(kind)} ${place(rooms)} than ${kind === other.kind ? '' : `${plural(other.kind)} `}${place(other.rooms)}`
}

/** A statement's entry in the table. */
export const formOf = ({ form = 'count' }: Statement): Entry<Statement> => FORMS[form]

/** A count of the Wumpus is a family of its own. A by-law is in none. */
export const familyOf = (statement: Statement): Family | null =>
  statement.kind === 'wumpus' ? 'where' : formOf(statement).family

export const isAboutHim = ({ kind, form }: Statement): boolean => kind === 'wumpus' || form === 'habit'

export const lessonOf = (statement: Statement): Lesson | null => formOf(statement).lesson(statement)
