import type { LanView } from '../lan/lan-view'

const endedMatch = ({ match }: LanView) => (match?.result?.final || match?.result?.walkover ? match.id : null)

/** Follows a guest's views while their phone is away, to tell them afterwards what they missed. */
export class Absence {
  private botPlayed = false
  private result: string | null = null

  constructor(private readonly before: LanView) {}

  note(view: LanView): void {
    this.botPlayed ||= !!view.match?.autopilot && !this.before.match?.autopilot
    const ended = endedMatch(view)
    if (ended && ended !== endedMatch(this.before)) this.result = view.match!.resultText
  }

  /** Nothing, if nothing was missed. */
  words(view: LanView): string[] {
    const { before } = this
    const { match } = view
    const running = !!match?.id && !match.result
    const missed = [
      this.botPlayed && 'A bot played for you.',
      this.result && `A match ended. ${this.result}`,
      running &&
        match.id !== before.match?.id &&
        `A match began${view.match?.atStake ? '' : ' without you'}.`,
      running &&
        match.id === before.match?.id &&
        before.match?.atStake &&
        !view.match?.atStake &&
        'You were put out of this match.',
      before.match && !match && 'Your table closed.',
    ].filter(Boolean)
    return missed.length > 0 ? [`You were away. ${missed.join(' ')}`] : []
  }
}
