import { defaultSettings, settingsSchema, type Settings } from '@shared/settings'
import { readStored } from '@shared/base/stored'
import { z } from 'zod'
import { loginName } from '../login-name'
import type { DataFolder } from './data-folder'

const SETTINGS = 'settings.json'

/** Only what the player has chosen is stored. Settings that a later release adds are kept as they are. */
const fileSchema = settingsSchema
  .partial()
  .extend({ version: z.literal(1) })
  .loose()

export class SettingsFile {
  private settings: Settings

  constructor(private readonly folder: DataFolder) {
    this.settings = settingsSchema.parse({ ...defaultSettings(loginName()), ...this.stored() })
  }

  get current(): Settings {
    return this.settings
  }

  change(changes: Partial<Settings>): Settings {
    this.settings = { ...this.settings, ...changes }
    // Another copy may have changed something else since this one started.
    this.folder.write(SETTINGS, { version: 1, ...this.stored(), ...changes })
    return this.settings
  }

  private stored() {
    return this.folder.read(SETTINGS, (text) => readStored(text, fileSchema))
  }
}
