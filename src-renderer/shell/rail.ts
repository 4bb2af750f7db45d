import { useMediaQuery } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, onScopeDispose, ref } from 'vue'

/** The rail folds to a strip for a screen that needs the width, unless the window has it to spare. */
export const useRail = defineStore('rail', () => {
  const claims = ref(0)
  const opened = ref(false)
  // In a smaller window the rail lies beneath the screen.
  const tight = useMediaQuery('(54rem <= width < 100rem) and (height >= 32rem)')
  const foldable = computed(() => claims.value > 0 && tight.value)
  return { claims, opened, foldable, folded: computed(() => foldable.value && !opened.value) }
})

/** Folds the rail for as long as the calling screen is shown. */
export function useWholeWidth(): void {
  const rail = useRail()
  rail.claims++
  onScopeDispose(() => rail.claims--)
}
