import { exitsFrom } from '../district'
import { energyIn } from '../vitals'
import { CLAIMS } from '../../../chase/story/facts'
import { NO_NOTES, type OwnWumpiView, type WumpiPlayer } from '../view'
import type { WumpiState } from './state'
import type { Player } from './player'
import type { Seat } from './seat'

export function wumpiView(now: number, match: WumpiState, player: Player | null, stage: boolean) {
  const clock = match.clock(now)
  const begun = clock >= 0 || !!match.result
  return {
    dawnMs: begun ? Math.max(0, match.dawnAt - Math.max(0, clock)) : null,
    me: player && begun ? ownView(clock, player, match.own!) : null,
    ledger: player && begun ? { ...player.individual.vitals.ledger } : null,
    notes: player?.notes ?? NO_NOTES,
    seats: match.seats.map((seat) => seatView(now, match, seat, stage && !match.settled)),
  }
}

function ownView(clock: number, player: Player, { ending }: Seat): OwnWumpiView {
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

function seatView(now: number, match: WumpiState, seat: Seat, hidden: boolean): Partial<WumpiPlayer> {
  const doubts = match.audit.doubtsAbout(seat)
  const ending = seat.ending?.body
  return {
    ...(seat.countedOut && { contact: 'counted-out', oneWay: match.setup.contact.isDeaf(now, seat.index) }),
    doubts,
    claims: doubts.map((doubt) => CLAIMS[doubt]),
    diedAt: ending?.cause ? ending.clock : null,
    alive: ending ? ending.cause === null : !seat.countedOut,
    cause: ending?.cause ?? null,
    killers: ending?.killers.map((killer) => match.seats[killer]!.id) ?? [],
    share: match.audit.shareFrom(seat),
    room: hidden ? null : roomShown(now, match, seat),
    energyHistory:
      match.result && !hidden ? energyHistory(seat, match.audit.lostBy(seat), match.clock(now)) : null,
  }
}

function roomShown(now: number, match: WumpiState, { sightings, countedOut }: Seat): WumpiPlayer['room'] {
  // One who is counted out may yet come back and play on.
  if (match.result) return countedOut ? null : sightings.last.room
  if (match.own && !match.own.ending) return null
  const then = match.elapsed(now) - match.times.lateView
  return then < match.elapsed(match.setup.learnedAt) ? null : (sightings.at(then)?.room ?? null)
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
