import { isRunning, type MatchView } from '@shared/lan/lan-view'
import { accept, refuse, type Result } from '@shared/base/result'
import type { Question } from '@shared/solo/case-state'
import type { MatchCommand } from '@shared/lan/session/match-command'
import type { MatchAnswer, MatchEvents } from '@shared/lan/session/match-state'

import { createEventHook } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, watch, type ComputedRef } from 'vue'
import { ask, type Given } from '../bridge/bridge'
import { mirror } from '../bridge/mirror'
import { useNavigation } from '../shell/navigation'
import { useNotices } from '../bridge/notices'

const STAYED = refuse('declined', 'You stay at the table.')

/** The page's copy of the match session's state, and its way to give commands. */
export const useLan = defineStore('lan', () => {
  const changed = createEventHook<MatchEvents>()
  const { state, receivedAt, follow, startOver, inTurn } = mirror('lan', {
    heard: (events) => void changed.trigger({ news: [], refusal: null, ...events }),
  })

  const view = computed(() => state.value.view)
  const network = computed(() => state.value.network)
  const onShow = computed(() => state.value.onShow)
  const story = computed(() => state.value.story)
  const gossip = computed(() => state.value.gossip)
  const match = computed(() => view.value.match)
  const running = computed(() => isRunning(match.value?.phase))
  const atStake = computed(() => !!match.value?.atStake)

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
    const question = state.value.leaving
    return question === null || confirm(question)
  }

  /** Asks, and shows a refusal as a notice. Returns whether it was granted. */
  async function request(command: MatchCommand): Promise<boolean> {
    const reply = await send('lan:request', command)
    if (!reply.ok && reply !== STAYED) useNotices().warn(reply.message)
    return reply.ok
  }

  const setTerms = (terms: object) => request({ do: 'terms', ...terms })

  /** Asks, and then shows the table. */
  async function enter(command: MatchCommand) {
    if (await request(command)) useNavigation().go('lan')
  }

  return {
    receivedAt,
    story,
    gossip,
    onShow,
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
    setTerms,
    enter,
    mayLeave,
  }
})

/** For a game's own screens: the match that they were made for. It stands still while they are taken down. */
export function useMatch<View extends MatchView>(): ComputedRef<View> {
  const lan = useLan()
  const { id } = lan.match!
  return computed((before) => (lan.match?.id === id ? (lan.match as View) : before!))
}
