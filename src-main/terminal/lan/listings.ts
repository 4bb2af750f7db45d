import type { NetworkStatus } from '@shared/lan/network/status'
import type { LanView } from '@shared/lan/lan-view'
import type { CommandHelp } from '@shared/words/commands'
import { listOf } from '@shared/base/text'
import { style, wrap } from '../../print/style'
import { MATCH_KINDS } from '@shared/games'
import { kindNamed } from '@shared/lan/kind/match-kind'

export function helpText(commands: readonly CommandHelp[]): string {
  const width = Math.max(...commands.map(({ typed }) => typed.length)) + 2
  return commands
    .map(({ typed, meaning }) => `  ${style.lamplight(typed.padEnd(width))}${meaning}`)
    .join('\n')
}

export function instructionsText({ match }: LanView): string {
  const { story, terms } = match ? kindNamed(MATCH_KINDS, match.game) : MATCH_KINDS[0]!
  const { title, credit, sections } = story.instructions(match?.terms ?? terms.usual)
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

/** What a player needs at a glance, since it changes too often to print. */
export function promptText({ match }: LanView): string {
  return `${match?.id ? kindNamed(MATCH_KINDS, match.game).story.prompt(match) : ''} > `.trimStart()
}
