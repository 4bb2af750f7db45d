import type { Cave, Room } from '../../cave/cave'
import type { LanView, MatchView, PlayerView } from '../lan-view'
import type { Trail } from '../session/match-trail'
import { counted } from '../../base/text'
import { HAZARD_NAMES, mapLines, MARK_NAMES } from '../../words/facts'
import { clockText, dailyText, doubtText, fateText, PHASE_TITLES, roleText, statusText } from './facts'
import { GAME_TITLES } from '../../games/turf/story/facts'

// The answers to `map`, `who`, `tables` and `look`.

/** What the map shows of a room, for those who do not see the map. */
function remarksOn(room: Room, { visited, marks }: Trail): string {
  const mark = marks[room]
  const remarks = [
    ...(visited[room]
      ? ['visited', ...visited[room].map((hazard) => `${HAZARD_NAMES[hazard]} next door`)]
      : []),
    ...(mark ? [`marked ${mark === 'safe' ? '' : 'for '}${MARK_NAMES[mark]}`] : []),
  ]
  return remarks.map((remark) => `; ${remark}`).join('')
}

export const districtLines = (cave: Cave, trail: Trail): string[] =>
  mapLines(cave).map((alleys, index) => alleys + remarksOn(index + 1, trail))

export function rosterLines({ roster }: LanView, today: string): string[] {
  if (roster.length === 0)
    return ['Nobody else is here. Type "practice" to play bots, or "doctor" to see why.']
  return roster.map((entry) =>
    [
      `  ${entry.label}: ${roleText(entry)}, ${statusText(entry)}`,
      entry.classicOnly && !entry.bot && 'Their release has no turf war',
      dailyText(entry, today),
    ]
      .filter(Boolean)
      .join('. '),
  )
}

export function tableLines({ tables }: LanView): string[] {
  if (tables.length === 0) return ['No table is open. Type "open" or "quick".']
  return tables.map(
    ({ opener, seated, game, pace, phase }, index) =>
      `  Table ${index + 1}, opened by ${opener}: ${seated} seated, ${game === 'turf' ? GAME_TITLES.turf : `${pace} pace`}, ${PHASE_TITLES[phase]}.`,
  )
}

/** Each player once: one who has restarted the game and sat down again stands in for the seat that vanished. */
export const listedPlayers = ({ players }: MatchView): PlayerView[] =>
  players.filter(({ returnedAs }) => !players.some(({ id }) => id === returnedAs))

export function seatLines({ id, match }: LanView): string[] {
  if (!match) return []
  const standing = (player: PlayerView) => {
    const readiness = player.ready ? 'ready' : 'not ready'
    if (match.phase === 'seating' || !player.inMatch) return [readiness]
    const fate = [fateText(player, match), ...(player.doubts.length > 0 ? [doubtText(player)] : [])]
    return match.phase === 'over'
      ? [...fate, counted(player.score, 'win'), player.atTable ? readiness : 'gone']
      : fate
  }
  const seats = listedPlayers(match).map((player, index) => {
    const name = player.id === id ? `${player.label} (you)` : player.label
    return `  ${index + 1}. ${name}: ${[roleText(player), ...standing(player)].join(', ')}`
  })
  const terms = match.seconds ? `a turf war of ${clockText(1000 * match.seconds)}` : `${match.pace} pace`
  return [`At the table, ${terms}${match.firstTo ? `, first to ${match.firstTo}` : ''}:`, ...seats]
}
