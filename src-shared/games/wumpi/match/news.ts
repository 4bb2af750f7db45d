import type { LanNews, ResultView } from '../../../lan/lan-view'
import type { Match } from './match'

export const resultOf = ({ result }: Match): ResultView | null =>
  result && {
    winner: result.winner?.id ?? null,
    final: result.final,
    ...(result.walkover && { walkover: true }),
  }

/** Turns the course of the match on show into news, each piece once. */
export class MatchNews {
  private started = false
  private dawned = false
  private result: ResultView | null = null
  /** By seat. */
  private readonly told: { doubts: number; oneWay: boolean }[]

  constructor(
    now: number,
    private readonly match: Match,
    private readonly tell: (news: LanNews) => void,
  ) {
    this.told = match.seats.map(() => ({ doubts: 0, oneWay: false }))
    if (match.phase(now) === 'countdown') tell({ type: 'countdown' })
  }

  step(now: number): void {
    const { match, tell } = this
    const clock = match.clock(now)
    if (!this.started && clock >= 0) tell({ type: 'started', room: match.own?.birth.room ?? null })
    this.started ||= clock >= 0
    if (!this.dawned && clock >= match.dawnAt && !match.result) tell({ type: 'dawn' })
    this.dawned ||= clock >= match.dawnAt
    this.tellOfSeats()
    this.tellOfResult()
  }

  get wakeAt(): number {
    return this.match.timeOf(!this.started ? 0 : this.dawned ? Infinity : this.match.dawnAt)
  }

  private tellOfSeats(): void {
    const { match, tell } = this
    for (const seat of match.seats) {
      const told = this.told[seat.index]!
      const doubts = match.audit.doubtsAbout(seat)
      while (told.doubts < doubts.length)
        tell({ type: 'doubted', player: seat.id, doubt: doubts[told.doubts++]! })
      if (match.isOneWay(seat) && !told.oneWay) tell({ type: 'one-way', player: seat.id })
      told.oneWay = match.isOneWay(seat)
    }
  }

  private tellOfResult(): void {
    const [before, result] = [this.result, resultOf(this.match)]
    const sameWinner = result?.winner === before?.winner
    if (sameWinner && result?.final === before?.final && result?.walkover === before?.walkover) return
    this.result = result
    if (before?.walkover && !sameWinner) this.tell({ type: 'overturned' })
    else if (!result) this.tell({ type: 'resumed' })
    if (result) this.tell({ type: 'result', ...result })
  }
}
