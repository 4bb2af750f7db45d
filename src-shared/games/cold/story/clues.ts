import { distancesFrom } from '../../../cave/cave'
import { formOf } from '../forms/forms'
import { isCount, type Clue } from '../terms'
import type { ColdView } from '../view'
import { capitalised, listOf } from '../../../base/text'
import { amountOf, numberWord } from '../forms/kinds'
import { witnessName } from './witnesses'

/** A clue's short name, as a heading: "Total", "Warning in 7", "Dolly Marsh in 7". */
export function clueLabel(view: ColdView, clue: Clue): string {
  if (clue.source === 'total') return 'Total'
  if (clue.source === 'by-law') return 'By-law'
  return `${clue.source === 'warning' ? 'Warning' : witnessName(view, clue.at!)} in ${clue.at}`
}

/** What a clue says, as a clause. Unless its rooms are `listed`, it points at them on the map. */
export function clueClause(view: ColdView, clue: Clue, listed = true): string {
  const { source, about, at, kind, rooms } = clue
  if (source === 'total')
    return kind === 'wumpus'
      ? 'the Wumpus is in one room of the district'
      : `the district has ${amountOf(clue.count!, kind)}`
  if (about === 'distance') {
    const alleys = distancesFrom(view.district.cave, at!).get(rooms[0]!)!
    return `the Wumpus is exactly ${numberWord(alleys)} alley${alleys > 1 ? 's' : ''} from ${at}${listed ? `: in ${listOf(rooms, 'or')}` : ''}`
  }
  const nearer = isCount(clue) ? clue.nearer : undefined
  return formOf(clue).meaning(clue, (some) => {
    if (about === 'beat' || about === 'block')
      return listed
        ? `on the ${about} ${some.join('–')}`
        : `on ${some.join() === rooms.join() ? 'this' : 'the other'} ${about}`
    const place = nearer
      ? `nearer to ${nearer[0]} than to ${nearer[1]}`
      : `${about ? 'within two alleys of' : 'next door to'} ${at}`
    if (!listed) return place
    return nearer ? `${place}: in ${listOf(some, 'or')}` : `${place} (${some.join(', ')})`
  })
}

/** Its meaning with no list of rooms, to stand beside its drawing. */
export const clueGist = (view: ColdView, clue: Clue): string =>
  `${capitalised(clueClause(view, clue, false))}.`

/** What a clue says, with no colour. */
export const clueMeaning = (view: ColdView, clue: Clue): string => `${capitalised(clueClause(view, clue))}.`
