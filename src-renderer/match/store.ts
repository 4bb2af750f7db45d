import type { MatchSnapshot, Pushes } from '@shared/ipc'
import type { LanView } from '@shared/lan/lan-view'
import { accept, refuse, type Result } from '@shared/base/result'
import type { Question } from '@shared/solo/session/case-state'
import type { MatchCommand } from '@shared/lan/session/match-command'
import { leavingQuestion } from '@shared/lan/session/match-leaving'
import {
  isAtStake,
  isRunning,
  type MatchAnswer,
  type MatchEvents,
  type MatchState,
} from '@shared/lan/session/match-state'
import { patched } from '@shared/base/patch'
import type { Game } from '@shared/lan/terms'
import { createEventHook, until } from '@vueuse/core'
import pLimit from 'p-limit'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch, type Ref } from 'vue'
import { ask, listen, type Given } from '../bridge/bridge'
import { useNavigation } from '../shell/navigation'
import { useNotices } from '../shell/notices'

const STAYED = refuse('declined', 'You stay at the table.')

/** The page's copy of the match session's state, and its way to give commands. */
export const useLan = defineStore('lan', () => {
  // Set before anything is drawn.
  const state = shallowRef() as Ref<MatchState>
  const revision = ref(-1)
  /** The view's times count from this reading of `performance.now`. */
  const receivedAt = ref(0)
  const changed = createEventHook<MatchEvents & { before: LanView }>()
  const queue = pLimit(1)
  /** The kind of match that the lobby's buttons start. */
  const chosenGame = ref<Game>('classic')

  const view = computed(() => state.value.view)
  const network = computed(() => state.value.network)
  const trail = computed(() => state.value.trail)
  const story = computed(() => state.value.story)
  const gossip = computed(() => state.value.gossip)
  const match = computed(() => view.value.match)
  const running = computed(() => isRunning(match.value))
  const atStake = computed(() => isAtStake(view.value))

  function adopt(snapshot: MatchSnapshot) {
    if (snapshot.revision <= revision.value) return
    state.value = snapshot.state
    receivedAt.value = performance.now()
    revision.value = snapshot.revision
  }

  async function fetchState() {
    const reply = await ask('lan:state')
    if (reply.ok) adopt(reply.value)
  }

  function apply({ revision: next, patch, news, refusal }: Pushes['lan']) {
    if (next > revision.value + 1) return void fetchState()
    const before = view.value
    if (next > revision.value)
      adopt({ revision: next, state: patch ? patched(state.value, patch) : state.value })
    void changed.trigger({ news, refusal, before })
  }

  function follow(snapshot: MatchSnapshot) {
    adopt(snapshot)
    listen('lan', apply)
    // A change may have been pushed before anybody was listening.
    void fetchState()
  }

  /** For a guest whose line has been down, and who may be a new player by now. */
  function startOver(snapshot: MatchSnapshot) {
    revision.value = -1
    adopt(snapshot)
  }

  /** Runs `job` after those before it, so that a quick second key sees the room that the first led to. */
  const inTurn = <T>(job: () => T | Promise<T>): Promise<T> => queue(job)

  /** The state is up to date by the time this returns, even if the reply overtook the pushes. */
  async function send<I extends 'lan:request' | 'lan:line'>(
    intent: I,
    ...payload: Given<I>
  ): Promise<Result<MatchAnswer | null>> {
    const reply = await ask(intent, ...payload)
    if (!reply.ok) return reply
    await until(revision).toMatch((shown) => shown >= reply.value.revision)
    const { answer } = reply.value
    if (answer?.do !== 'ask') return accept(answer)
    if (!(await confirm(answer.question))) return STAYED
    const left = await send('lan:request', { do: 'leave' })
    return answer.next && left.ok ? send('lan:request', answer.next) : left
  }

  /** The question goes when the match does, or it would hide the result. */
  function confirm(question: Question): Promise<boolean> {
    const navigation = useNavigation()
    return navigation.confirm(question).finally(watch(atStake, navigation.close, { flush: 'sync' }))
  }

  /** For what takes the player off the network, and so from their table. */
  async function mayLeave(): Promise<boolean> {
    const question = leavingQuestion(view.value)
    return question === null || confirm(question)
  }

  /** Asks, and shows a refusal as a notice. Returns whether it was granted. */
  async function request(command: MatchCommand): Promise<boolean> {
    const reply = await send('lan:request', command)
    if (!reply.ok && reply !== STAYED) useNotices().warn(reply.message)
    return reply.ok
  }

  /** The same, and then shows the table. */
  async function enter(command: MatchCommand) {
    if (await request(command)) useNavigation().go('lan')
  }

  return {
    chosenGame,
    receivedAt,
    story,
    gossip,
    trail,
    view,
    network,
    match,
    running,
    atStake,
    onChange: changed.on,
    follow,
    startOver,
    inTurn,
    send,
    request,
    enter,
    mayLeave,
  }
})
