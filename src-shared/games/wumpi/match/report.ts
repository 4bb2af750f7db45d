import type { MatchSummary } from '../../../lan/records/summary'
import type { ClassicHistory } from '../../../lan/peers/match-history'
import type { Match } from './match'
import type { Player } from './player'

/** Null while the player's own part is undecided, and for a match that never began for them. */
export function summaryOf(now: number, match: Match): MatchSummary | null {
  const { seats, settled } = match
  const own = match.own!
  const ending = own.ending?.body
  if (match.clock(now) < 0 || (ending?.cause === 'left' && ending.clock === 0)) return null
  if (!settled && !ending?.cause) return null
  const winner = settled ? match.result!.winner : undefined
  const won = match.result?.final ? 'won' : 'walkover'
  const bots = seats.filter((seat) => seat.bot).length
  return {
    id: match.id,
    seat: own.index,
    ended: now,
    species: own.species,
    result: winner === own ? won : winner === null ? 'drawn' : 'lost',
    cause: winner === own ? null : (ending?.cause ?? null),
    kills: seats.filter((seat) => seat.ending?.body.killers.includes(own.index)).length,
    people: seats.length - bots - 1,
    bots,
    seconds: Math.round((ending?.clock ?? match.clock(now)) / 1000),
  }
}

export const historyOf = ({ start, seats, attacks }: Match, player: Player | null): ClassicHistory => ({
  game: 'classic',
  pace: start.body.pace,
  sightings: seats.map(({ sightings }) => [...sightings.all]),
  attacks,
  endings: seats.map(({ ending }) => {
    if (!ending) return null
    const { clock, room, cause, killers, ledger } = ending.body
    return { at: clock, room, cause, killers, ledger }
  }),
  hazards: player?.individual.hazards ?? null,
})
