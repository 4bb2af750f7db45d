import { useEventListener } from '@vueuse/core'
import NoSleep from 'nosleep.js'
import { onScopeDispose } from 'vue'

let noSleep: NoSleep | undefined

/** Nobody touches a screen while the room talks. A page on a LAN has no Wake Lock, so the library plays a blank video. */
export function keepScreenOn(): void {
  const lock = (noSleep ??= new NoSleep())
  function renew() {
    lock.disable()
    // A browser may refuse until it is touched, and stops when the page is out of sight.
    lock.enable().catch(() => {})
  }
  renew()
  useEventListener('pointerup', renew)
  onScopeDispose(() => lock.disable())
}
