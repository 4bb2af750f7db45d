import { parseWith } from '../../base/parse'
import { accept, DONE, refuse, withoutValue, type Refusal, type Result } from '../../base/result'
import type { Action } from '../../cave/terms'
import { CASE_OVER, NO_CASE } from '../../words/refusals'
import { CaseArchive } from '../archive/case-archive'
import type { Attempt, Deal } from '../attempt'
import { commonCommandSchema, type CaseCommand, type CommonCommand } from '../case-command'
import { kindNamed, type CaseKind, type CaseRequest, type Cases, type Order } from '../case-kind'
import {
  asking,
  CALLED_OFF,
  NO_CASE_STATE,
  type Question,
  type Reply,
  type SessionState,
} from '../case-state'
import type { Filed, HelpKind } from '../record'
import { CaseDealer } from './case-dealer'
import { CaseInHand } from './case-in-hand'
import type { SessionParts } from './case-parts'
import { PastCases } from './past-cases'

const OVERTAKEN = refuse(CALLED_OFF, 'Another case was opened meanwhile.')
const MOVED_ON = refuse(
  'moved-on',
  'This case has gone on in another copy of the game. Here is where it stands.',
)

const startingOver = ({ holdsStreak }: Attempt): Question => ({
  title: holdsStreak ? 'Start the daily case again?' : 'Start this case over?',
  text: holdsStreak
    ? 'Only your first attempt counts for the streak, and starting again gives it up.'
    : 'Your open attempt is given up, and the new one counts as a repeat.',
  agree: 'Start again',
  decline: 'Keep going',
})

const goingBack = ({ holdsStreak }: Attempt): Question => ({
  title: 'Go on with this attempt instead?',
  text: `Your open attempt is given up, and this one goes on as assisted.${holdsStreak ? ' It does not count for the streak.' : ''}`,
  agree: 'Go on with it',
  decline: 'Keep the open one',
})

/** Which case is in hand, and the way to every command about it. A face translates to this, and shows its state. */
export class CaseSession implements Cases {
  readonly kinds: SessionParts['kinds']
  readonly jobs: SessionParts['jobs']
  readonly store: SessionParts['store']
  readonly switches = new Map<string, boolean>()
  readonly past: PastCases
  hand: CaseInHand | null = null
  readonly archive: CaseArchive | undefined
  private readonly dealer: CaseDealer
  /** Stands for the start that is under way. Only the latest is taken up. */
  private starting: object | null = null
  private readonly listeners = new Set<() => void>()

  constructor(private readonly parts: SessionParts) {
    const { kinds, jobs, store, clock } = parts
    ;[this.kinds, this.jobs, this.store] = [kinds, jobs, store]
    this.dealer = new CaseDealer(parts)
    this.archive =
      store &&
      new CaseArchive(store, kinds, {
        now: () => clock.now(),
        newId: () => parts.ids.attempt(clock.now()),
        judge: (attempt) => this.kindOf(attempt).judge!(attempt, jobs),
        pause: () => new Promise((resume) => clock.after(0, resume)),
      })
    this.past = new PastCases(parts, this.archive, this.dealer, this)
  }

  get inHand(): Attempt | null {
    return this.hand?.attempt ?? null
  }

  get today(): string {
    return this.dealer.today
  }

  kindOf({ kind }: { kind: string }): CaseKind {
    return kindNamed(this.kinds, kind)
  }

  state(): SessionState {
    const state = this.hand?.state() ?? NO_CASE_STATE
    return this.starting ? { ...state, working: 'deal' } : state
  }

  /** Returns a function that stops listening. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  /** Deals without starting, for a face that has to know at once whether a request is good. */
  async deal(request: CaseRequest): Promise<Result<Deal>> {
    const order = this.dealer.check(request)
    return order.ok ? this.dealer.deal(order.value, this) : order
  }

  async start(request: CaseRequest, help?: HelpKind): Promise<Result<Attempt>> {
    const order = this.dealer.check(request)
    return order.ok ? this.fill(order.value, request.date, help) : order
  }

  /** The one way in which a case is opened. A deal has one open attempt, and that is gone on with. */
  startDealt(deal: Deal, date?: string | null, help?: HelpKind): Result<Attempt> {
    if (deal.warning) this.parts.warn?.(deal.warning)
    const fresh = deal.begin(this.dealer.beginning(deal, date))
    const open = this.openAt(deal.code)
    open?.reopenAs(fresh)
    const hand = this.takeUp(open ?? fresh)
    if (help) hand.takeHelp(help)
    this.changed()
    return accept(hand.attempt)
  }

  /** Picks up the case that was last in hand, if it is unfinished. */
  async resumeLast(): Promise<boolean> {
    const bookmark = this.archive?.bookmark()
    if (!bookmark) return false
    const last = this.archive!.load(bookmark.attempt)
    if (last) return !last.outcome && this.startDealt(last.deal).ok
    const order = this.dealer.check({ case: bookmark.case })
    return order.ok && (await this.fill(order.value, bookmark.daily)).ok
  }

  /** Takes up again what a page had in hand before it was reloaded, even if that has ended or was never saved. */
  returnTo({ id, deal, record }: Attempt): void {
    const saved = this.archive?.load(id)
    if (saved?.outcome) this.takeUp(saved)
    else this.startDealt(deal, record.daily)
    this.changed()
  }

  async command<Command extends CaseCommand>(command: Command): Promise<Reply> {
    const common = commonCommandSchema.safeParse(command).data
    const reply = await (common ? this.obey(common) : this.passOn(command))
    this.changed()
    await this.judged()
    return reply
  }

  /** The same as the command, for a face that cannot spare a promise for each action. */
  act(action: Action): Result<Attempt> {
    const acted = this.catchUp() ?? this.hand?.act(action) ?? NO_CASE
    return acted.ok ? accept(this.inHand!) : acted
  }

