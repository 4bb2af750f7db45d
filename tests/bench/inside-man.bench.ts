import {
  alwaysLies,
  bestLying,
  careful,
  counting,
  dealsOf,
  neverLies,
  sharesOf,
  wary,
} from '../simulation/inside-man-bouts'
import { botsMatch, repeatsAt } from '../support/inside-man-evening'
import type { Figure } from './figure'

const MATCHES = 4000
const SEARCHED = 5000

/** The numbers were tuned on other seeds, and the search has seeds of its own. */
export async function* measure(): AsyncGenerator<Figure> {
  for (const seats of [4, 5, 6, 7, 8]) {
    const deals = dealsOf('bench', MATCHES, seats)
    const percent = (name: string, share: number, rest: Partial<Figure> = {}): Figure => {
      return { name: `${seats} seats: ${name}`, value: 100 * share, unit: '%', ...rest }
    }
    const searched = bestLying(dealsOf('search', SEARCHED, seats))
    const [best, always, never, once] = [searched, alwaysLies, neverLies, careful].map((lying) =>
      sharesOf(deals, wary, lying),
    )
    yield percent(
      'a wary squad wins against the best way of lying',
      Math.min(best.wins, always.wins, once.wins),
      {
        atLeast: 40,
        atMost: 60,
        note: `${MATCHES} matches a figure`,
      },
    )
    yield percent('a counting squad wins against constant lies', sharesOf(deals, counting, alwaysLies).wins, {
      atMost: 40,
    })
    yield percent('a wary squad wins against constant lies', always.wins, { atLeast: 60 })
    yield percent('a wary squad wins if nobody lies', never.wins, { atLeast: 80 })
    yield percent('one who lies once is named', once.named, { atLeast: 40, atMost: 70 })
    yield percent('the best liar is named', best.named)
    yield percent('the same, when the match hangs on the name', best.namedWhenItHangs)
    yield percent('matches against him with a night that counting cannot settle', best.argued)
    const endings = Array.from({ length: 1000 }, (_, bout) => botsMatch(`bots ${bout}`, seats).ending)
    yield percent(
      'the squad wins among the game’s own bots',
      endings.filter(({ side }) => side === 'squad').length / 1000,
    )
  }
  const evenings = Array.from({ length: 50 }, (_, table) => repeatsAt(`table ${table}`, 6))
  for (const [place, { kind }] of evenings[0].entries()) {
    const share = evenings.reduce((sum, evening) => sum + evening[place].share, 0) / evenings.length
    yield { name: `${kind} repeated in ten matches of six seats`, value: 100 * share, unit: '%', atMost: 15 }
  }
  for (const seats of [4, 8]) {
    const shares = evenings.map(
      (_, table) => repeatsAt(`table ${table}`, seats).find(({ kind }) => kind === 'informants').share,
    )
    const value = (100 * shares.reduce((sum, share) => sum + share)) / shares.length
    yield { name: `informants repeated in ten matches of ${seats} seats`, value, unit: '%' }
  }
}
