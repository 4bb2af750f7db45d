import { parseWith } from '../../base/parse'
import { accept, DONE, type Result } from '../../base/result'
import type { Room } from '../../cave/cave'
import type { Mark, Marks } from '../../cave/marks'
import type { Notebook } from '../../cave/odds'
import type { Action } from '../../cave/terms'
import { Attempt, recordFrom, type Beginning, type Deal } from '../../solo/attempt'
import { refuseRoom } from '../../words/refusals'
import type { StoryLine } from '../../words/story-line'
import { Casework } from './casework'
import { readCaseCode, writeCaseCode } from './code'
import { layoutOf, type CaseState } from './engine'
import { recordSchema, type CaseRecord, type ClassicSummary } from './record'
import type { CaseSheet, ReplaySheet } from './sheet'
import { shareText } from './story/share'
import { Storyteller } from './story/story'

export const classicDeal = (start: CaseState, code = writeCaseCode(start.spec)): Deal<ClassicAttempt> => ({
  kind: 'classic',
  code,
  begin: (beginning) => ClassicAttempt.begin(start, beginning, code),
})

export class ClassicAttempt extends Attempt<CaseRecord> {
  /** The odds on show, and the latest that were asked for. Null while the notebook is closed. */
  notebook: { shown: Notebook | null; coming: Promise<unknown> } | null = null
  private storyteller: Storyteller | undefined
  private readonly told: StoryLine[][] = []
  private readonly story: StoryLine[] = []

  private constructor(
    record: CaseRecord,
    readonly work: Casework,
  ) {
    super(record)
  }

  static begin(start: CaseState, beginning: Beginning, code = writeCaseCode(start.spec)): ClassicAttempt {
    const record: CaseRecord = { ...recordFrom({ kind: 'classic', version: 1 }, code, beginning), marks: {} }
    return new ClassicAttempt(record, new Casework(start))
  }

  static read(saved: unknown): Result<ClassicAttempt> {
    const record = parseWith(recordSchema, saved, 'damaged')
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

  /** Another go at the teaching case is a lesson too. */
  get deal(): Deal {
    const deal = classicDeal(this.work.stateAt(0), this.record.case)
    const begin = (beginning: Beginning) => {
      const attempt = deal.begin(beginning)
      if (this.took('teaching') && !this.received) attempt.takeHelp('teaching')
      return attempt
    }
    return { ...deal, begin }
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

  summary(): ClassicSummary {
    const { spec, outcome } = this.state
    const { rules, caveKind, fair } = spec
    return { ...this.commonSummary(), rules, caveKind, fair, outcome }
  }

  sheet(): CaseSheet {
    const view = this.work.view()
    this.storyOf(view.turn)
    const standing = this.commonSheet()
    return {
      ...standing,
      view,
      story: [...this.story],
      notebook: view.outcome ? null : (this.notebook?.shown ?? null),
      teaching: this.took('teaching'),
      marks: this.marks,
      truth: view.outcome || this.took('peek') ? layoutOf(this.state) : null,
      shareText: view.outcome && shareText(view, view.outcome, standing),
    }
  }

  replaySheet(): ReplaySheet {
    const sheet = this.sheet()
    const truths = sheet.truth && sheet.view.steps.map((_, turn) => layoutOf(this.work.stateAt(turn)))
    return { ...sheet, truths }
  }

  activity() {
    return { code: this.state.spec.caveKind === 'custom' ? null : this.record.case }
  }

  protected branch(turn: number, beginning: Beginning): ClassicAttempt {
    const branch = ClassicAttempt.begin(this.work.stateAt(0), beginning)
    for (const action of this.work.actions.slice(0, turn)) branch.act(action, beginning.now)
    branch.record.marks = { ...this.record.marks }
    branch.record.safe = this.record.safe
    return branch
  }
}
