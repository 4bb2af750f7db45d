import { matchInstructions } from '@shared/games/wumpi/story/instructions'
import { obituaryOf } from '@shared/lan/story/obituaries'
import { turfInstructions } from '@shared/games/turf/story/instructions'
import type { NetworkStatus } from '@shared/lan/network/status'
import type { LanView, MatchView } from '@shared/lan/lan-view'
import type { CommandHelp } from '@shared/words/commands'
import { listOf } from '@shared/base/text'
import { style, wrap } from '../../print/style'

export function helpText(commands: readonly CommandHelp[]): string {
  const width = Math.max(...commands.map(({ typed }) => typed.length)) + 2
  return commands
    .map(({ typed, meaning }) => `  ${style.lamplight(typed.padEnd(width))}${meaning}`)
    .join('\n')
}

export function instructionsText({ match }: LanView): string {
  const { title, credit, sections } = match?.seconds
    ? turfInstructions(match.seconds)
    : matchInstructions(match?.pace)
  const parts = sections.map(({ heading, text }) => `${style.lamplight(heading)}\n${wrap(text)}`)
  return [wrap(`${title}. ${credit}`), ...parts].join('\n\n')
}

export function networkText({ message, addresses, private: hidden }: NetworkStatus): string {
  const game = hidden ? 'a private game' : 'players'
  const [likeliest, ...others] = addresses
  const call = likeliest ? ` A friend who cannot see you can type "connect ${likeliest}".` : ''
  const rest = others.length > 0 ? ` If that fails, try ${listOf(others, 'or')}.` : ''
  return wrap(message ?? `Looking for ${game}.${call}${rest}`)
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
  const shops = match.turf?.own?.intel.shops.filter(({ paid }) => !paid).map((shop) => shop.room)
  const stock = shops ? `shops ${listOf(shops) || 'all paid'}` : `energy ${energy}`
  return `Room ${room}, exits ${listOf(exits)}, ${stock} > `
}
