import type { ClassicSummary } from '../../solo/archive/summary'
import type { Room } from '../../cave/cave'
import { shareText } from './story/share'
import { Storyteller } from './story/story'
import { caseTitle } from '../../words/story-cast'
import type { StoryLine } from '../../words/story-line'
import { accept, DONE, type Result } from '../../base/result'
import { readStored } from '../../base/stored'
import { AttemptBase, type Stamp } from '../../solo/attempt-base'
import { readCaseCode, writeCaseCode } from './code'
import { Casework } from './casework'
import { layoutOf, type CaseState } from './engine'
import type { Mark, Marks } from '../../cave/marks'
import { recordSchema, type CaseRecord } from '../../solo/record'
import { refuseRoom } from '../../words/refusals'
import type { CaseSheet, ReplaySheet } from './sheet'
import type { Action } from '../../cave/terms'

/** One go at one classic case: the game and its record, kept in step. */
export class ClassicAttempt extends AttemptBase<CaseRecord> {
  readonly kind = 'classic'
  private storyteller: Storyteller | undefined
  private readonly told: StoryLine[][] = []
  private readonly story: StoryLine[] = []

  private constructor(
    record: CaseRecord,
    readonly work: Casework,
  ) {
    super(record)
  }

  static begin(start: CaseState, { id, now }: Stamp, daily: string | null = null): ClassicAttempt {
    const record: CaseRecord = {
      format: 'wumpus-noir-case',
      version: 1,
      attempt: id,
      case: writeCaseCode(start.spec),
      started: new Date(now).toISOString(),
      daily,
      actions: [],
      help: [],
      marks: {},
    }
    return new ClassicAttempt(record, new Casework(start))
  }

  /** Checks a saved case by playing it through. */
  static read(text: string): Result<ClassicAttempt> {
    const record = readStored(text, recordSchema)
    if (!record.ok) return record
    const spec = readCaseCode(record.value.case)
    if (!spec.ok) return spec
    const work = Casework.open(
      spec.value,
      record.value.actions.map(({ at, ...action }) => action),
    )
    if (!work.ok) return work
    return accept(new ClassicAttempt({ ...record.value, case: writeCaseCode(spec.value) }, work.value))
  }

  get state(): CaseState {
    return this.work.state
  }

  get marks(): Marks {
    const { marks, safe = [] } = this.record
    return { ...marks, ...Object.fromEntries(safe.map((room) => [room, 'safe'])) }
  }

  act(action: Action, now: number): Result<CaseState> {
    const next = this.work.act(action)
    if (!next.ok) return next
    const at = Math.max(0, now - this.started)
    // Spelled out, because spreading the action costs more than taking it.
    this.record.actions.push(
      action.do === 'move' ? { do: 'move', room: action.room, at } : { do: 'shoot', path: action.path, at },
    )
    return next
  }

  mark(room: Room, mark: Mark | null): Result<null> {
    const refusal = refuseRoom(this.state.spec.cave, room)
    if (refusal) return refusal
    const { record } = this
    const safe = (record.safe ?? []).filter((other) => other !== room)
    if (mark === 'safe') safe.push(room)
    record.safe = safe.length > 0 ? safe : undefined
    if (mark && mark !== 'safe') record.marks[room] = mark
    else Reflect.deleteProperty(record.marks, room)
    return DONE
  }

  /** Each turn is told once, when it or a later one is first asked for. */
  storyOf(turn: number): readonly StoryLine[] {
    this.storyteller ??= new Storyteller(this.record.case)
    while (this.told.length <= turn) {
      const lines = this.storyteller.tell(this.work.stepAt(this.told.length))
      this.told.push(lines)
      this.story.push(...lines)
    }
    return this.told[turn]!
  }

  summary(): Omit<ClassicSummary, 'repeat'> {
    const { spec, outcome } = this.state
    const { rules, caveKind, fair } = spec
    return { ...this.commonSummary(), rules, caveKind, fair, outcome }
  }

  sheet(repeat: boolean): CaseSheet {
    const view = this.work.view()
    this.storyOf(view.turn)
    const standing = { code: this.record.case, daily: this.record.daily, assisted: this.assisted, repeat }
    return {
      kind: 'classic',
      ...standing,
      attempt: this.id,
      title: caseTitle(this.record.case),
      view,
      story: [...this.story],
      teaching: this.took('teaching'),
      marks: this.marks,
      truth: view.outcome || this.took('peek') ? layoutOf(this.state) : null,
      shareText: view.outcome && shareText(view, view.outcome, standing),
    }
  }

  replaySheet(repeat: boolean): ReplaySheet {
    const sheet = this.sheet(repeat)
    const truths = sheet.truth && sheet.view.steps.map((_, turn) => layoutOf(this.work.stateAt(turn)))
    return { ...sheet, truths }
  }

  protected branch(turn: number, stamp: Stamp): this {
    const branch = ClassicAttempt.begin(this.work.stateAt(0), stamp, this.record.daily)
    for (const action of this.work.actions.slice(0, turn)) branch.act(action, stamp.now)
    branch.record.marks = { ...this.record.marks }
    branch.record.safe = this.record.safe
    return branch as this
  }
}
