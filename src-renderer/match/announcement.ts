import { situationText } from '@shared/lan/story/facts'
import { outcomeOf } from '@shared/lan/session/match-state'
import { ref, watch } from 'vue'
import { useLan } from './store'

/** The situation in words. Clocks and energy change every second, so they are read out only along with a real change. */
export function useAnnouncement(whatMatters: () => unknown[]) {
  const lan = useLan()
  const announcement = ref('')
  watch(
    () => [lan.match?.phase, outcomeOf(lan.view), ...whatMatters()].join(),
    () => (announcement.value = situationText(lan.view)),
    { immediate: true },
  )
  return announcement
}
