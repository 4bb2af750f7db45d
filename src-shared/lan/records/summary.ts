import { tableOf } from '../../base/tables'
import type { MatchSummary } from '../match-record'
import { OUTCOMES, type About } from '../terms'

const RECENT_MATCHES = 20

/** Each game that has been played, and each role in it. The matches come latest first. */
export function matchStatisticsOf(matches: readonly MatchSummary[], games: readonly About[]) {
  const titleOf = (game: string) => games.find(({ jsonName }) => jsonName === game)?.title ?? game
  const parts = new Map(matches.map(({ game, role }) => [`${game} ${role}`, { game, role }]))
  return {
    matches: [...parts.keys()].sort().map((key) => {
      const { game, role } = parts.get(key)!
      const own = matches.filter((match) => match.game === game && match.role === role)
      const results = tableOf(OUTCOMES, (result) => own.filter((match) => match.result === result).length)
      const kills = own.some((match) => match.kills !== undefined)
        ? own.reduce((total, match) => total + (match.kills ?? 0), 0)
        : null
      return { title: titleOf(game), role, ...results, kills }
    }),
    recentMatches: matches
      .slice(0, RECENT_MATCHES)
      .map((match) => ({ ...match, title: titleOf(match.game) })),
  }
}

export type MatchStatistics = ReturnType<typeof matchStatisticsOf>
