import { listedPlayers } from '@shared/lan/story/listings'
import type { MatchView } from '@shared/lan/lan-view'
import { caveOf } from '@shared/lan/session/match-cave'
import type { LanState } from '@shared/lan/session/match-state'

/** What `peer` prints. It leaves out the running clocks, so that it changes only when something happens. */
export function peerState({ view, network }: LanState) {
  const { id, label, species, roster, tables, match } = view
  return { id, label, species, roster, tables, match: match && matchState(match), network }
}

function matchState(match: MatchView) {
  const { table, id, phase, pace, opener, dawnMs, me, result, ledger } = match
  // Every id that the state names must be among its players.
  const named = [result?.winner, ...match.players.flatMap(({ killers }) => killers)]
  const killedBy = me?.killedBy ?? turfKillings(match)
  const listed = listedPlayers(match)
  const players = match.players.filter((player) => listed.includes(player) || named.includes(player.id))
  return {
    table,
    id,
    game: match.game,
    phase,
    pace,
    ...(match.seconds && { seconds: match.seconds }),
    ...(match.firstTo && { firstTo: match.firstTo }),
    ...(match.game === 'turf' && {
      score: match.turf?.score ?? { human: 0, wumpus: 0 },
      turf: turfState(match),
    }),
    opener,
    dawn: dawnMs === 0,
    me: me && {
      species: me.species,
      room: me.room,
      exits: me.exits,
      energy: me.energy,
      alive: me.alive,
      senses: me.senses,
      resting: me.resting,
      ...(killedBy && { killedBy }),
    },
    players: players.map((player) => ({
      id: player.id,
      label: player.label,
      species: player.species,
      bot: player.bot,
      ready: player.ready,
      score: player.score,
      contact: player.contact,
      inMatch: player.inMatch,
      alive: player.alive,
      cause: player.cause,
      killers: player.killers,
      share: player.share,
      room: player.room,
      ...(player.oneWay && { oneWay: true }),
      ...(player.doubts.length > 0 && { doubts: player.doubts }),
    })),
    result,
    ledger,
  }
}

function turfKillings({ turf, players }: MatchView) {
  const death = turf?.own?.death
  if (!death) return null
  const { killer, way, flight, giveaway } = death
  return [{ killer: players[killer]!.id, way, flight, giveaway }]
}

function turfState(match: MatchView) {
  if (!match.turf) return null
  const { shops, own, tallies } = match.turf
  const idAt = (seat: number) => match.players[seat]!.id
  const intel = own?.intel
  return {
    exits: caveOf(match),
    shops: intel?.shops ?? shops,
    tallies: Object.fromEntries(tallies.map((tally, seat) => [idAt(seat), tally])),
    ...(intel && {
      lead: intel.lead,
      collecting: own.collecting,
      comrades: intel.comrades.map(({ seat, room, smell }) => ({ id: idAt(seat), room, smell })),
      noises: intel.noises.map(({ kind, room, at }) => ({ kind, room, at })),
      tracks: intel.tracks.map(({ to, at }) => ({ to, at })),
      signals: intel.shown.map(({ seat, side, ...signal }) => ({ id: idAt(seat), ...signal })),
    }),
  }
}

export type PeerState = ReturnType<typeof peerState>
