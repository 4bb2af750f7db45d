import type { Bridge, Pushes } from '@shared/ipc'
import { accept, type Result } from '@shared/base/result'
import { defaultSettings, settingsSchema, type Settings } from '@shared/settings'
import { browserMemory } from './memory'

/** Not remembered, since the same browser may be a guest's too. */
const screenSettings: Partial<Settings> = {}

/** Sixteen phones in one room should not each play the score, but its big screen may. */
export const guestSettings = (isScreen: boolean): Settings => ({
  ...defaultSettings(''),
  introduced: true,
  ...(isScreen ? screenSettings : { flatMap: true, music: false, ...browserMemory.value.settings }),
})

export const chosenSettings = (): Partial<Settings> =>
  settingsSchema.partial().safeParse(browserMemory.value.settings).data ?? {}

interface Visit {
  isScreen: boolean
  askHost(intent: string, payload: unknown): Promise<Result<unknown>>
  onPush(listener: (change: Pushes['lan']) => void): { off(): void }
}

const isForHost = (intent: string) => intent.startsWith('lan:') || intent === 'replay:open'

/** A guest's bridge. The tables are the host's, the solo game is the browser's own, and settings stay on the device. */
export function guestBridge(visit: Visit, solo: Bridge, soloRuns: () => boolean): Bridge {
  async function changeSettings(changes: Partial<Settings>) {
    const told = changes.species && (await visit.askHost('guest:side', changes.species))
    if (told && !told.ok) return told
    Object.assign(visit.isScreen ? screenSettings : browserMemory.value.settings, changes)
    if (soloRuns()) void solo.ask('settings:change', changes)
    return accept(guestSettings(visit.isScreen))
  }

  return {
    ask(intent: string, payload?: never) {
      if (intent === 'settings:change') return changeSettings(payload!)
      return isForHost(intent) ? visit.askHost(intent, payload) : solo.ask(intent as 'case:state', payload)
    },
    listen: (push: keyof Pushes, listener: (value: unknown) => void) =>
      push === 'lan' ? visit.onPush(listener).off : solo.listen(push, listener),
  } as Bridge
}
