import { onScopeDispose, watchEffect } from 'vue'
import { useNavigation } from './navigation'

/** Floods the page with colour for as long as `won` holds and the screen is shown. */
export function useColourFlood(won: () => boolean): void {
  const navigation = useNavigation()
  watchEffect(() => (navigation.colour = won()), { flush: 'post' })
  onScopeDispose(() => (navigation.colour = false))
}
