import type { Room } from '../../../cave/cave'
import { capitalised, listOf } from '../../../base/text'
import { formOf } from '../forms/forms'
import type { Side, Tally } from '../reasons'
import { isCount, type Clue, type Kind } from '../terms'
import type { ColdView } from '../view'
import { clueClause } from './clues'
import { amountOf, NOUNS, numberWord, roomList, roomsThat } from '../forms/kinds'
import { witnessName } from './witnesses'
import { HAZARD_WORDS } from '../../../words/facts'

// How an argument brings in a clue: what it says, and what that comes to by now.

/** Past this many, rooms are not listed. */
export const LONGEST_LIST = 10
export const LONGEST_FOUND = 4
const SHORT_NAMES: Record<Kind, string> = { ...HAZARD_WORDS, empty: 'empty room' }
export const BEING: Record<Kind, string> = {
  wumpus: 'hold the Wumpus',
  pit: 'have a rotten floor',
  bats: 'have a van',
  empty: 'be empty',
}

/** How an argument refers to a clue. */
export function clueName(view: ColdView, { source, at, kind }: Clue): string {
  if (source === 'witness') return `${witnessName(view, at!)} in ${at}`
  if (source === 'by-law') return 'the by-law'
  if (source === 'warning') return `the ${SHORT_NAMES[kind]} warning in ${at}`
  return kind === 'wumpus' ? 'where the Wumpus can still be' : `the total of ${SHORT_NAMES[kind]}s`
}

export const clueOf = (view: ColdView, { clue }: Tally): Clue => view.clues[clue - 1]!
export const stillNeeded = ({ count, found }: Tally): number => count - found.length

/** "in 4 or 9" of one thing, and "among 4, 9 and 12" of several. */
const placed = (count: number, rooms: readonly Room[]): string =>
  count === 1 || rooms.length === 1 ? `in ${roomList(rooms, 'or')}` : `among ${roomList(rooms)}`

/** "2 and 3, or 3 and 4". */
export function waysText(ways: readonly Room[][], conjunction = 'or'): string {
  const texts = ways.map((way) => listOf(way))
  const comma = texts.length > 2 ? ';' : ','
  return texts.length < 2
    ? texts.join()
    : `${texts.slice(0, -1).join('; ')}${comma} ${conjunction} ${texts.at(-1)}`
}

/** "at least ", if that is all that the clue gives. */
export const atBound = ({ is }: Tally): string => (is === 'least' || is === 'most' ? `at ${is} ` : '')

export const oddOrEven = (count: number): string => (count % 2 === 0 ? 'even' : 'odd')

/** A clue in its own terms, as a sentence with no full stop. */
export function saidBy(view: ColdView, tally: Tally): string {
  const clue = clueOf(view, tally)
  const { source, form, kind, count = 0, rooms, other } = clue
  if (source === 'total')
    return kind === 'wumpus' ? 'There is one Wumpus' : `The district has ${amountOf(count, kind)} in all`
  if (source === 'by-law')
    return `By the by-law, ${tally.at ? clueClause(view, clue) : `the block ${tally.rooms.join('–')} has at least ${amountOf(1, kind)}`}`
  const name = `${capitalised(clueName(view, clue))}${tally.cop === 'honest' ? ', being honest,' : ''}`
  if (form === 'habit') return `${name} says that ${clueClause(view, clue)}`
  if (kind === 'wumpus') {
    const said =
      count > 0
        ? `puts the Wumpus ${rooms.length > LONGEST_LIST || clue.about === 'nearer' ? clueClause(view, clue, false).replace('the Wumpus is ', '') : placed(1, rooms)}`
        : `rules the Wumpus out of ${roomList(rooms)}`
    const truth = `the Wumpus is in ${tally.count > 0 ? 'one' : 'none'} of those`
    return `${name} ${said}${tally.cop === 'bought' ? `. Being bought, he lies, so ${truth}` : ''}`
  }
  // Its rooms are lit beside it, so only a comparison names them here.
  const counted = other
    ? clueClause(view, clue)
    : isCount(clue)
      ? amountOf(count, kind)
      : formOf(clue)
          .meaning(clue, () => '')
          .replace(/^exactly |,? $/g, '')
  return `${name} counts ${counted}${tally.cop === 'bought' ? `. Being bought, he lies, so ${formOf(clue).denied}` : ''}`
}

