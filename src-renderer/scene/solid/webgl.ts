import { useTimeoutFn } from '@vueuse/core'
import { computed, ref, watch, type Ref } from 'vue'
import { governor } from '../effects'

const RETRY_MS = 4000
const MOST_RETRIES = 3

/** Outlasts each map, so that a machine without WebGL finds out only once. */
const missing = ref(false)

/** Whether the 3D scene can be drawn. A lost context that the browser does not restore is asked for afresh. */
export function useWebGl(flatByChoice: Ref<boolean>) {
  const lost = ref(false)
  /** Changes when a new canvas is wanted. */
  const attempt = ref(0)
  let retries = 0
  const retry = useTimeoutFn(() => attempt.value++, RETRY_MS, { immediate: false })

  // Choosing the 3D scene again is a request to try again.
  watch(flatByChoice, () => {
    missing.value = lost.value = false
    retries = 0
    retry.stop()
  })

  function failed() {
    lost.value = true
    if (retries++ < MOST_RETRIES) retry.start()
  }

  return {
    attempt,
    wanted: computed(() => !flatByChoice.value && !missing.value),
    working: computed(() => !missing.value && !lost.value),
    listeners: {
      lost: failed,
      missing() {
        if (lost.value) return failed()
        missing.value = true
        governor.noGpu()
      },
      ready() {
        lost.value = false
        retry.stop()
      },
    },
  }
}
