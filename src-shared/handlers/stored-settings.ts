import { settingsSchema, storedSettingsSchema, type Settings } from '../settings'
import { readStored } from '../base/stored'
import { z } from 'zod'
import type { Store } from '../solo/store'

const SETTINGS = 'settings.json'

const fileSchema = storedSettingsSchema.safeExtend({ version: z.literal(1) })

export class StoredSettings {
  private settings: Settings

  constructor(
    private readonly store: Store,
    defaults: Settings,
  ) {
    const { name, ...chosen } = this.stored() ?? {}
    this.settings = settingsSchema.parse({ ...defaults, name: name || defaults.name, ...chosen })
  }

  get current(): Settings {
    return this.settings
  }

  /** Only what the player has changed, in any copy of the game. */
  chosen(): Partial<Settings> {
    return this.stored() ?? {}
  }

  change(changes: Partial<Settings>): Settings {
    this.settings = { ...this.settings, ...changes }
    // Another copy may have changed something else since this one started.
    this.store.write(SETTINGS, { version: 1, ...this.stored(), ...changes })
    return this.settings
  }

  private stored() {
    return this.store.read(SETTINGS, (text) => readStored(text, fileSchema))
  }
}