  /** Settles once a case that has just ended has its verdict. */
  async judged(): Promise<void> {
    await this.hand?.judged()
  }

  async summaries(): Promise<Filed[]> {
    await this.judged()
    return this.archive?.all() ?? []
  }

  attemptsAt(code: string): Filed[] {
    return this.archive?.attemptsAt(code) ?? []
  }

  /** The deal's open attempt. The one in hand knows more than its record does, such as the time since it was saved. */
  openAt(code: string): Attempt | null {
    const { archive, inHand } = this
    if (!archive) return null
    const held = inHand?.record.case === code && !inHand.outcome && !archive.newerThan(inHand)
    return held ? inHand : archive.openAt(code)
  }

  /** Called when records have come in from a backup or another tab. The case in hand goes on from where its deal now stands. */
  followArchive(): void {
    const { archive, inHand } = this
    if (!archive || !inHand) return
    const { case: code } = inHand.record
    const isDropped = archive
      .attemptsAt(code)
      .some(({ attempt, dropped }) => attempt === inHand.id && dropped)
    const newer = !inHand.outcome && (isDropped ? archive.lastPlayedAt(code) : archive.newerThan(inHand))
    if (newer) {
      // Putting it down would save it over what has come in.
      this.hand!.abandon()
      this.hand = null
      this.takeUp(newer)
    } else archive.place(inHand)
    this.changed()
  }

  close(): void {
    this.hand?.close(true)
    this.store?.close()
  }

  readonly changed = (): void => {
    for (const listener of this.listeners) listener()
  }

  private async fill(order: Order, date?: string | null, help?: HelpKind): Promise<Result<Attempt>> {
    const open = order.code && this.openAt(order.code)
    if (open) return this.startDealt(open.deal, date, help)
    const starting = (this.starting = {})
    try {
      if (order.slow) this.changed()
      const deal = await this.dealer.deal(order, this)
      if (!deal.ok) return deal
      return starting === this.starting ? this.startDealt(deal.value, date, help) : OVERTAKEN
    } finally {
      if (starting === this.starting) this.starting = null
      this.changed()
    }
  }

  private async obey(command: CommonCommand): Promise<Reply> {
    switch (command.do) {
      case 'pause':
      case 'minimise':
        this.switches.set(command.do, command.paused)
        this.hand?.followFace()
        return DONE
      case 'resume':
      case 'replay':
      case 'next':
      case 'retry': {
        const found = this.past.find(command.attempt)
        return found.ok ? this.goOnFrom(found.value, command) : found
      }
      default:
        return this.catchUp() ?? this.hand?.command(command) ?? (command.do === 'stop' ? DONE : NO_CASE)
    }
  }

  private passOn(command: CaseCommand): Reply | Promise<Reply> {
    for (const kind of this.kinds) {
      const own = kind.commandSchema.safeParse(command).data
      if (own) return this.catchUp() ?? kind.obey(own, this)
    }
    return parseWith(commonCommandSchema, command) as Refusal
  }

  private async goOnFrom(from: Attempt, command: CaseCommand & { turn?: number }): Promise<Reply> {
    const { deal, outcome, state } = from
    if (command.do === 'next') {
      const kind = this.kindOf(from)
      return withoutValue((await kind.openNext?.(from, this)) ?? (await this.start(kind.another(from))))
    }
    const open = this.openAt(deal.code)
    if (command.do === 'resume' && from === this.inHand) this.starting = null
    if (command.do === 'resume' && outcome) return CASE_OVER
    if (command.do === 'resume' && open?.id === from.id) return withoutValue(this.startDealt(deal))
    if (command.do === 'retry' && !outcome && command.turn === undefined)
      return refuse('case-open', 'There is nothing to retry: the case is still open.')

    // Going on with somebody's file, or with an attempt that was given up, is a retry.
    const beginning = this.dealer.beginning(deal, from.received ? null : from.record.daily)
    const turn = command.turn ?? state.turn - (outcome ? 1 : 0)
    const fresh = command.do === 'replay' ? accept(deal.begin(beginning)) : from.retry(turn, beginning)
    if (!fresh.ok) return fresh
    const givenUp = open?.filing.first ? open : null
    const question = command.do === 'resume' ? goingBack : startingOver
    if (givenUp && !command.confirmed) return asking(question(givenUp), { ...command, attempt: from.id })
    const { attempt } = this.takeUp(fresh.value)
    // Saving it tells another copy that has it in hand.
    if (givenUp) this.archive!.save(givenUp)
    if (givenUp || attempt.assisted) this.archive?.save(attempt)
    return DONE
  }

  /** Copies of the game share a deal's one attempt. A command that was meant for an earlier state of it is refused. */
  private catchUp(): Refusal | null {
    const { inHand } = this
    const newer = inHand && !inHand.outcome && this.archive?.newerThan(inHand)
    if (!newer) return null
    this.takeUp(newer)
    this.changed()
    const sameAttempt = newer.id === inHand.id || inHand.filing.first === 0
    return sameAttempt && newer.state.turn === inHand.state.turn && !newer.outcome ? null : MOVED_ON
  }

  private takeUp(attempt: Attempt): CaseInHand {
    const { archive, changed } = this
    this.starting = null
    if (attempt === this.inHand) return this.hand!
    this.hand?.close()
    archive?.place(attempt)
    archive?.markPlace(attempt)
    const kind = this.kindOf(attempt)
    if (this.parts.spareJobs) this.dealer.dealAhead(kind.another(attempt))
    const { clock, failed } = this.parts
    return (this.hand = new CaseInHand(attempt, kind, this, { clock, failed, archive, changed }))
  }
}
