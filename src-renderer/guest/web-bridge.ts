import type { Bridge, Pushes } from '@shared/ipc'
import { accept, type Result } from '@shared/base/result'
import { defaultSettings, type Settings } from '@shared/settings'
import { browserMemory } from './memory'

/** Sixteen phones in one room should not each play the score. */
export const guestSettings = (): Settings => ({
  ...defaultSettings(''),
  flatMap: true,
  music: false,
  ...browserMemory.value.settings,
})

/** The page's bridge in a browser. Settings stay on the device, and all else is asked of the host. */
export function webBridge(askHost: (intent: string, payload: unknown) => Promise<Result<unknown>>) {
  const listeners = new Set<(change: Pushes['lan']) => void>()

  async function changeSettings(changes: Partial<Settings>) {
    const told = changes.species && (await askHost('guest:side', changes.species))
    if (told && !told.ok) return told
    Object.assign(browserMemory.value.settings, changes)
    return accept(guestSettings())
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
