import { patchBetween, type Patch } from './patch'

export interface Snapshot<State> {
  revision: number
  state: State
}

/** The patch turns the state of the revision before into that of this one. `events` are not kept in the state. */
export interface Update<Events = never> {
  revision: number
  patch: Patch | null
  events?: Events
}

/** Keeps a page's copy of a session's state true, by sending it only what changed. */
export class Feed<State, Events = never> {
  snapshot: Snapshot<State>

  constructor(
    state: State,
    private readonly push: (update: Update<Events>) => void,
  ) {
    this.snapshot = { revision: 0, state }
  }

  show(state: State, events?: Events): void {
    const patch = patchBetween(this.snapshot.state, state)
    if (!patch && !events) return
    this.snapshot = { revision: this.snapshot.revision + 1, state }
    this.push({ revision: this.snapshot.revision, patch, events })
  }
}
