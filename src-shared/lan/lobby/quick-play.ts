import type { MatchKind } from '../kind/match-kind'
import { isRunning } from '../lan-view'
import type { Roster } from './roster'
import { isFull, tablesOn, type Table } from './tables'

// Everyone prefers the same table, the fullest with a free seat, so a crowd fills one table after another.

const preference = (a: Table, b: Table) => b.claims.length - a.claims.length || (a.id < b.id ? -1 : 1)

function openTables(roster: Roster, kind: MatchKind): Table[] {
  const open = (table: Table) =>
    table.offer.kind === kind &&
    !table.outOfContact &&
    table.state.standing !== 'away' &&
    !table.hosting.practice &&
    !isRunning(table.hosting.phase) &&
    !isFull(table)
  return [...tablesOn(roster).values()].filter(open).sort(preference)
}

/** Where Quick play sits down, if anywhere. */
export const freeTable = (roster: Roster, kind: MatchKind, except?: string): Table | undefined =>
  openTables(roster, kind).find((table) => table.id !== except)

const isLonely = (table: Table) =>
  table.state.place!.quick && table.claims.length === 1 && table.hosting.phase === 'seating'

/**
 * Where someone seated by Quick play should move to. Tables opened at the same moment fold into one
 * another, and a full table gives up its last comer so that nobody is left to sit alone.
 */
export function betterTable(roster: Roster, id: string, at: string): Table | undefined {
  const own = tablesOn(roster).get(at)
  if (own?.hosting.phase !== 'seating') return undefined
  const [first, second] = openTables(roster, own.offer.kind)
  if (own.host === id) return isLonely(own) && first !== own ? first : undefined
  const lastComer = isFull(own) && own.hosting.seats.at(-1)!.id === id
  const spare = lastComer && [...tablesOn(roster).values()].filter(canSpare).sort(preference)[0] === own
  return spare && first && !second && isLonely(first) ? first : undefined

  function canSpare(table: Table): boolean {
    const last = roster.stateOf(table.hosting.seats.at(-1)!.id)
    return (
      table.offer.kind === own!.offer.kind &&
      isFull(table) &&
      table.hosting.phase === 'seating' &&
      last?.place?.quick === true
    )
  }
}
