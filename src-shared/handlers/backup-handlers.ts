import type { CheckedBackup, Kept } from '../backup/backup'
import { accept, DONE, type Result } from '../base/result'
import type { Settings } from '../settings'
import type { GivenFile, Restored } from '../solo-ipc'
import type { HandlersOf } from './answer'
import type { Device } from './device'

/** A browser fetches it only when it is wanted. */
const backups = () => import('../backup/backup')

export function backupHandlers(kept: Kept, device: Device, settingsNow: () => Settings) {
  const check = async (file: GivenFile) => (await backups()).checkBackup(kept, file)

  function restore(checked: CheckedBackup): Result<Restored> {
    const restored = checked.restore()
    return restored.ok ? accept({ told: restored.value, settings: settingsNow() }) : restored
  }

  const handlers: HandlersOf<'backup'> = {
    async 'backup:save'() {
      const backup = await (await backups()).backupOf(kept)
      return backup.ok ? device.saveAs(`backup-${kept.session.today}`, backup.value) : backup
    },
    async 'backup:restore'(given) {
      const checked = given ? await check(given) : DONE
      return !checked.ok ? checked : checked.value ? restore(checked.value) : accept(null)
    },
  }
  return { handlers, check, restore }
}
export type Backups = ReturnType<typeof backupHandlers>
