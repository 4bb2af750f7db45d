import type { StoryLine } from '@shared/words/story-line'
import { accept, type Result } from '@shared/base/result'
import { NO_CASE_STATE, CALLED_OFF, type Answer } from '@shared/solo/case-state'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { ask, type Given } from '../bridge/bridge'
import { mirror } from '../bridge/mirror'
import { useNavigation } from '../shell/navigation'
import { useNotices } from '../bridge/notices'
import type { AnyCaseCommand, CaseTypes } from '@shared/cases'

/** Those that are answered as a command is. */
type CaseIntent = 'case:new' | 'case:teach' | 'case:do' | 'case:line'

/** The page's copy of the case session's state, and its way to give commands. */
export const useCase = defineStore('case', () => {
  const { state, follow, inTurn } = mirror('case', { initial: NO_CASE_STATE })
  /** The case in hand, of whichever kind. */
  const held = computed(() => state.value.sheet)
  const sheetOf = <Kind extends keyof CaseTypes>(kind: Kind) =>
    held.value?.kind === kind ? (held.value as CaseTypes[Kind]['sheet']) : null
  const hintOf = <Kind extends keyof CaseTypes>(kind: Kind) =>
    held.value?.kind === kind ? (state.value.hint as CaseTypes[Kind]['hint'] | null) : null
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
    const answer = reply.value as Answer | null
    if (answer?.do === 'say') jot(answer.lines.join('\n'))
    if (answer?.do !== 'ask') return accept(answer)
    // A question that was declined is left as the answer.
    return (await useNavigation().confirm(answer.question))
      ? command(answer.agreed as AnyCaseCommand)
      : accept(answer)
  }

  const command = (given: AnyCaseCommand): Promise<Result<Answer | null>> => send('case:do', given)

  /** Asks for a case, and then shows it, or a notice that says why not. */
  async function open<I extends CaseIntent>(intent: I, ...payload: Given<I>): Promise<void> {
    const reply = await send(intent, ...payload)
    if (reply.ok && reply.value?.do !== 'ask') useNavigation().go('case')
    if (!reply.ok && reply.error !== CALLED_OFF) useNotices().warn(reply.message)
  }

  /** Goes back to the case in hand. That calls off any deal that is under way. */
  function resume(): void {
    if (state.value.working === 'deal') void command({ do: 'resume' })
    useNavigation().go('case')
  }

  return { state, held, sheetOf, hintOf, moment, lines, jot, follow, inTurn, send, command, open, resume }
})
