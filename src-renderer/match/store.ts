import type { LanView } from '@shared/lan/lan-view'
import { accept, refuse, type Result } from '@shared/base/result'
import type { Question } from '@shared/solo/case-state'
import type { MatchCommand } from '@shared/lan/session/match-command'
import { leavingQuestion } from '@shared/lan/session/match-leaving'
import { isAtStake, isRunning, type MatchAnswer, type MatchEvents } from '@shared/lan/session/match-state'
import type { Game } from '@shared/lan/terms'
import { createEventHook } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { ask, type Given } from '../bridge/bridge'
import { mirror } from '../bridge/mirror'
import { useNavigation } from '../shell/navigation'
import { useNotices } from '../shell/notices'

const STAYED = refuse('declined', 'You stay at the table.')

/** The page's copy of the match session's state, and its way to give commands. */
export const useLan = defineStore('lan', () => {
  const changed = createEventHook<MatchEvents & { before: LanView }>()
  const { state, receivedAt, follow, startOver, inTurn } = mirror('lan', {
    heard: (events, before) =>
      void changed.trigger({ news: [], refusal: null, ...events, before: before.view }),
  })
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

  /** The state is up to date by the time this returns. */
  async function send<I extends 'lan:request' | 'lan:line'>(
    intent: I,
    ...payload: Given<I>
  ): Promise<Result<MatchAnswer | null>> {
    const reply = await ask(intent, ...payload)
    if (!reply.ok) return reply
    const answer = reply.value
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
