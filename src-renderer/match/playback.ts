import { useIntervalFn } from '@vueuse/core'
import { reactive, ref } from 'vue'

const TICK_MS = 125

/** A replay's clock, which stops at `length`. */
export function usePlayback(length: () => number) {
  const clock = ref(0)
  const speed = ref(2)
  const { isActive, pause, resume } = useIntervalFn(
    () => {
      clock.value = Math.min(length(), clock.value + TICK_MS * speed.value)
      if (clock.value === length()) pause()
    },
    TICK_MS,
    { immediate: false },
  )

  function goTo(time: number) {
    pause()
    clock.value = Math.max(0, Math.min(length(), time))
  }

  function playFrom(time: number, times = speed.value) {
    goTo(time)
    speed.value = times
    resume()
  }

  const toggle = () => (isActive.value ? pause() : playFrom(clock.value === length() ? 0 : clock.value))

  return reactive({ clock, speed, playing: isActive, goTo, playFrom, toggle })
}
