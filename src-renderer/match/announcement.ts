import { situationText } from '@shared/narrative/match/facts'
import { outcomeOf } from '@shared/session/match-state'
import { ref, watch } from 'vue'
import { useLan } from '../lobby/store'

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
