import type { Bridge, Pushes } from '@shared/ipc'
import { accept, type Result } from '@shared/base/result'
import { defaultSettings, type Settings } from '@shared/settings'
import type { Ref } from 'vue'
import { browserMemory } from './memory'

/** Not remembered, since the same browser may be a guest's too. */
const screenSettings: Partial<Settings> = {}

/** Sixteen phones in one room should not each play the score, but its big screen may. */
export const guestSettings = (isScreen: boolean): Settings => ({
  ...defaultSettings(''),
  ...(isScreen ? screenSettings : { flatMap: true, music: false, ...browserMemory.value.settings }),
})

/** The page's bridge in a browser. Settings stay on the device, and all else is asked of the host. */
export function webBridge(
  askHost: (intent: string, payload: unknown) => Promise<Result<unknown>>,
  isScreen: Ref<boolean>,
) {
  const listeners = new Set<(change: Pushes['lan']) => void>()

  async function changeSettings(changes: Partial<Settings>) {
    const told = changes.species && (await askHost('guest:side', changes.species))
    if (told && !told.ok) return told
    Object.assign(isScreen.value ? screenSettings : browserMemory.value.settings, changes)
    return accept(guestSettings(isScreen.value))
  }

  const bridge = {
    ask: (intent: string, payload?: unknown) =>
      intent === 'settings:change' ? changeSettings(payload as Partial<Settings>) : askHost(intent, payload),
    listen(push: keyof Pushes, listener: (change: Pushes['lan']) => void) {
      if (push === 'lan') listeners.add(listener)
      return () => void listeners.delete(listener)
    },
  } as Bridge

  return { bridge, push: (change: Pushes['lan']) => listeners.forEach((listener) => listener(change)) }
}
