import { StoredSettings } from '@shared/handlers/stored-settings'
import { defaultSettings } from '@shared/settings'
import { loginName } from '../login-name'
import type { DataFolder } from './data-folder'

export class SettingsFile extends StoredSettings {
  constructor(folder: DataFolder) {
    super(folder, defaultSettings(loginName()))
  }
}
