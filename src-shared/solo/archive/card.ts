import QuickLRU from 'quick-lru'
import { caseTitle } from '../../words/story-cast'
import { kindNamed, type Card, type CaseKind } from '../case-kind'
import type { Filed } from '../record'

/** Making a title costs more than all else in a search, which runs again as each word is typed. */
const titles = new QuickLRU<string, string>({ maxSize: 20_000 })

function titleOf(code: string): string {
  if (!titles.has(code)) titles.set(code, caseTitle(code))
  return titles.get(code)!
}

/** What a case's card says, in the window and the terminal alike. A search looks at the same words. */
export function cardOf(kinds: readonly CaseKind[], summary: Filed): Card {
  const { code, outcome, dropped, daily, timing, assisted, repeat } = summary
  const own = kindNamed(kinds, summary.kind).card(summary)
  const tags = [
    daily && (timing === 'late' ? `daily ${daily}` : 'daily'),
    assisted && 'assisted',
    repeat && 'repeat',
  ]
  return {
    ...own,
    title: own.title ?? titleOf(code),
    result: outcome ? own.result : dropped ? 'Started over' : 'Still open',
    tags: [...own.tags, ...tags.filter((tag) => typeof tag === 'string')],
  }
}
