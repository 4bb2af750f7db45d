import { fateText, PHASE_TITLES, roleText, statusText } from '@shared/narrative/match/facts'
import { matchInstructions } from '@shared/narrative/match/instructions'
import { obituaryOf } from '@shared/narrative/match/obituaries'
import { LAN_COMMANDS } from '@shared/narrative/match/typed-line'
import type { NetworkStatus } from '@shared/network/status'
import type { LanView, MatchView, PlayerView } from '@shared/protocol/lan-view'
import { counted, listOf } from '@shared/text'
import { style, wrap } from '../style'

export function helpText(): string {
  const width = Math.max(...LAN_COMMANDS.map(([typed]) => typed.length)) + 2
  return LAN_COMMANDS.map(([typed, meaning]) => `  ${style.lamplight(typed.padEnd(width))}${meaning}`).join(
    '\n',
  )
}

export function instructionsText({ match }: LanView): string {
  const { title, credit, sections } = matchInstructions(match?.pace)
  const parts = sections.map(({ heading, text }) => `${style.lamplight(heading)}\n${wrap(text)}`)
  return [wrap(`${title}. ${credit}`), ...parts].join('\n\n')
}

export function networkText({ message, addresses, private: hidden }: NetworkStatus): string {
  const game = hidden ? 'a private game' : 'players'
  return wrap(
    message ?? `Looking for ${game}. A friend who cannot see you can type "connect ${addresses[0]}".`,
  )
}

export function rosterText({ roster }: LanView): string {
  if (roster.length === 0)
    return wrap('Nobody else is here. Type "practice" to play bots, or "doctor" to see why.')
  return roster
    .map((entry) => `  ${style.bold(entry.label)}: ${roleText(entry)}, ${statusText(entry)}`)
    .join('\n')
}

export function tablesText({ tables }: LanView): string {
  if (tables.length === 0) return 'No table is open. Type "open" or "quick".'
  return tables
    .map(
      ({ opener, seated, pace, phase }, index) =>
        `  Table ${index + 1}, opened by ${opener}: ${seated} seated, ${pace} pace. ${PHASE_TITLES[phase]}.`,
    )
    .join('\n')
}

export function seatsText(match: MatchView, ownId: string): string {
  const standing = (player: PlayerView) => {
    const readiness = player.ready ? 'ready' : 'not ready'
    if (match.phase === 'seating' || !player.inMatch) return [readiness]
    if (match.phase !== 'over') return [fateText(player, match)]
    return [fateText(player, match), counted(player.score, 'win'), player.atTable ? readiness : 'gone']
  }
  const seats = match.players.map((player, index) => {
    const name = player.id === ownId ? `${player.label} (you)` : player.label
    return `  ${index + 1}. ${name}: ${[roleText(player), ...standing(player)].join(', ')}`
  })
  return [`At the table, ${match.pace} pace:`, ...seats].join('\n')
}

export function obituariesText(match: MatchView): string {
  const notices = match.players.flatMap((player) => obituaryOf(player, match) ?? [])
  return [style.lamplight('Obituaries'), ...notices.map(({ name, text }) => wrap(`${name}, ${text}`))].join(
    '\n',
  )
}

/** What a player needs at a glance, since it changes too often to print. */
export function promptText({ match }: LanView): string {
  if (match?.phase !== 'playing' || !match.me?.alive) return '> '
  const { room, exits, energy } = match.me
  return `Room ${room}, exits ${listOf(exits)}, energy ${energy} > `
}
