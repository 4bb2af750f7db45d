import { useDocumentVisibility } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { useNavigation } from '../shell/navigation'
import { useCase } from './store'
import { onCommand, type Command } from '../shell/commands'
import { useNotices } from '../bridge/notices'
import type { AnyCaseCommand } from '@shared/cases'

/** The hints and the built-in detective, as the session has them. */
export const useAssistance = defineStore('assistance', () => {
  const inHand = useCase()
  const navigation = useNavigation()
  const watching = computed(() => inHand.state.watching)

  // Neither he nor a cold case's clock goes on where the player cannot see the case.
  const visibility = useDocumentVisibility()
  watch(
    () => visibility.value === 'hidden' || navigation.dialog !== null || navigation.screen.name !== 'case',
    (paused) => void inHand.command({ do: 'pause', paused }),
    { immediate: true, flush: 'sync' },
  )

  return {
    hintStep: computed(() => inHand.state.hintStep),
    watching,
    closeHint: () => inHand.command({ do: 'close-hint' }),
    /** Once this has returned, he takes no more actions. */
    stopWatching: () => inHand.command({ do: 'stop' }),
  }
})

/** Gives the session a command for help, after whatever was asked before it. */
export function onHelp(name: Command, commandFor: () => AnyCaseCommand): void {
  const inHand = useCase()
  onCommand(name, () =>
    inHand.inTurn(async () => {
      const reply = await inHand.command(commandFor())
      if (!reply.ok) useNotices().warn(reply.message)
    }),
  )
}
