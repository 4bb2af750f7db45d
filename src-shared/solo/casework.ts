import { accept, refuse, type Result } from '../result'
import { act, startCase, type CaseState } from './engine'
import type { CaseSpec } from './spec'
import type { Action } from './terms'
import { stepTo, viewOf, type CaseView, type Step } from './view'

/** A case with its history, so that any turn can be looked at again. */
export class Casework {
  private readonly states: CaseState[]
  private readonly taken: Action[] = []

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
    return stepTo(this.stateAt(turn), this.taken[turn - 1] ?? null)
  }

  view(turn = this.taken.length): CaseView {
    return viewOf(
      this.stateAt(turn),
      Array.from({ length: turn + 1 }, (_, step) => this.stepAt(step)),
    )
  }
}
