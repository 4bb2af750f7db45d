import { isSettled } from '@shared/lan/terms'
import { computed, ref, watch } from 'vue'
import { useLan } from './store'

/** For the facts' frame. Clocks change every second, so the `situation` is read out only along with a real change. */
export function useAnnouncement(situation: () => string, whatMatters: () => unknown[]) {
  const lan = useLan()
  const outcome = computed(() => {
    const { result, outcome } = lan.match ?? {}
    return !result ? null : isSettled(result) ? (outcome ?? 'watched') : 'provisional'
  })
  const announcement = ref('')
  watch(
    () => [lan.match?.phase, outcome.value, ...whatMatters()].join(),
    () =>
      (announcement.value = lan.match?.phase === 'countdown' ? 'The match is about to start.' : situation()),
    { immediate: true },
  )
  return { outcome, announcement }
}
