import { parseWith } from '../../../base/parse'
import { accept, DONE, refuse, type Result } from '../../../base/result'
import { Attempt, recordFrom, type Beginning, type DailyResult, type Deal } from '../../../solo/attempt'
import type { HelpKind } from '../../../solo/record'
import { CASE_OVER } from '../../../words/refusals'
import type { StoryLine } from '../../../words/story-line'
import type { ColdDebrief } from '../advice'
import { districtOf, type ColdCase } from '../cold-case'
import type { coldDebriefOf } from '../debrief'
import { actCold, endAtSlip, isOver, startColdCase, type ColdAction, type ColdState } from '../engine'
import {
  historyOf,
  oppositeOf,
  pencilOf,
  redone,
  undone,
  withEdit,
  type MarkHistory,
  type TrialStep,
} from '../mark-history'
import { changeMarks, NO_MARKS, type ColdMarks, type MarkChange } from '../marks'
import { coldShareText } from './result'
import { coldStoryOf } from '../story/story'
import type { ColdOutcome } from '../terms'
import { coldTruthOf, coldViewOf, type ColdView } from '../view'
import { readColdCode, writeColdCode, writtenSpecOf, type ColdSpec } from './code'
import { packedCold } from './packed'
import {
  COLD_VERSION,
  coldRecordSchema,
  upgradedColdRecord,
  type ColdRecord,
  type ColdSummary,
} from './record'
import { workedBy, type ColdReplaySheet, type ColdSheet } from './sheet'

export const coldDeal = (spec: ColdSpec, coldCase: ColdCase, campaign?: number): Deal<ColdAttempt> => ({
  kind: 'cold',
  code: writeColdCode(spec),
  begin: (beginning) => ColdAttempt.begin(spec, coldCase, campaign, beginning),
})

/** How long a case may be looked at and leave no record: one that he will come back to, and one that he deals past. */
const GLANCE_MS = { kept: 1500, passedOver: 20_000 }

/** One go at one cold case: the game, the marks, the clock and the record, kept in step. */
export class ColdAttempt extends Attempt<ColdRecord> {
  private states: ColdState[]
  private readonly taken: ColdAction[] = []
  private readonly told: StoryLine[][] = []
  /** The stretch of thought that the clock is counting, and what it showed when that began. */
  private stretch: { worked: number; runningSince: number } | null = null
  private readonly workedBefore: number

  private constructor(
    record: ColdRecord,
    readonly spec: ColdSpec,
  ) {
    super(record)
    this.states = [startColdCase(record.dealt)]
    this.workedBefore = record.worked
  }

  static begin(
    spec: ColdSpec,
    coldCase: ColdCase,
    campaign: number | undefined,
    beginning: Beginning,
  ): ColdAttempt {
    const record: ColdRecord = {
      ...recordFrom({ kind: 'cold', version: COLD_VERSION }, writeColdCode(spec), beginning),
      rules: 'cold',
      campaign,
      dealt: coldCase,
      pencil: historyOf(NO_MARKS),
      pins: [],
      hinted: [],
      worked: 0,
    }
    return new ColdAttempt(record, spec)
  }

  /** Checks that the clues are true of the case, and plays it through. It is never dealt again. */
  static read(saved: unknown): Result<ColdAttempt> {
    const read = parseWith(coldRecordSchema, upgradedColdRecord(saved), 'damaged')
    if (!read.ok) return read
    const record = read.value
    const code = readColdCode(record.case)
    if (!code.ok) return code
    const spec = code.value
    if (!names(spec, record.dealt))
      return refuse('damaged', 'Its code is not that of the case that it holds.')

    const attempt = new ColdAttempt({ ...record, case: writeColdCode(spec) }, spec)
    for (const [index, { at, worked, ...action }] of record.actions.entries()) {
      const taken = attempt.play(action)
      if (!taken.ok) return refuse('impossible-action', `Action ${index + 1} is impossible. ${taken.message}`)
    }
    const { state } = attempt
    if (record.endedAtSlip && state.outcome && !isOver(state)) attempt.states[state.turn] = endAtSlip(state)
    else delete attempt.record.endedAtSlip
    if (!state.outcome) attempt.record.verdict = undefined
    return accept(attempt)
  }

  get state(): ColdState {
    return this.states.at(-1)!
  }

  /** Somebody else's file of a campaign case is not the player's way into the campaign. */
  get deal(): Deal<ColdAttempt> {
    return coldDeal(this.spec, this.record.dealt, this.received ? undefined : this.record.campaign)
  }

  override get title(): string {
    return this.record.dealt.title ?? super.title
  }

  override get outcome(): ColdOutcome | null {
    return isOver(this.state) ? this.state.outcome : null
  }

  /** After a slip too, since a program may stop there and is told its guesses. */
  override get awaitsVerdict(): boolean {
    return this.state.outcome !== null && !this.record.verdict
  }

