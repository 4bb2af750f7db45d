import type { Score } from '../../games/turf/terms'
import type { MatchRecord } from './record'
import { boardAt } from './timeline'

/** What a list needs of a recorded match. `score` is null in last one standing. */
export type MatchBrief = Pick<MatchRecord, 'id' | 'game' | 'ended' | 'seats' | 'own' | 'winners'> & {
  score: Score | null
}

export function briefOf(record: MatchRecord): MatchBrief {
  const { id, game, ended, seats, own, winners } = record
  const score = record.game === 'turf' ? boardAt(record, record.length).score : null
  return { id, game, ended, seats, own, winners, score }
}
