import { distancesFrom } from '../../../cave/cave'
import type { Clue } from '../terms'
import type { ColdView } from '../view'
import { listOf } from '../../../base/text'
import { amountOf, NOUNS, numberWord } from './kinds'
import { witnessName } from './witnesses'

/** A clue's short name, as a heading: "Total", "Warning in 7", "Dolly Marsh in 7". */
export function clueLabel(view: ColdView, clue: Clue): string {
  if (clue.source === 'total') return 'Total'
  return `${clue.source === 'warning' ? 'Warning' : witnessName(view, clue.at!)} in ${clue.at}`
}

/** What a clue says, with no colour. */
export function clueMeaning(view: ColdView, clue: Clue): string {
  const { source, about, at, kind, count, rooms } = clue
  if (source === 'total')
    return kind === 'wumpus'
      ? 'The Wumpus is in one room of the district.'
      : `The district has ${amountOf(count, kind)}.`
  if (about === 'distance') {
    const alleys = distancesFrom(view.district.cave, at!).get(rooms[0]!)!
    return `The Wumpus is exactly ${numberWord(alleys)} alley${alleys > 1 ? 's' : ''} from ${at}: in ${listOf(rooms, 'or')}.`
  }
  const place = {
    beat: `on the beat ${rooms.join('–')}`,
    block: `on the block ${rooms.join('–')}`,
    nearby: `within two alleys of ${at} (${rooms.join(', ')})`,
    warning: `next door to ${at} (${rooms.join(', ')})`,
  }[about ?? 'warning']
  if (kind === 'wumpus') return `The Wumpus is ${count === 0 ? 'not ' : ''}${place}.`
  return `${count === 0 ? `No ${NOUNS[kind]}` : `Exactly ${amountOf(count, kind)}`} ${place}.`
}
