import { MOST_SEATS } from '../../../lan/terms'
import type { Seat } from '../terms'
import type { Minutes, Sheet } from '../sheet'

/** More than half of the witnesses, or half with the first. Any two such groups share a seat. */
export function isQuorum(witnesses: readonly Seat[], holds: (seat: Seat) => boolean): boolean {
  const count = 2 * witnesses.filter(holds).length
  return count > witnesses.length || (count === witnesses.length && holds(witnesses[0]!))
}

/**
 * Settles one round's minutes, so that no two peers can hold different ones: Lamport's single-decree Paxos, with every
 * message standing in its sender's sheet until it is outdated. It knows nothing of time.
 */
export class Agreement {
  promised = 0
  accepted: Sheet['accepted'] = null
  /** The others' latest sheets for this round, by seat. */
  private readonly sheets = new Map<Seat, Sheet>()

  /** `own` is null for a bot or a watcher, who only learns what was settled. */
  constructor(
    readonly witnesses: readonly Seat[],
    private readonly own: Seat | null,
  ) {}

  sheetOf(seat: Seat): Sheet | undefined {
    return this.sheets.get(seat)
  }

  /** Whether the highest ballot is this peer's own. */
  get calling(): boolean {
    return this.promised > 0 && this.promised % MOST_SEATS === this.own
  }

  get turn(): number {
    return Math.floor(this.promised / MOST_SEATS)
  }

  hear(seat: Seat, sheet: Sheet): void {
    this.sheets.set(seat, sheet)
    if (this.own === null) return
    const { accepted } = sheet
    if (accepted && accepted.ballot >= this.promised) this.accepted = accepted
    this.promised = Math.max(this.promised, sheet.promised)
  }

  call(): void {
    this.promised = (this.turn + 1) * MOST_SEATS + this.own!
  }

  hasPromised(seat: Seat): boolean {
    return seat === this.own || this.sheets.get(seat)?.promised === this.promised
  }

  get mayPropose(): boolean {
    return (
      this.calling &&
      this.accepted?.ballot !== this.promised &&
      isQuorum(this.witnesses, (seat) => this.hasPromised(seat))
    )
  }

  /** Minutes that an earlier ballot may have settled go before `fresh` ones. */
  propose(fresh: Minutes): void {
    const earlier = this.acceptances.map(([, accepted]) => accepted).sort((a, b) => b.ballot - a.ballot)[0]
    this.accepted = { ballot: this.promised, minutes: earlier?.minutes ?? fresh }
  }

  get settled(): Minutes | null {
    const all = new Map(this.acceptances)
    for (const { ballot, minutes } of all.values())
      if (isQuorum(this.witnesses, (seat) => all.get(seat)?.ballot === ballot)) return minutes
    return null
  }

  private get acceptances(): [Seat, NonNullable<Sheet['accepted']>][] {
    const all: [Seat, NonNullable<Sheet['accepted']>][] = this.accepted ? [[this.own!, this.accepted]] : []
    for (const [seat, { accepted }] of this.sheets) if (accepted) all.push([seat, accepted])
    return all
  }
}
