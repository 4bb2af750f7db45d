import { counted } from '../../base/text'
import { kindNamed, type MatchKind } from '../kind/match-kind'
import type { LanView, MatchView, PlayerView } from '../lan-view'
import { SPECIES_TITLES } from '../terms'
import { absenceText, claimsText, dailyText, PHASE_TITLES, roleText, statusText } from './facts'

// The answers to `who`, `tables` and `look`.

export function rosterLines({ roster }: LanView, today: string): string[] {
  if (roster.length === 0)
    return ['Nobody else is here. Type "practice" to play bots, or "doctor" to see why.']
  return roster.map((entry) =>
    [
      `  ${entry.label}: ${roleText(SPECIES_TITLES[entry.species], entry.bot)}, ${statusText(entry)}`,
      dailyText(entry, today),
    ]
      .filter(Boolean)
      .join('. '),
  )
}

export function tableLines({ tables }: LanView): string[] {
  if (tables.length === 0) return ['No table is open. Type "open" or "quick".']
  return tables.map(
    ({ opener, seated, title, termsText, phase }, index) =>
      `  Table ${index + 1}, opened by ${opener}: ${seated} seated, ${title.toLowerCase()}, ${termsText}, ${PHASE_TITLES[phase]}.`,
  )
}

/** Each player once: one who has restarted the game and sat down again stands in for the seat that vanished. */
export const listedPlayers = ({ players }: MatchView): PlayerView[] =>
  players.filter(({ returnedAs }) => !players.some(({ id }) => id === returnedAs))

/** "last one standing, fast pace, first to 3". */
const offerText = ({ title, termsText, firstTo }: MatchView): string =>
  `${title.toLowerCase()}, ${termsText}${firstTo ? `, first to ${firstTo}` : ''}`

export function seatLines({ id, match }: LanView): string[] {
  if (!match) return []
  const seats = listedPlayers(match).map((player, index) => {
    const { label, role, bot, fate, claims, score, inMatch, atTable, ready } = player
    const standing = [
      roleText(role, bot),
      fate,
      claims.length > 0 && claimsText(player),
      inMatch && match.phase === 'over' && counted(score, 'win'),
      absenceText(player) ??
        (atTable && (!inMatch || match.phase === 'over') && (ready ? 'ready' : 'not ready')),
    ]
    return `  ${index + 1}. ${player.id === id ? `${label} (you)` : label}: ${standing.filter(Boolean).join(', ')}`
  })
  return [`At the table, ${offerText(match)}:`, ...seats]
}

/** Where the player stands, as a few sentences. */
export function situationText(view: LanView, kinds: readonly MatchKind[]): string {
  const { match } = view
  if (!match) return 'You are not at a table.'
  if (match.phase === 'countdown') return 'The match is about to start.'
  if (match.id) return kindNamed(kinds, match.game).story.situation({ ...view, match })
  return `${match.players.length} seated, ${match.players.filter(({ ready }) => ready).length} ready.`
}
