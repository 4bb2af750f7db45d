import type { Sign } from './forms/forms'
import type { Grade, Kind } from './terms'

/** A row of rooms, the clues that span them, and what follows. */
interface Sketch {
  rooms: number
  /** Each spans rooms `from` to `to`, counted from 1. */
  clues: { from: number; to: number; sign: Sign }[]
  so: { room: number; kind: Kind; holds: boolean }
}

type Span = [from: number, to: number, ...sign: Sign]

const [FLOOR, VAN, HIM] = [{ icon: 'pit' }, { icon: 'bats' }, { icon: 'wumpus' }] as const

const technique = (
  name: string,
  idea: string,
  [room, kind, holds]: [number, Kind, boolean],
  ...spans: Span[]
) => ({
  name,
  idea,
  sketch: {
    rooms: Math.max(room, ...spans.map(([, to]) => to)),
    clues: spans.map(([from, to, ...sign]) => ({ from, to, sign })),
    so: { room, kind, holds },
  } satisfies Sketch,
})

/** The ways of getting on that have names. Every deduction is exactly one of them. Case codes go by their order. */
export const TECHNIQUES = {
  counting: technique(
    'Counting off',
    'One clue has all that it counts, or only just enough rooms left.',
    [2, 'pit', true],
    [1, 2, '2', FLOOR],
  ),
  overlap: technique(
    'The overlap',
    'Two counts share some rooms. What one puts there, the other cannot have elsewhere.',
    [3, 'pit', false],
    [1, 2, '1', FLOOR],
    [1, 3, '1', FLOOR],
  ),
  crowding: technique(
    'No vacancy',
    'A room holds one thing, so clues about different things compete for it.',
    [3, 'bats', true],
    [1, 2, '1', FLOOR],
    [1, 3, '2', VAN],
  ),
  chain: technique(
    'The chain',
    'Three counts or more, each handing something on to the next.',
    [5, 'pit', false],
    [1, 2, '1', FLOOR],
    [3, 4, '1', FLOOR],
    [1, 5, '2', FLOOR],
  ),
  squeeze: technique(
    'The squeeze',
    '“At least” or “at most” becomes exact when another clue presses from the other side.',
    [3, 'bats', false],
    [1, 2, '1+', VAN],
    [1, 3, 'max 1', VAN],
  ),
  parity: technique(
    'Odd one out',
    'Account for all but one of the rooms, and odd or even settles the last.',
    [3, 'pit', true],
    [1, 2, '1', FLOOR],
    [1, 3, 'even', FLOOR],
  ),
  'line-up': technique(
    'The line-up',
    'List the few places where they could stand, and see what those have in common.',
    [2, 'pit', true],
    [1, 3, '2', FLOOR, 'in a row'],
  ),
  scales: technique(
    'The scales',
    'Set the most that one side can have against the least that the other must.',
    [3, 'bats', true],
    [1, 2, '1', FLOOR],
    [1, 3, 'more', VAN, 'than', FLOOR],
  ),
  net: technique(
    'Closing the net',
    'He is in one of a few rooms, and so in no other, and nothing else can have his place.',
    [3, 'pit', true],
    [1, 2, HIM, 'here'],
    [1, 3, '2', FLOOR],
  ),
  habit: technique(
    'Force of habit',
    'Try him in a room, and see whether the rooms next door can suit his habit.',
    [2, 'wumpus', false],
    [1, 1, '1', VAN],
    [1, 3, HIM, 'beside no', VAN],
  ),
  'either-way': technique(
    'Wherever he is',
    'He is down to two or three rooms, and his habit asks the same thing in each.',
    [2, 'bats', false],
    [1, 1, HIM, '?'],
    [3, 3, HIM, '?'],
    [1, 3, HIM, 'beside no', VAN],
  ),
  'by-law': technique(
    'By the book',
    'The by-law holds in every room and on every block, though nobody there says so.',
    [2, 'bats', false],
    [1, 3, '2', VAN],
    [1, 3, VAN, 'keep apart'],
  ),
  'cross-examination': technique(
    'Cross-examination',
    'Test a cop’s word against the other clues. A lie, once known, is a clue too.',
    [3, 'pit', false],
    [1, 2, '1', FLOOR],
    [1, 3, 'not 2', FLOOR],
  ),
}

export type Technique = keyof typeof TECHNIQUES
export const TECHNIQUE_IDS = Object.keys(TECHNIQUES) as [Technique, ...Technique[]]

const LEAST_GRADES: Partial<Record<Technique, Grade>> = {
  counting: 1,
  chain: 3,
  'either-way': 3,
  'cross-examination': 4,
}

/** The lowest grade whose breakthroughs can need a technique. */
export const leastGradeFor = (technique: Technique): Grade => LEAST_GRADES[technique] ?? 2
