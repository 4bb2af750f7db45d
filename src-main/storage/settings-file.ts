import { defaultSettings, settingsSchema, storedSettingsSchema, type Settings } from '@shared/settings'
import { readStored } from '@shared/base/stored'
import { z } from 'zod'
import { loginName } from '../login-name'
import type { DataFolder } from './data-folder'

const SETTINGS = 'settings.json'

const fileSchema = storedSettingsSchema.safeExtend({ version: z.literal(1) })

export class SettingsFile {
  private settings: Settings

  constructor(private readonly folder: DataFolder) {
    const { name, ...chosen } = this.stored() ?? {}
    this.settings = settingsSchema.parse({ ...defaultSettings(name || loginName()), ...chosen })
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
