import type { Hosting, Place } from '../wire/messages'
import type { Host } from './host'
import type { Offer } from './tables'

// A peer is away from every table (null), or has one of three roles at one. These are all the ways between them:
//
//   away ── open ──▶ host ── standDown ──▶ joiner ── giveUpSeat ──▶ watcher
//   away ── join ──▶ joiner or watcher     joiner ◀── takeSeat ──── watcher
//   any ── leaving ──▶ away                joiner ── takeOver ──▶ host

interface AtTable extends Readonly<Omit<Place, 'seated'>> {
  /** What the host last announced. */
  readonly hosting: Hosting
  readonly offer: Offer
  /** Whether the host had given this peer a seat when last heard. */
  readonly granted: boolean
  /** Since when the table has had nobody to host it. */
  readonly desertedAt: number | null
}

export type AsHost = AtTable & { readonly role: 'host'; readonly own: Host }
type AsJoiner = AtTable & { readonly role: 'joiner'; readonly own: null }
type AsWatcher = AtTable & { readonly role: 'watcher'; readonly own: null }
export type Position = AsHost | AsJoiner | AsWatcher

export interface Destination {
  id: string
  host: string
  hosting: Hosting
  offer: Offer
}

export const isSeated = (position: Position | null): boolean =>
  position !== null && position.role !== 'watcher'

export function placeOf(position: Position): Place {
  const { table, host, ready, quick, wants } = position
  return { table, host, seated: isSeated(position), ready, quick, wants }
}

const arrive = ({ id: table, host, hosting, offer }: Destination, quick: boolean): AtTable => ({
  table,
  host,
  hosting,
  offer,
  quick,
  ready: false,
  wants: null,
  granted: false,
  desertedAt: null,
})

export const open = (table: Destination, own: Host, quick: boolean): AsHost => ({
  ...arrive(table, quick),
  role: 'host',
  own,
})

export const join = (table: Destination, role: 'joiner' | 'watcher', quick: boolean): Position => ({
  ...arrive(table, quick),
  role,
  own: null,
})

export const takeSeat = (from: AsWatcher): AsJoiner => ({ ...from, role: 'joiner' })

export const giveUpSeat = (from: AsJoiner): AsWatcher => ({
  ...from,
  role: 'watcher',
  ready: false,
  quick: false,
})

export const takeOver = (from: AsJoiner, id: string, own: Host): AsHost => ({
  ...from,
  role: 'host',
  own,
  host: id,
  desertedAt: null,
})

/** Another peer has the better right to the table. */
export const standDown = (from: AsHost): AsJoiner => ({ ...from, role: 'joiner', own: null })

// These keep the role.

export const hearHost = <P extends Position>(
  from: P,
  { host, hosting, offer }: Omit<Destination, 'id'>,
): P => ({
  ...from,
  host,
  hosting,
  offer,
  desertedAt: null,
})

export const loseHost = <P extends Position>(from: P, now: number): P => ({
  ...from,
  desertedAt: from.desertedAt ?? now,
})

export const awaitMatch = <P extends Position>(from: P, granted: boolean, wants: string | null): P => ({
  ...from,
  granted,
  wants,
})

export const sayReady = <P extends Position>(from: P, ready: boolean): P => ({
  ...from,
  ready: ready && isSeated(from),
})

export const beginMatch = <P extends Position>(from: P): P => ({
  ...from,
  ready: false,
  quick: false,
  wants: null,
})
