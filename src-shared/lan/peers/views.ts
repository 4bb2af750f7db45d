import type { LanView, MatchView, PlayerView, RosterEntry } from '../lan-view'
import { isSeated, type Position } from '../lobby/position'
import type { KnownPeer } from '../lobby/roster'
import { isRunning, sitsAt, tablesOn } from '../lobby/tables'
import type { Peer } from './peer'
import { distinctLabels } from '../wire/label'
import { PROTOCOL_VERSION } from '../wire/packet'

// A view lists what the player may know. Nothing here is made by taking secrets out of a state.

type Labels = ReadonlyMap<string, string>

/** `alias` is another id of the same player's, which is not someone else to list. */
export function viewOf(now: number, peer: Peer, alias: string): LanView {
  const { id, persona, context, seating, matches } = peer
  const others = [...context.roster.all()].filter(
    (other) => other.id !== id && other.id !== alias && (other.state || other.version !== PROTOCOL_VERSION),
  )
  const present = new Map([
    ...others.map((other) => [other.id, other.state?.label ?? strangerLabel(other)] as const),
    [id, persona.label],
  ])
  const seats = matches.current?.match.seats ?? []
  const returns = returnsOf(seats, present)
  const seatLabels = seats
    .filter((seat) => !returns.has(seat.id))
    .map((seat) => [seat.id, seat.label] as const)
  const labels = distinctLabels(new Map([...seatLabels, ...present]))
  for (const [gone, back] of returns) labels.set(gone, labels.get(back)!)
  return {
    id,
    label: labels.get(id)!,
    species: persona.species,
    roster: others.map((other) => entryOf(other, labels)),
    tables: [...tablesOn(context.roster).values()].map(({ id: table, host, state, hosting, terms }) => ({
      id: table,
      game: terms.game,
      opener: labels.get(host) ?? state.label,
      pace: hosting.pace,
      phase: hosting.phase,
      seated: hosting.seats.length,
    })),
    match: seating.position && matchView(now, peer, seating.position, labels, returns),
  }
}

/** For each seat that is no longer heard, the newcomer who has its label: the same player, after a restart. */
function returnsOf(
  seats: readonly Pick<PlayerView, 'id' | 'label' | 'bot'>[],
  present: Labels,
): Map<string, string> {
  const returns = new Map<string, string>()
  for (const seat of seats) {
    if (seat.bot || present.has(seat.id)) continue
    const back = [...present].find(
      ([id, label]) => label === seat.label && !seats.some((other) => other.id === id),
    )
    if (back) returns.set(seat.id, back[0])
  }
  return returns
}

const strangerLabel = ({ version }: KnownPeer) =>
  version > PROTOCOL_VERSION ? 'someone with a newer release' : 'someone with an older release'

function entryOf({ id, state, outOfContact }: KnownPeer, labels: Labels): RosterEntry {
  return {
    id,
    label: labels.get(id)!,
    species: state?.species ?? 'human',
    status: !state ? 'needs-update' : outOfContact ? 'out-of-contact' : state.status,
    table: state?.place?.seated ? state.place.table : null,
    bot: state?.bot ?? null,
    case: state?.case || null,
    ...(state && !state.extras.knowsTurf && { classicOnly: true }),
    ...(state?.status === 'solo' && state.extras.coldCase && { coldCase: state.extras.coldCase }),
    ...(state?.extras.daily && { daily: state.extras.daily }),
  }
}

function matchView(
  now: number,
  peer: Peer,
  position: Position,
  labels: Labels,
  returns: ReadonlyMap<string, string>,
): MatchView {
  const { match } = peer.matches.current ?? {}
  const { seats, ...play } = peer.matches.current?.view(now) ?? { seats: [] }
  const phase = match?.phase(now) ?? 'seating'
  const clock = match?.clock(now) ?? 0
  const seated = position.hosting.seats.map((seat) => seat.id)
  if (isSeated(position) && !seated.includes(peer.id)) seated.push(peer.id)
  const waiting = isRunning(phase) ? [] : seated.filter((id) => !match?.seatOf(id))
  return {
    table: position.table,
    ...position.terms,
    turf: null,
    id: match?.id ?? null,
    phase,
    opener: position.own !== null,
    seated: isSeated(position),
    autopilot: peer.onAutopilot,
    countdownMs: phase === 'countdown' ? -clock : null,
    elapsedMs: Math.max(0, clock),
    dawnMs: null,
    me: null,
    players: [
      ...(match?.seats ?? []).map((seat) => ({
        ...companyView(peer, position, seat.id, labels),
        species: seat.species,
        bot: seat.bot,
        inMatch: true,
        ...seats[seat.index],
        returnedAs: returns.get(seat.id) ?? null,
      })),
      ...waiting.map((id) => ({ ...companyView(peer, position, id, labels), alive: !match })),
    ],
    result: null,
    ledger: null,
    deserted: position.desertedAt !== null,
    ...play,
  }
}

/** Someone at the table, apart from any match. */
function companyView(
  { id: ownId, persona, context, matches }: Peer,
  position: Position,
  id: string,
  labels: Labels,
): PlayerView {
  const other = context.roster.get(id)
  const own = id === ownId
  const who = own ? persona : other?.state
  const atTable = own ? isSeated(position) : sitsAt(context.roster, id, position.table)
  const match = matches.current?.match
  const seat = match?.seatOf(id)
  const ended = seat && ('log' in seat ? seat.log.closed : seat.ending)
  return {
    id,
    label: labels.get(id) ?? 'someone out of earshot',
    species: who?.species ?? 'human',
    bot: who?.bot ?? null,
    inMatch: false,
    atTable,
    ready: own ? position.ready : atTable && other!.state!.place!.ready,
    score: seat ? match!.scoreOf(id) : (position.hosting.seats.find((other) => other.id === id)?.score ?? 0),
    contact: (other?.outOfContact ?? !ended) ? 'out-of-contact' : 'heard',
    oneWay: false,
    returnedAs: null,
    doubts: [],
    alive: true,
    cause: null,
    killers: [],
    share: 0,
    room: null,
    energyHistory: null,
  }
}
