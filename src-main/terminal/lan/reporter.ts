import type { LanState } from '@shared/ipc'
import { situationText } from '@shared/narrative/match/facts'
import { MatchNarrator } from '@shared/narrative/match/narrator'
import type { StoryLine } from '@shared/narrative/story-line'
import type { LanNews, LanView } from '@shared/protocol/lan-view'
import { style, wrap } from '../style'
import { networkText, obituariesText, seatsText } from './listings'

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
  private readonly narrator = new MatchNarrator()
  private readonly said = new Map<string, string>()
  private seats: string[] = []
  private tables = new Set<string>()

  report({ view, network }: LanState, news: readonly LanNews[]): string[] {
    const { match } = view
    const arrived = news.some(({ type }) => type === 'started' || type === 'moved' || type === 'carried')
    const final = news.some((item) => item.type === 'result' && item.final)
    const between = match?.phase === 'seating' || match?.phase === 'over'
    return [
      ...this.ifNew('network', networkText(network)),
      ...this.narrator.tell(news, view).map(({ tone, text }) => TONES[tone](wrap(text))),
      ...(arrived && match?.me?.alive ? [style.bold(wrap(situationText(view)))] : []),
      ...(final && match ? [obituariesText(match)] : []),
      ...this.changedSeats(between ? seatsText(match, view.id).split('\n') : []),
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
    return tables.flatMap(({ id, opener, phase }, index) => {
      const verb = phase === 'seating' || phase === 'over' ? 'sit' : 'watch'
      return known.has(id) ? [] : wrap(`${opener} has a table. Type "${verb} ${index + 1}".`)
    })
  }
}

function nextStep({ id, match }: LanView): string {
  if (!match?.seated || match.players.find((player) => player.id === id)?.ready) return ''
  if (match.phase === 'over') return 'Type "again" for a rematch, or "leave".'
  if (match.phase !== 'seating') return ''
  return `Type "ready" when you are${match.opener ? ', or "bot" to add a bot' : ''}.`
}
