import { isRunning, type LanView, type MatchView, type PlayerView, type RosterEntry } from '../lan-view'
import type { Position } from '../lobby/seating'
import type { KnownPeer } from '../lobby/roster'
import { isAwaited, sitsAt, tablesOn, type Offer } from '../lobby/tables'
import type { Peer } from './peer'
import { distinctLabels } from '../wire/label'
import { PROTOCOL_VERSION } from '../wire/packet'
import { resultText } from '../story/facts'
import { SPECIES_TITLES } from '../terms'

// A view lists what the player may know. Nothing here is made by taking secrets out of a state.

type Labels = ReadonlyMap<string, string>

/** `alias` is another id of the same player's, which is not someone else to list. */
export function viewOf(now: number, peer: Peer, alias: string): LanView {
  const { id, persona, context, seating, matches } = peer
  const others = [...context.roster.all()].filter(
    (other) =>
      other.id !== id &&
      other.id !== alias &&
      (other.state ? other.state.standing !== 'stage' : other.version !== PROTOCOL_VERSION),
  )
  const present = new Map([
    ...others.map((other) => [other.id, other.state?.label ?? strangerLabel(other)] as const),
    [id, persona.label],
  ])
  const seats = matches.current?.seats ?? []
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
    tables: [...tablesOn(context.roster).values()].map(
      ({ id: table, host, state, hosting, offer, taken }) => ({
        id: table,
        ...gameOnOffer(offer),
        opener: labels.get(host) ?? state.label,
        phase: hosting.phase,
        seated: taken,
      }),
    ),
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

const gameOnOffer = ({ kind, terms }: Omit<Offer, 'firstTo'>) => ({
  game: kind.name,
  title: kind.title,
  terms,
  termsText: kind.terms.text(terms),
})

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
    ...(state?.standing === 'away' && { away: true }),
    ...(state?.grade && { coldCase: { grade: state.grade } }),
    ...(state?.daily && { daily: state.daily }),
  }
}

function matchView(
  now: number,
  peer: Peer,
  position: Position,
  labels: Labels,
  returns: ReadonlyMap<string, string>,
): MatchView {
  const known = peer.matches.current
  const { kind, firstTo } = position.offer
  const { seats = [], ...play } =
    known?.match.view(now, peer.persona.standing === 'stage') ?? (kind.blank.view as { seats?: never })
  const phase = known?.phase(now) ?? 'seating'
  const time = known?.match.time(now) ?? 0
  const seated = position.hosting.seats.map((seat) => seat.id)
  if (position.seated && !seated.includes(peer.id)) seated.push(peer.id)
  const waiting = isRunning(phase) ? [] : seated.filter((id) => !known?.seatOf(id))
  // A copy by spreading that then gains a key is many times slower.
  const company = (id: string) =>
    Object.assign(companyView(now, peer, position, id, labels), kind.blank.player)
  const match: MatchView = {
    table: position.table,
    ...gameOnOffer(isRunning(phase) ? known! : position.offer),
    firstTo,
    id: known?.id ?? null,
    phase,
    opener: position.own !== null,
    seated: position.seated,
    atStake: peer.seating.fighting,
    autopilot: peer.onAutopilot,
    tempo: known?.clock.tempo ?? 1,
    countdownMs: phase === 'countdown' ? -time : null,
    elapsedMs: Math.max(0, time),
    players: [
      ...(known?.seats ?? []).map(({ id, index, species, bot }) => ({
        ...company(id),
        species,
        bot,
        inMatch: true,
        ...seats[index],
        returnedAs: returns.get(id) ?? null,
      })),
      ...waiting.map((id) => ({ ...company(id), alive: !known })),
    ],
    result: known?.resultView ?? null,
    resultText: null,
    outcome: known?.outcome ?? null,
    deserted: position.desertedAt !== null,
    ...play,
  }
  match.resultText = known?.match.result
    ? resultText(known.match.result, match, peer.id, known.kind.story.drawn)
    : null
  for (const player of match.players) {
    // One who walked out of the match may have sat down for the next.
    if (phase === 'over' && player.atTable) player.gone = false
    if (kind.sides) player.role = SPECIES_TITLES[player.species]
    // A mobster's face would suggest a side where there is none.
    else player.species = 'human'
    if (player.inMatch) player.fate = kind.story.fate(player, match)
  }
  return match
}

/** Someone at the table, apart from any game. */
function companyView(now: number, peer: Peer, position: Position, id: string, labels: Labels): PlayerView {
  const { roster } = peer.context
  const other = roster.get(id)
  const own = id === peer.id
  const who = own ? peer.persona : other?.state
  const atTable = own ? position.seated : sitsAt(roster, id, position.table)
  const ready = own ? peer.seating.ready : atTable && other!.state!.place!.ready
  const known = peer.matches.current
  const seat = known?.seatOf(id)
  const { seats, wiped, match } = position.hosting
  const counted = seat && !(wiped && match === known!.id)
  return {
    id,
    label: labels.get(id) ?? 'someone out of earshot',
    species: who?.species ?? 'human',
    bot: who?.bot ?? null,
    inMatch: false,
    atTable,
    ready,
    awaited: atTable && !ready && isAwaited(roster, id, position.host, position.offer),
    score: counted ? known!.scoreOf(seat) : (seats.find((each) => each.id === id)?.score ?? 0),
    contact: (other?.outOfContact ?? !roster.hasDeparted(id)) ? 'out-of-contact' : 'heard',
    oneWay: !!seat && !known!.match.result && known!.contact.isDeaf(now, seat.index),
    away: who?.standing === 'away',
    piloted: own ? peer.onAutopilot : !!other?.state?.piloted,
    gone: !own && other?.state?.place?.table !== position.table,
    returnedAs: null,
    alive: true,
    role: null,
    fate: '',
    claims: [],
  }
}
