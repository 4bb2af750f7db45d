import { createGlobalState, useIdle, useWindowFocus } from '@vueuse/core'
import { computed } from 'vue'

const LEFT_ALONE_MS = 30_000

/** Whether anyone seems to be at the window. The rain, seen and heard, falls only then. */
export const useAttention = createGlobalState(() => {
  const focused = useWindowFocus()
  const { idle } = useIdle(LEFT_ALONE_MS)
  return computed(() => focused.value && !idle.value)
})
