import { useIntervalFn } from '@vueuse/core'
import { computed, ref, watchEffect } from 'vue'
import { useLan } from './store'

/** Runs one of the view's times down between pushes. It ticks only while that time is running. */
export function useTimeLeft(msInView: () => number | null | undefined, tickMs: number) {
  const lan = useLan()
  const now = ref(performance.now())
  const left = computed(() => {
    const since = lan.match?.result ? 0 : Math.max(0, now.value - lan.receivedAt) * (lan.match?.tempo ?? 1)
    return Math.max(0, (msInView() ?? 0) - since)
  })
  const { pause, resume, isActive } = useIntervalFn(() => (now.value = performance.now()), tickMs, {
    immediate: false,
  })
  watchEffect(() => {
    if (left.value === 0 || lan.match?.result) pause()
    else if (!isActive.value) resume()
  })
  return left
}

/** The match's clock, running between pushes as far as `endsAt`. */
export function useMatchClock(endsAt: () => number) {
  const lan = useLan()
  const playing = computed(() => lan.match?.phase === 'playing')
  const left = useTimeLeft(() => (playing.value ? endsAt() - lan.match!.elapsedMs : 0), 250)
  return computed(() => (playing.value ? endsAt() - left.value : (lan.match?.elapsedMs ?? 0)))
}