  /** Thought is work too, but a glance is not: saving one would overtake a copy in which the clock is really running. */
  override hasUnsavedWork(quitting: boolean): boolean {
    const kept = quitting || this.record.daily || this.filing.first > 0
    const looked = this.record.worked - this.workedBefore
    return !this.outcome && looked > (kept ? GLANCE_MS.kept : GLANCE_MS.passedOver)
  }

  get actions(): readonly ColdAction[] {
    return this.taken
  }

  /** The marks as the player sees them, with the trial pencil's on top. */
  get marks(): ColdMarks {
    return this.trial?.marks ?? this.firmMarks
  }

  get firmMarks(): ColdMarks {
    return pencilOf(this.record.pencil).marks
  }

  get trial() {
    return this.outcome ? null : pencilOf(this.record.pencil).trial
  }

  stateAt(turn: number): ColdState {
    return this.states[turn]!
  }

  view(turn = this.state.turn): ColdView {
    return coldViewOf(this.states[turn]!)
  }

  act(action: ColdAction, now: number): Result<ColdState> {
    const { visited } = this.state
    const next = this.play(bare(action))
    if (!next.ok) return next
    this.record.verdict = undefined
    // Pins are for working out one step.
    if (next.value.visited !== visited) this.record.pins = []
    this.setClock(now, this.stretch !== null)
    this.record.actions.push({
      ...this.taken.at(-1)!,
      at: Math.max(0, now - this.started),
      worked: this.record.worked,
    })
    return next
  }

  /** Counts the time since the clock was last set, and leaves it running or not. It stops at the end. */
  override setClock(now: number, running: boolean): void {
    this.readClock(now)
    this.stretch = running && !this.outcome ? { worked: this.record.worked, runningSince: now } : null
  }

  override readClock(now: number): boolean {
    const before = this.record.worked
    if (this.stretch) this.record.worked = workedBy(this.stretch, now)
    return this.record.worked > before
  }

  pencil(changes: readonly MarkChange[]): Result<null> {
    const checked = changeMarks(this.view(), this.marks, changes)
    return checked.ok ? this.adopt(withEdit(this.record.pencil, changes)) : checked
  }

  stepTrial(step: TrialStep): Result<null> {
    const { trial } = this
    if (step !== 'suppose' && !trial)
      return refuse('no-trial', 'The trial pencil is not out. "suppose" takes it up.')
    if (step === 'refute' && !(trial!.premise && oppositeOf(trial!.premise)))
      return refuse('no-premise', 'The trial did not begin with a single mark. Keep it, or throw it away.')
    return this.adopt(withEdit(this.record.pencil, step))
  }

  undo(): Result<null> {
    const history = undone(this.record.pencil)
    return history ? this.adopt(history) : refuse('nothing-to-undo', 'There is no mark to take back.')
  }

  redo(): Result<null> {
    const history = redone(this.record.pencil)
    return history ? this.adopt(history) : refuse('nothing-to-redo', 'There is no mark to put back.')
  }

  pin(ids: readonly number[]): Result<null> {
    this.record.pins = [...new Set(ids)].filter((id) => id <= this.state.clues.length)
    return DONE
  }

  /** The debrief tells a breakthrough that was hinted from one that was not, so each turn's hint is noted. */
  override takeHelp(kind: HelpKind): boolean {
    const { turn } = this.state
    const newHint = kind === 'hint' && !this.outcome && !this.record.hinted.includes(turn)
    if (newHint) this.record.hinted.push(turn)
    return super.takeHelp(kind) || newHint
  }

  /** The arguments of `coldDebriefOf`, as plain data. */
  forDebrief(): Parameters<typeof coldDebriefOf> {
    const { dealt, actions, hinted } = this.record
    return [dealt, actions.map(({ worked, ...action }) => ({ ...action, at: worked })), hinted]
  }

  judge({ guesses, breakthroughs, missed }: ColdDebrief): void {
    // The technique that he gave up at has cost him most of all.
    const unmade =
      this.outcome === 'gave-up' && missed
        ? [{ technique: missed.proof.technique, how: 'slipped' as const, milliseconds: this.timeStuck() }]
        : []
    this.record.verdict = {
      guesses: guesses.length,
      breakthroughs: breakthroughs.map(({ how }) => how),
      efforts: [...breakthroughs, ...unmade].flatMap(({ technique, how, milliseconds }) =>
        technique ? { technique, how, seconds: Math.round(milliseconds / 1000) } : [],
      ),
    }
  }

  /** The milliseconds of work since he last entered a new room. */
  private timeStuck(): number {
    const arrival = this.states.findIndex(({ visited }) => visited === this.state.visited)
    return this.record.worked - (this.record.actions[arrival - 1]?.worked ?? 0)
  }

