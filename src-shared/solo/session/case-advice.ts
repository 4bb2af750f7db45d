import type { Room } from '../../cave/cave'
import type { ColdHint } from '../../games/cold/advice'
import type { ColdView } from '../../games/cold/view'
import type { Notebook } from '../../cave/odds'
import type { ShotChances } from '../../games/classic/detective/findings'
import { hintWords } from '../../games/cold/story/hints'
import { accept, refuse, type Result } from '../../base/result'
import type { Attempt } from '../attempt'
import type { HelpKind } from '../record'
import { CASE_OVER, refusePath } from '../../words/refusals'
import { LONGEST_SHOT } from '../../cave/terms'
import type { AnyHint } from './case-aids'
import type { JobRunner } from './case-jobs'

const NO_ODDS = refuse('no-odds', 'A cold case has no odds: all of it can be proved. Ask for a hint instead.')

const worded = async (view: ColdView, coming: Promise<ColdHint>): Promise<AnyHint> => {
  const hint = await coming
  return { ...hint, words: hintWords(view, hint) }
}

/** Works out odds and hints for one attempt. Each is noted as help before the work starts. */
export class CaseAdvice {
  constructor(
    private readonly attempt: Attempt,
    private readonly jobs: JobRunner,
    private readonly takeHelp: (kind: HelpKind) => void,
  ) {}

  async odds(): Promise<Result<Notebook>> {
    const { attempt, jobs } = this
    return attempt.kind === 'cold'
      ? NO_ODDS
      : this.helping('odds', () => jobs('notebookFor', attempt.work.view()))
  }

  async shotChances(path: readonly Room[]): Promise<Result<ShotChances>> {
    const { attempt, jobs } = this
    if (attempt.kind === 'cold') return NO_ODDS
    return (
      refusePath(attempt.state.spec.cave, path, LONGEST_SHOT) ??
      this.helping('odds', () => jobs('shotChances', attempt.work.view(), path))
    )
  }

  /** The next step for a player. In a cold case it starts from his marks, and may give no more than a mark. */
  hint(crossesOff: boolean): Promise<Result<AnyHint>> {
    const { attempt, jobs } = this
    return this.helping<AnyHint>('hint', () =>
      attempt.kind === 'cold'
        ? worded(attempt.view(), jobs('coldHintFor', attempt.state, attempt.record.marks, crossesOff))
        : jobs('hintFor', attempt.work.view()),
    )
  }

  /** A hint that always leads to an action, for a bot or a lesson. A lesson's is part of the teaching. */
  wholeHint(): Promise<Result<AnyHint>> {
    const { attempt, jobs } = this
    return this.helping<AnyHint>(attempt.took('teaching') ? 'teaching' : 'hint', () =>
      attempt.kind === 'cold'
        ? worded(attempt.view(), jobs('proofFor', attempt.state))
        : jobs('hintFor', attempt.work.view()),
    )
  }

  private async helping<T>(kind: HelpKind, give: () => Promise<T>): Promise<Result<T>> {
    this.takeHelp(kind)
    return this.attempt.state.outcome ? CASE_OVER : accept(await give())
  }
}
