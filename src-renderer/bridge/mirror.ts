import type { Snapshot, Update } from '@shared/base/feed'
import { patched } from '@shared/base/patch'
import type { Pushes, Replies } from '@shared/ipc'
import pLimit from 'p-limit'
import { ref, shallowRef, type Ref } from 'vue'
import { ask, listen } from './bridge'

/** The page's copy of a session's state. Unless `initial` is given, `follow` must come before anything is drawn. */
export function mirror<Name extends 'case' | 'lan', State = Replies[`${Name}:state`]['state']>(
  name: Name,
  { initial, heard }: { initial?: State; heard?: (events: Pushes[Name]['events'], before: State) => void },
) {
  const state = shallowRef(initial) as Ref<State>
  /** The state's times count from this reading of `performance.now`. */
  const receivedAt = ref(0)
  const queue = pLimit(1)
  let revision = -1

  /** Also for a guest whose line has been down. */
  function startOver(snapshot: Snapshot<unknown>) {
    revision = snapshot.revision
    state.value = snapshot.state as State
    receivedAt.value = performance.now()
  }

  async function catchUp() {
    const reply = await ask(`${name as 'case' | 'lan'}:state`)
    if (reply.ok && reply.value.revision > revision) startOver(reply.value)
  }

  function apply({ revision: next, patch, events }: Update<unknown>) {
    if (next > revision + 1) return void catchUp()
    const before = state.value
    if (next > revision) startOver({ revision: next, state: patch ? patched(before, patch) : before })
    heard?.(events as Pushes[Name]['events'], before)
  }

  function follow(snapshot: Snapshot<State>) {
    startOver(snapshot)
    listen(name, apply)
    // A change may have been pushed before anybody was listening.
    void catchUp()
  }

  /** Runs `job` after those before it, so that a quick second key sees the room that the first led to. */
  const inTurn = <T>(job: () => T | Promise<T>): Promise<T> => queue(job)

  return { state, receivedAt, follow, startOver, inTurn }
}
