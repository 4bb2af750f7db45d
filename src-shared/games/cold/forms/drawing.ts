import { distancesFrom, type Cave, type Room } from '../../../cave/cave'
import { isCount, type Clue, type Subject } from '../terms'
import { formOf, type Sign } from './forms'

/** One shape on the map, with its sign. */
export interface Figure {
  /**
   * A ribbon runs through its rooms in order, a wash fills a block, a web spreads along the alleys from its witness,
   * rings go round rooms one by one, spokes lead from each room where he may be, and a notice is a sign alone.
   */
  outline: 'ribbon' | 'wash' | 'web' | 'rings' | 'spokes' | 'notice'
  rooms: readonly Room[]
  sign: Sign
}

const OUTLINES: Record<Subject, Figure['outline']> = {
  beat: 'ribbon',
  block: 'wash',
  nearby: 'web',
  distance: 'rings',
  nearer: 'rings',
  habit: 'spokes',
}

function signsOf(cave: Cave, clue: Clue): Sign[] {
  const { about, at, rooms } = clue
  const him = { icon: 'wumpus' } as const
  if (about === 'distance') return [[him, `${distancesFrom(cave, at!).get(rooms[0]!)} from ${at}`]]
  if (isCount(clue) && clue.nearer)
    return [[him, `${clue.count === 0 ? 'no ' : ''}nearer ${clue.nearer.join(' than ')}`]]
  return formOf(clue).signs(clue)
}

/** How a statement or a by-law is drawn. A comparison of two places has two figures, the greater first. */
export const figuresOf = (cave: Cave, clue: Clue): Figure[] =>
  signsOf(cave, clue).map((sign, index) => ({
    outline: clue.about ? OUTLINES[clue.about] : 'notice',
    rooms: index === 0 ? clue.rooms : clue.other!.rooms,
    sign,
  }))
