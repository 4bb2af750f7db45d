import { roomsOf } from '../../../cave/cave'
import type { District } from '../../../cave/district'
import type { Kind, Law, Statement } from '../terms'
import { picture, type Lesson } from './lessons'
import { Amount, atLeast, NextDoor, type Test } from './tests'

interface ByLaw {
  kind: Kind
  /** A clause, true of the whole district. */
  text: string
  /** What follows the picture of its kind on the map. */
  sign: string
  /** One for each room or block that it applies to. */
  tests(district: District): Test[]
  lesson: Omit<Lesson, 'id'>
}

export const BY_LAWS: Record<Law, ByLaw> = {
  'vans-apart': {
    kind: 'bats',
    text: 'no two vans are next door to each other',
    sign: 'keep apart',
    tests: ({ cave }) => roomsOf(cave).map((room) => new NextDoor(cave, room, 'bats', 'bats', 0)),
    lesson: {
      title: 'By-law: vans apart',
      text: 'No alley joins two vans, anywhere in the district. Find one, and the three rooms next door have none.',
      picture: picture('Vans keep apart', 'row', 'V.VF', '.VVF'),
    },
  },
  'floors-in-pairs': {
    kind: 'pit',
    text: 'every rotten floor has exactly one rotten floor next door',
    sign: 'in pairs',
    tests: ({ cave }) => roomsOf(cave).map((room) => new NextDoor(cave, room, 'pit', 'pit', 1)),
    lesson: {
      title: 'By-law: floors in pairs',
      text: 'Rot comes in twos: never one floor alone, and never three in a row. A room with no partner left is sound.',
      picture: picture('Floors come in pairs', 'star', 'FF.V', 'FFF.'),
    },
  },
  'floor-on-every-block': {
    kind: 'pit',
    text: 'every block has at least one rotten floor',
    sign: 'on every block',
    tests: ({ blocks }) => blocks.map((rooms) => new Amount({ kind: 'pit', rooms }, atLeast(1))),
    lesson: {
      title: 'By-law: a floor on every block',
      text: 'Every block has a rotten floor, or several. The ring road round the outside of the plan is a block too.',
      picture: picture('A floor on every block', 'ring', '.F.V.', '...V.'),
    },
  },
}

export const byLawOf = (law: Law): Statement => ({ form: 'by-law', law, kind: BY_LAWS[law].kind, rooms: [] })
