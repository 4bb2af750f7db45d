import { isRunning } from '@shared/lan/lan-view'
import { powerMonitor, powerSaveBlocker } from 'electron'
import type { GuestHosting } from '../guests/guest-hosting'
import type { LanSession } from '../lan/lan-session'

/** Sleeping in a match is a death, and App Nap would hold up its packets. So a match, or a guest, keeps the machine awake. */
export function followPower(lan: LanSession, hosting: GuestHosting): void {
  powerMonitor.on('resume', () => lan.resume())
  let blocker: number | null = null
  function follow() {
    // Many Windows laptops go to sleep as their screen does, so it is the screen that is kept on.
    if (hosting.status?.guests.length || isRunning(lan.state().view.match?.phase))
      blocker ??= powerSaveBlocker.start('prevent-display-sleep')
    else if (blocker !== null) {
      powerSaveBlocker.stop(blocker)
      blocker = null
    }
  }
  lan.on('change', follow)
  hosting.on('change', follow)
}
