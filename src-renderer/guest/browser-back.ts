import { useEventListener } from '@vueuse/core'
import { computed, watch } from 'vue'
import { useNavigation } from '../shell/navigation'

/** Makes the browser's Back close a dialog or leave a screen, by keeping one entry of history while there is one. */
export function useBrowserBack(firstScreen: string): void {
  const navigation = useNavigation()
  const deep = computed(() => navigation.dialog !== null || navigation.screen.name !== firstScreen)
  let droppingEntry = false

  function keepEntry() {
    const kept = history.state === 'deep'
    if (droppingEntry || deep.value === kept) return
    droppingEntry = kept
    if (kept) history.back()
    else history.pushState('deep', '')
  }

  useEventListener('popstate', () => {
    if (droppingEntry) droppingEntry = false
    else if (navigation.dialog) navigation.close()
    else navigation.back()
    keepEntry()
  })
  watch(deep, keepEntry, { immediate: true })
}
