import { tableOf } from '../../base/tables'
import { SPECIES, type DeathCause, type Species } from '../terms'

const RECENT_MATCHES = 20

export const MATCH_RESULTS = ['won', 'walkover', 'lost', 'drawn'] as const

export interface MatchSummary {
  id: string
  /** A later summary with the same id and seat corrects an earlier one. */
  seat?: number
  /** Left out for last one standing. */
  game?: 'turf'
  ended: number
  species: Species
  /** A walkover is a win over somebody who vanished. */
  result: (typeof MATCH_RESULTS)[number]
  cause: DeathCause | null
  kills: number
  /** Other people and bots at the table. */
  people: number
  bots: number
  seconds: number
}

/** The matches come latest first. */
export const matchStatisticsOf = (matches: readonly MatchSummary[]) => ({
  matches: tableOf(SPECIES, (species) => {
    const own = matches.filter((match) => match.species === species)
    const results = tableOf(MATCH_RESULTS, (result) => own.filter((match) => match.result === result).length)
    return { ...results, kills: own.reduce((total, { kills }) => total + kills, 0) }
  }),
  recentMatches: matches.slice(0, RECENT_MATCHES),
})
export type MatchStatistics = ReturnType<typeof matchStatisticsOf>