/** The least that a side of a comparison has, or the most. */
function sideText({ kind, found, open }: Side, bound: Tally['is'], where: string): string {
  const places = [...found, ...open]
  if (bound === 'least') return `${where ? `On ${where}, ` : 'There, '}${roomsThat(found, kind, true)}`
  return places.length > 0
    ? `Only ${roomList(places)} can ${BEING[kind]}${where && ` on ${where}`}`
    : `No room can ${BEING[kind]}${where && ` on ${where}`}`
}

/** What the clue says, and the count that an argument takes from it, as sentences with no last full stop. */
export function claimOf(view: ColdView, tally: Tally): string {
  const clue = clueOf(view, tally)
  const { is, at, against, kind, count } = tally
  const said = saidBy(view, tally)
  const amount = count > 0 ? `${atBound(tally)}${amountOf(count, kind)}` : `no ${NOUNS[kind]}`
  if (at) {
    const holder = clue.form === 'habit' ? 'him' : `a ${NOUNS[kind]}`
    return is ? `${said}. With ${holder} in ${at}, that means ${amount}` : said
  }
  if (!against) return tally.cop === 'bought' && clue.form?.startsWith('at-') ? `${said}: ${amount}` : said
  const twoPlaces = clue.rooms.join() !== clue.other!.rooms.join()
  const [own, other] = !twoPlaces
    ? ['', '']
    : (is === 'least') === (tally.cop !== 'bought')
      ? [`the first ${clue.about}`, `the second ${clue.about}`]
      : [`the second ${clue.about}`, `the first ${clue.about}`]
  const common =
    twoPlaces && kind === against.kind ? clue.rooms.filter((room) => clue.other!.rooms.includes(room)) : []
  const aside =
    common.length > 0
      ? ` Leave out ${roomList(common)}, which ${common.length > 1 ? 'are' : 'is'} on both.`
      : ''
  const ground =
    is === 'least' && against.found.length === 0 ? 'That' : `${sideText(against, is, other)}, so that`
  return `${said}.${aside} ${ground} ${is === 'least' ? 'takes' : 'allows'} ${amount}${own && ` on ${own}`}`
}

/** The claim, and what it comes to for the rooms that are still open. */
export function standingOf(view: ColdView, tally: Tally): string {
  const { kind, rooms, found, open, ways, is, at } = tally
  const claim = claimOf(view, tally)
  const needed = stillNeeded(tally)
  const { form } = clueOf(view, tally)
  if (ways) return `${claim}. They can only be ${waysText(ways)}.`
  if (!is) return `${claim}${at ? `, and that goes for ${at}` : ` among ${roomList(rooms)}`}.`
  if (kind === 'wumpus')
    return open.length === rooms.length && clueOf(view, tally).about !== 'nearer'
      ? `${claim}.`
      : `${claim}. He can now only be ${placed(1, open)}.`
  if (form === 'odd' || form === 'even') {
    const besides = found.length > 0 ? `Besides ${roomList(found)}, that` : 'That'
    const left =
      is === 'parity'
        ? `an ${oddOrEven(tally.count + found.length)} number`
        : `${atBound(tally)}${numberWord(needed)}`
    return is === 'parity' && found.length === 0
      ? `${claim}, ${open.length < rooms.length ? 'which can only be ' : ''}among ${roomList(open)}.`
      : `${claim}. ${besides} means ${left} among ${roomList(open)}.`
  }
  if (tally.count === 0) return `${claim} among ${roomList(rooms)}.`
  const more = `${atBound(tally)}${numberWord(needed)}`
  if (found.length > LONGEST_FOUND)
    return `${claim}. With ${numberWord(found.length)} accounted for, that leaves ${more} ${placed(needed, open)}.`
  if (found.length > 0) return `${claim}: ${roomList(found)}, and ${more} more ${placed(needed, open)}.`
  return open.length === rooms.length && !tally.against
    ? `${claim}${form === 'together' || form === 'apart' ? ',' : ''} ${placed(needed, open)}.`
    : `${claim}, which can only be ${placed(needed, open)}.`
}
