import { accept, refuse, type Result } from '../../base/result'
import { act, startCase, type CaseState } from './engine'
import type { CaseSpec } from './spec'
import type { Action } from '../../cave/terms'
import { stepTo, viewOf, type CaseView, type Step } from './view'

/** A case with its history, so that any turn can be looked at again. */
export class Casework {
  private readonly states: CaseState[]
  private readonly taken: Action[] = []
  /** Worked out when first asked for. Each view shares them, so that two views differ only at the end. */
  private readonly steps: Step[] = []

  constructor(start: CaseState) {
    this.states = [start]
  }

  /** Deals the case and takes `actions` in it. */
  static open(spec: CaseSpec, actions: readonly Action[] = []): Result<Casework> {
    const start = startCase(spec)
    if (!start.ok) return start
    const work = new Casework(start.value)
    for (const [index, action] of actions.entries()) {
      const taken = work.act(action)
      if (!taken.ok) return refuse('impossible-action', `Action ${index + 1} is impossible. ${taken.message}`)
    }
    return accept(work)
  }

  get state(): CaseState {
    return this.states.at(-1)!
  }

  get actions(): readonly Action[] {
    return this.taken
  }

  act(action: Action): Result<CaseState> {
    const next = act(this.state, action)
    if (next.ok) {
      this.states.push(next.value)
      this.taken.push(action)
    }
    return next
  }

  stateAt(turn: number): CaseState {
    return this.states[turn]!
  }

  stepAt(turn: number): Step {
    for (let next = this.steps.length; next <= turn; next++)
      this.steps.push(stepTo(this.stateAt(next), this.taken[next - 1] ?? null))
    return this.steps[turn]!
  }

  view(turn = this.taken.length): CaseView {
    this.stepAt(turn)
    return viewOf(this.stateAt(turn), this.steps.slice(0, turn + 1))
  }
}
