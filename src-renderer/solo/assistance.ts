import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { ask } from '../bridge/bridge'
import { useNavigation } from '../shell/navigation'
import { useSettings } from '../bridge/settings'
import { useCase } from './store'

/** The notebook, the hints and the built-in detective, as the session has them. */
export const useAssistance = defineStore('assistance', () => {
  const inHand = useCase()
  const navigation = useNavigation()
  const settings = useSettings()
  const watching = computed(() => inHand.state.watching)

  watch(
    () => settings.values.crossOff,
    (on) => void inHand.command({ do: 'cross-off', on }),
    { immediate: true },
  )
  // Neither he nor a cold case's clock goes on where the player cannot see the case.
  watch(
    () => navigation.dialog !== null || navigation.screen.name !== 'case',
    (paused) => void inHand.command({ do: 'pause', paused }),
    { immediate: true, flush: 'sync' },
  )

  return {
    notebook: computed(() => inHand.state.notebook),
    hint: computed(() => inHand.state.hint),
    hintStep: computed(() => inHand.state.hintStep),
    watching,
    openNotebook: () => inHand.command({ do: 'open-notebook' }),
    closeNotebook: () => inHand.command({ do: 'close-notebook' }),
    nextHint: () => inHand.command({ do: 'hint' }),
    closeHint: () => inHand.command({ do: 'close-hint' }),
    toggleWatching: () => inHand.command({ do: watching.value ? 'stop' : 'watch' }),
    /** Once this has returned, he takes no more actions. */
    stopWatching: () => inHand.command({ do: 'stop' }),
    adviceForLesson: () => ask('case:advice'),
  }
})