  /** Each turn is told once, when it or a later one is first asked for. */
  storyOf(turn: number): readonly StoryLine[] {
    for (let next = this.told.length; next <= turn; next++)
      this.told.push(coldStoryOf(next === 0 ? null : this.view(next - 1), this.view(next)))
    return this.told[turn]!
  }

  private get verdict() {
    return (this.outcome && this.record.verdict) ?? null
  }

  summary(): ColdSummary {
    const { dealt, campaign, worked } = this.record
    const { verdict } = this
    return {
      ...this.commonSummary(),
      written: this.spec.source === 'written',
      outcome: this.outcome,
      grade: dealt.grade,
      district: districtOf(dealt).title,
      title: dealt.title,
      campaign,
      guesses: verdict?.guesses ?? null,
      slips: this.state.slips.length,
      efforts: verdict?.efforts ?? [],
      peeked: this.took('peek'),
      marked: Object.values(this.marks).some((marks) => Object.keys(marks).length > 0),
      seconds: Math.floor(worked / 1000),
    }
  }

  sheet(): ColdSheet {
    const { record, outcome } = this
    const view = this.view()
    this.storyOf(view.turn)
    const sheet: ColdSheet = {
      ...this.commonSheet(),
      written: this.spec.source === 'written',
      campaign: record.campaign ?? null,
      view,
      story: this.told.flat(),
      actions: [...this.taken],
      marks: this.firmMarks,
      trial: this.trial,
      pins: outcome ? [] : record.pins,
      canUndo: !outcome && undone(record.pencil) !== null,
      canRedo: !outcome && redone(record.pencil) !== null,
      ...(this.stretch ?? { worked: record.worked, runningSince: null }),
      truth: outcome || this.took('peek') ? coldTruthOf(record.dealt) : null,
      verdict: this.verdict,
      shareText: null,
    }
    return { ...sheet, shareText: sheet.verdict && coldShareText(sheet, sheet.verdict) }
  }

  replaySheet(): ColdReplaySheet {
    return { ...this.sheet(), runningSince: null, views: this.states.map(coldViewOf) }
  }

  activity() {
    return { code: this.spec.source === 'dealt' ? this.record.case : null, grade: this.spec.grade }
  }

  override packed(): object | null {
    return this.spec.source === 'written' ? packedCold(this.record) : null
  }

  override dailyResult(): DailyResult | null {
    const { daily, worked } = this.record
    const { verdict } = this
    if (!daily || !verdict) return null
    const made = (how: string) => verdict.breakthroughs.filter((each) => each === how).length
    const [proved, hinted, guessed] = [made('proved'), made('hinted'), made('guessed') + made('slipped')]
    // One who has seen the answers has proved nothing for himself.
    const shown = this.took('peek') || this.took('retry') ? proved : 0
    return {
      date: daily,
      seconds: Math.floor(worked / 1000),
      proved: proved - shown,
      hinted: hinted + shown,
      guessed,
    }
  }

  /** A written case may come again as a file of the campaign, or with its words edited. */
  override reopenAs(fresh: this): void {
    super.reopenAs(fresh)
    const { record } = this
    record.campaign ??= fresh.record.campaign
    if (record.dealt === fresh.record.dealt) return
    record.dealt = fresh.record.dealt
    this.states = [fresh.state]
    this.told.length = 0
    for (const action of this.taken.splice(0)) this.play(action)
  }

  protected branch(turn: number, beginning: Beginning): ColdAttempt {
    const branch = this.deal.begin(beginning)
    const actions = this.record.actions.slice(0, turn).map((action) => ({ ...action, at: 0 }))
    for (const action of this.taken.slice(0, turn)) branch.play(action)
    const hinted = this.record.hinted.filter((hintedTurn) => hintedTurn <= turn)
    Object.assign(branch.record, { actions, hinted, worked: this.record.worked })
    branch.record.pencil = this.record.pencil
    return branch
  }

  private play(action: ColdAction): Result<ColdState> {
    const next = actCold(this.state, action)
    if (!next.ok) return next
    this.states.push(next.value)
    this.taken.push(action)
    return next
  }

  private adopt(history: MarkHistory): Result<null> {
    if (this.outcome) return CASE_OVER
    this.record.pencil = history
    return DONE
  }
}

/** An action without whatever else came in its request. */
function bare(action: ColdAction): ColdAction {
  if (action.do === 'move') return { do: 'move', room: action.room }
  return action.do === 'shoot' ? { do: 'shoot', path: action.path } : { do: action.do }
}

/** Whether a dealt case's seed gives this case cannot be known without dealing it. */
const names = (spec: ColdSpec, coldCase: ColdCase): boolean =>
  spec.grade === coldCase.grade && (spec.source === 'dealt' || spec.hash === writtenSpecOf(coldCase).hash)
