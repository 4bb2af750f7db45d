import { kindNamed, type MatchKind } from '../lan/kind/match-kind'
import type { LanView } from '../lan/lan-view'
import { isSettled } from '../lan/terms'

const endedMatch = ({ match }: LanView) => (isSettled(match?.result) ? match!.id : null)

/** Follows a guest's views while their phone is away, to tell them afterwards what they missed. */
export class Absence {
  private botPlayed = false
  /** Its result may still be provisional, since a rematch can follow before it is seen to settle. */
  private ended: LanView['match'] = null

  constructor(
    private readonly before: LanView,
    private readonly kinds: readonly MatchKind[],
  ) {}

  note(view: LanView): void {
    this.botPlayed ||= !!view.match?.autopilot && !this.before.match?.autopilot
    const { match } = view
    if (match?.result && match.id !== endedMatch(this.before)) this.ended = match
    else if (match?.id === this.ended?.id) this.ended = null
  }

  /** Nothing, if nothing was missed. */
  words(view: LanView): string[] {
    const { before } = this
    const { match } = view
    const ended = isSettled(this.ended?.result) || this.ended?.id !== match?.id ? this.ended : null
    const running = !!match?.id && !match.result
    // A game for a room makes a show of its ending, which this must not give away.
    const onShow = ended && ended.id === match?.id && kindNamed(this.kinds, ended.game).forARoom
    const missed = [
      this.botPlayed && 'A bot played for you.',
      ended && (onShow ? 'The last choices are in.' : `A match ended. ${ended.resultText}`),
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
