import type { MatchKind } from '../kind/match-kind'
import { MOST_SEATS } from '../terms'
import { decode } from '../wire/bytes'
import type { Hosting, PeerState } from '../wire/messages'
import type { Roster } from './roster'

/** What a table plays. Its kind never changes, so one who could sit down can play. */
export interface Offer {
  readonly kind: MatchKind
  readonly terms: object
  readonly firstTo: number | null
}

/** A table as the roster shows it. */
export interface Table {
  id: string
  host: string
  state: PeerState
  hosting: Hosting
  offer: Offer
  outOfContact: boolean
  /** Those who say that they sit there, whether or not the host has answered yet. */
  claims: string[]
  /** The seats that the host has given. Neither this nor `claims` counts a bot that would give way. */
  taken: number
}

export const isFull = (table: Table): boolean => Math.max(table.claims.length, table.taken) >= MOST_SEATS

/** Should two peers host one table, as after a partition, the first opener has it, or else the lower id. */
export const outranks = (a: string, b: string, table: string): boolean =>
  table.startsWith(a) || (!table.startsWith(b) && a < b)

/** Null for a game that this copy does not have, or terms that it cannot have. */
export function gameIn(roster: Roster, packed: { game: number; terms: Uint8Array }) {
  const kind = roster.kinds.find(({ code }) => code === packed.game)
  const terms = kind && decode(kind.codecs.terms, packed.terms)
  return terms ? { kind, terms } : null
}

export const isFiller = (roster: Roster, id: string): boolean => roster.stateOf(id)?.standing === 'filler'

const known = new WeakMap<Roster, { revision: number; tables: Map<string, Table> }>()

export function tablesOn(roster: Roster): ReadonlyMap<string, Table> {
  const last = known.get(roster)
  if (last?.revision === roster.revision) return last.tables
  const tables = new Map<string, Table>()
  for (const { id: host, state, outOfContact } of roster.all()) {
    if (!state?.hosting) continue
    const { hosting } = state
    const id = state.place!.table
    const [rival, game] = [tables.get(id), gameIn(roster, hosting)]
    if (!game || (rival && outranks(rival.host, host, id))) continue
    const offer = { ...game, firstTo: hosting.firstTo }
    const taken = hosting.seats.filter((seat) => !isFiller(roster, seat.id)).length
    tables.set(id, { id, host, state, hosting, offer, outOfContact, claims: [], taken })
  }
  for (const { id, state } of roster.all()) {
    if (state?.place?.seated && state.standing !== 'filler') tables.get(state.place.table)?.claims.push(id)
  }
  known.set(roster, { revision: roster.revision, tables })
  return tables
}

export function sitsAt(roster: Roster, id: string, table: string): boolean {
  const place = roster.stateOf(id)?.place
  return place?.table === table && place.seated
}

/** One who is away holds up only a game for a room, and only while the opener is there to start without them. */
export function isAwaited(roster: Roster, id: string, opener: string, { kind }: Offer): boolean {
  const isAway = (peer: string) => roster.stateOf(peer)?.standing === 'away'
  return !isAway(id) || (!!kind.forARoom && !isAway(opener))
}
