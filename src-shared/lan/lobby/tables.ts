import { MOST_SEATS } from '../terms'
import type { Hosting, PeerState } from '../wire/messages'
import type { Roster } from './roster'
import { termsIn, type Terms } from './terms'

/** A table as the roster shows it. */
export interface Table {
  id: string
  host: string
  state: PeerState
  hosting: Hosting
  terms: Terms
  outOfContact: boolean
  /** Those who say that they sit there, whether or not the host has answered yet. */
  claims: string[]
}

export const isRunning = (phase: Hosting['phase'] | undefined): boolean =>
  phase === 'countdown' || phase === 'playing'

export const isFull = (table: Table): boolean =>
  Math.max(table.claims.length, table.hosting.seats.length) >= MOST_SEATS

/** Should two peers host one table, as after a partition, the first opener has it, or else the lower id. */
export const outranks = (a: string, b: string, table: string): boolean =>
  table.startsWith(a) || (!table.startsWith(b) && a < b)

const known = new WeakMap<Roster, { revision: number; tables: Map<string, Table> }>()

export function tablesOn(roster: Roster): ReadonlyMap<string, Table> {
  const last = known.get(roster)
  if (last?.revision === roster.revision) return last.tables
  const tables = new Map<string, Table>()
  for (const { id: host, state, outOfContact } of roster.all()) {
    if (!state?.hosting) continue
    const id = state.place!.table
    const rival = tables.get(id)
    if (rival && outranks(rival.host, host, id)) continue
    tables.set(id, {
      id,
      host,
      state,
      hosting: state.hosting,
      terms: termsIn(state),
      outOfContact,
      claims: [],
    })
  }
  for (const { id, state } of roster.all()) {
    if (state?.place?.seated) tables.get(state.place.table)?.claims.push(id)
  }
  known.set(roster, { revision: roster.revision, tables })
  return tables
}

export function sitsAt(roster: Roster, id: string, table: string): boolean {
  const place = roster.stateOf(id)?.place
  return place?.table === table && place.seated
}
