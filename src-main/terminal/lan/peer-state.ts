import { MATCH_KINDS } from '@shared/games'
import { kindNamed } from '@shared/lan/kind/match-kind'
import type { MatchView } from '@shared/lan/lan-view'
import type { LanState } from '@shared/lan/session/match-state'

// The names here are the manual's. Every game has each of its fields, though only some have a use for it.

const gameOf = ({ game, terms }: { game: string; terms: object }) => ({
  game: kindNamed(MATCH_KINDS, game).jsonName,
  pace: 'pace' in terms ? terms.pace : 'normal',
})

/** What `peer` prints. It leaves out the running clocks, so that it changes only when something happens. */
export function peerState({ view, network }: LanState) {
  const { id, label, species, roster, match } = view
  const tables = view.tables.map(({ id, opener, phase, seated, ...offer }) => ({
    id,
    ...gameOf(offer),
    opener,
    phase,
    seated,
  }))
  return { id, label, species, roster, tables, match: match && matchState(match), network }
}

function matchState(match: MatchView) {
  const { table, id, phase, firstTo, opener, result } = match
  const { json } = kindNamed(MATCH_KINDS, match.game)
  const own = { dawn: false, me: null, ledger: null, ...json.match(match) }
  const players = match.players.map((player) => {
    const { id, label, species, bot, ready, score, contact, inMatch, alive, oneWay, away, piloted } = player
    return {
      ...{ id, label, species, bot, ready, score, contact, inMatch, alive },
      ...{ cause: null, killers: [] as string[], share: 0, room: null, ...json.player?.(player) },
      ...(oneWay && { oneWay }),
      ...(away && { away }),
      ...(piloted && (away || player.gone) && { piloted }),
    }
  })
  // One who has restarted the game is listed once, unless the state names the seat that vanished.
  const named = [result?.winner, ...players.flatMap(({ killers }) => killers)]
  const isBack = (seat: number) => players.some(({ id }) => id === match.players[seat]!.returnedAs)
  return {
    ...{ table, id, ...gameOf(match), phase, ...(firstTo && { firstTo }), opener, ...own },
    players: players.filter(({ id }, seat) => !isBack(seat) || named.includes(id)),
    result,
  }
}

export type PeerState = ReturnType<typeof peerState>
