import { seatLines } from '@shared/lan/story/listings'
import type { StoryLine } from '@shared/words/story-line'
import type { LanView } from '@shared/lan/lan-view'
import type { LanState, MatchEvents } from '@shared/lan/session/match-state'
import { style, wrap } from '../../print/style'
import { networkText } from './listings'
import { MATCH_KINDS } from '@shared/games'
import { kindNamed } from '@shared/lan/kind/match-kind'

const TONES: Record<StoryLine['tone'], (text: string) => string> = {
  opening: style.bold,
  action: style.plain,
  warning: style.lamplight,
  danger: style.danger,
  victory: style.victory,
  aside: style.dim,
}

/** Says what has changed, unasked. */
export class Reporter {
  private readonly said = new Map<string, string>()
  private seats: string[] = []
  private tables = new Set<string>()

  report({ view, network }: LanState, { news, refusal }: MatchEvents, story: readonly StoryLine[]): string[] {
    const { match } = view
    const bulletin = match?.id
      ? kindNamed(MATCH_KINDS, match.game).story.bulletin(news, { ...view, match })
      : []
    const between = match?.phase === 'seating' || match?.phase === 'over'
    return [
      ...this.ifNew('network', networkText(network)),
      ...story.map(({ tone, text }) => TONES[tone](wrap(text))),
      ...(refusal ? [wrap(refusal.message)] : []),
      ...bulletin.map((line) => style.bold(wrap(line))),
      ...this.changedSeats(between ? seatLines(view) : []),
      ...this.ifNew('next', nextStep(view)).map(style.dim),
      ...this.newTables(view),
    ]
  }

  private ifNew(topic: string, text: string): string[] {
    const repeated = this.said.get(topic) === text
    this.said.set(topic, text)
    return repeated || text === '' ? [] : [text]
  }

  /** The whole table on arriving or when somebody leaves, and otherwise only the lines that differ. */
  private changedSeats(lines: string[]): string[] {
    const before = this.seats
    this.seats = lines
    return lines.length < before.length ? lines : lines.filter((line, index) => line !== before[index])
  }

  private newTables({ tables, match }: LanView): string[] {
    const known = this.tables
    this.tables = new Set(tables.map(({ id }) => id))
    if (match) return []
    return tables.flatMap(({ id, opener, title, phase }, index) => {
      const verb = phase === 'seating' || phase === 'over' ? 'sit' : 'watch'
      return known.has(id)
        ? []
        : wrap(`${opener} has a table for ${title.toLowerCase()}. Type "${verb} ${index + 1}".`)
    })
  }
}

function nextStep({ id, match }: LanView): string {
  if (!match?.seated || match.players.find((player) => player.id === id)?.ready) return ''
  if (match.phase === 'over') return 'Type "again" for a rematch, or "leave".'
  if (match.phase !== 'seating') return ''
  return `Type "ready" when you are${match.opener ? ', "bot" to add a bot, or "start"' : ''}.`
}
