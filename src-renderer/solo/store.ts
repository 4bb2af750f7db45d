import type { StoryLine } from '@shared/words/story-line'
import { accept, DONE, type Result } from '@shared/base/result'
import type { CaseCommand } from '@shared/solo/session/case-command'
import { NO_CASE_STATE, CALLED_OFF, type Answer } from '@shared/solo/session/case-state'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { ask, type Given } from '../bridge/bridge'
import { mirror } from '../bridge/mirror'
import { useNavigation } from '../shell/navigation'
import { useNotices } from '../shell/notices'

type CaseIntent =
  | 'case:new'
  | 'case:teach'
  | 'case:open-file'
  | 'case:again'
  | 'case:do'
  | 'case:line'
  | 'archive:resume'
  | 'archive:retry'

/** The page's copy of the case session's state, and its way to give commands. */
export const useCase = defineStore('case', () => {
  const { state, follow, inTurn } = mirror('case', { initial: NO_CASE_STATE })
  const sheet = computed(() => state.value.sheet)
  const cold = computed(() => state.value.cold)
  /** The case in hand, of whichever kind. */
  const held = computed(() => sheet.value ?? cold.value)
  /** Changes with every action and every new attempt. */
  const moment = computed(() => `${held.value?.attempt}:${held.value?.view.turn}`)
  /** The answers to typed lines such as `map`, which stand in the case file among the story. */
  const asides = shallowRef<StoryLine[]>([])
  const lines = computed(() => {
    const story = held.value?.story ?? []
    return asides.value.length > 0 ? [...story, ...asides.value].sort((a, b) => a.turn - b.turn) : story
  })

  watch(
    () => held.value?.attempt,
    () => (asides.value = []),
    { flush: 'sync' },
  )

  function jot(text: string) {
    asides.value = [...asides.value, { turn: held.value!.view.turn, tone: 'aside', text }]
  }

  /** The state is up to date by the time this returns. */
  async function send<I extends CaseIntent>(intent: I, ...payload: Given<I>): Promise<Result<Answer | null>> {
    const reply = await ask(intent, ...payload)
    if (!reply.ok) return reply
    const answer = reply.value
    if (answer && 'lines' in answer) jot(answer.lines.join('\n'))
    if (answer?.do !== 'ask') return accept(answer)
    return (await useNavigation().confirm(answer.question)) ? send('case:do', answer.agreed) : DONE
  }

  const command = (given: CaseCommand) => send('case:do', given)

  /** Asks for a case, and then shows it, or a notice that says why not. */
  async function open<I extends CaseIntent>(intent: I, ...payload: Given<I>): Promise<void> {
    const reply = await send(intent, ...payload)
    if (reply.ok) useNavigation().go('case')
    else if (reply.error !== CALLED_OFF) useNotices().warn(reply.message)
  }

  return { state, sheet, cold, held, moment, lines, jot, follow, inTurn, send, command, open }
})
