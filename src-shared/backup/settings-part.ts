import { z } from 'zod'
import { parseWith } from '../base/parse'
import { accept } from '../base/result'
import { settingsSchema, storedSettingsSchema, type Settings } from '../settings'
import { faultIn, type BackupPart } from '../solo/backup-part'

export type DeviceSort = 'desktop' | 'browser'

export interface ChosenSettings {
  /** Only those that the player has changed. */
  chosen(): Partial<Settings>
  change(changes: Partial<Settings>): unknown
}

/** They suit a screen, its speakers or its network, so a phone's are no use to a desktop. */
const OF_A_DEVICE: readonly string[] = [
  'discovery',
  'flatMap',
  'effects',
  'volume',
  'muted',
  'smallDistricts',
  'largeDistricts',
] satisfies (keyof Settings)[]

/** Each machine asks for itself before it opens a socket. */
const portable = (settings: Partial<Settings>) =>
  Object.entries(settings).filter(
    ([key, value]) => Object.hasOwn(settingsSchema.shape, key) && key !== 'introduced' && value !== '',
  )

const schema = z.object({ of: z.string(), chosen: storedSettingsSchema })

/** What the player has chosen here stands, and a backup fills in the rest. What he has been taught adds up. */
export const settingsPart = (settings: ChosenSettings, device: DeviceSort): BackupPart => ({
  field: 'settings',
  save: () => ({ of: device, chosen: Object.fromEntries(portable(settings.chosen())) }),
  check(value) {
    const read = parseWith(schema, value, 'damaged')
    if (!read.ok) return faultIn('One of its settings', read)
    const { of, chosen } = read.value
    return accept({
      finish() {
        const own: Record<string, unknown> = Object.fromEntries(portable(settings.chosen()))
        const changes = portable(chosen)
          .filter(([key]) => of === device || !OF_A_DEVICE.includes(key))
          .map(([key, brought]) => [key, merged(key, own[key], brought)] as const)
          .filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(own[key]))
          .filter((change) => storedSettingsSchema.validate(Object.fromEntries([change])))
        if (changes.length === 0) return []
        settings.change(Object.fromEntries(changes))
        return ['settings']
      },
    })
  },
})

function merged(key: string, own: unknown, brought: unknown): unknown {
  if (own === undefined) return brought
  if (Array.isArray(own)) return [...new Set([...own, ...(brought as unknown[])])]
  return key === 'taughtCase' ? own || brought : own
}
