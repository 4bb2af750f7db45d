import { exitsFrom } from '../district'
import { energyIn } from '../vitals'
import type { OwnView, PlayerView, PlayView } from '../../../lan/lan-view'
import type { Match } from './match'
import { resultOf } from './news'
import type { Player } from './player'
import type { Seat } from './seat'

export function classicView(now: number, match: Match, player: Player | null): PlayView {
  const clock = match.clock(now)
  const begun = match.phase(now) !== 'countdown'
  return {
    ...(!match.result && { pace: match.start.body.pace }),
    dawnMs: begun ? Math.max(0, match.dawnAt - Math.max(0, clock)) : null,
    me: player && begun ? ownView(clock, player, match.own!) : null,
    result: resultOf(match),
    ledger: player && begun ? { ...player.individual.vitals.ledger } : null,
    seats: match.seats.map((seat) => seatView(now, match, seat)),
  }
}

function ownView(clock: number, player: Player, { ending }: Seat): OwnView {
  const { individual, senses, active, striking, killedBy } = player
  const { species, room, vitals, resting, waitUntil, fullWait, held } = individual
  return {
    species,
    room,
    exits: exitsFrom(room),
    energy: vitals.energy,
    alive: !ending?.body.cause,
    senses,
    resting: resting && active,
    striking,
    waitMs: active ? Math.max(0, waitUntil - clock) : 0,
    fullWaitMs: fullWait,
    held,
    ...(killedBy.length > 0 && { killedBy }),
  }
}

function seatView(now: number, match: Match, seat: Seat): Partial<PlayerView> {
  const ending = seat.ending?.body
  return {
    ...(seat.countedOut && { contact: 'counted-out' as const }),
    oneWay: match.isOneWay(seat),
    doubts: match.audit.doubtsAbout(seat),
    alive: ending ? ending.cause === null : !seat.countedOut,
    cause: ending?.cause ?? null,
    killers: ending?.killers.map((killer) => match.seats[killer]!.id) ?? [],
    share: match.audit.shareFrom(seat),
    room: roomShown(now, match, seat),
    energyHistory: match.result ? energyHistory(seat, match.audit.lostBy(seat), match.clock(now)) : null,
  }
}

function roomShown(now: number, match: Match, { sightings, countedOut }: Seat): PlayerView['room'] {
  // One who is counted out may yet come back and play on.
  if (match.result) return countedOut ? null : sightings.last.room
  if (match.own && !match.own.ending) return null
  const then = match.elapsed(now) - match.times.lateView
  return then < match.elapsed(match.learnedAt) ? null : (sightings.at(then)?.room ?? null)
}

function energyHistory(
  { sightings, ending, countedOut }: Seat,
  lost: number,
  stoppedAt: number,
): [number, number][] {
  const end = Math.max(0, Math.min(ending?.body.clock ?? Infinity, stoppedAt))
  const points = sightings.all
    .filter(({ at }) => at === 0 || at < end)
    .map(({ at, energy }): [number, number] => [Math.round(at), energy])
  if (!ending) return countedOut ? points : [...points, [end, sightings.last.energy]]
  const { ledger } = ending.body
  if (lost > 0) points.push([end, lost])
  return [...points, [end, energyIn(ledger)]]
}
