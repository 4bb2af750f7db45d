import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { loginName } from '../../src-main/login-name'
import { DataFolder } from '../../src-main/storage/data-folder'
import { SettingsFile } from '../../src-main/storage/settings-file'
import { scratchFolder } from '../support/scratch'

test('a stored name that cannot be seen gives way, and the keys and other settings are kept', () => {
  const root = scratchFolder()
  const chosen = { muted: true, keys: { draw: 'Minus', 'exit-left': 'Digit8' } }
  writeFileSync(join(root, 'settings.json'), JSON.stringify({ version: 1, name: '\u200b', ...chosen }))
  const trouble = vi.fn()
  expect(new SettingsFile(new DataFolder(root, trouble)).current).toMatchObject({
    name: loginName(),
    ...chosen,
  })
  expect(trouble).not.toHaveBeenCalled()
})

test('the lessons that a release had stopped stay stopped, once another is', () => {
  const root = scratchFolder()
  const flags = { taughtCase: true, taughtMatch: true, taughtPolice: false, taughtMob: true }
  writeFileSync(join(root, 'settings.json'), JSON.stringify({ version: 1, ...flags }))
  const open = () => new SettingsFile(new DataFolder(root, () => {}))
  expect(open().current).toMatchObject({ taughtCase: true, taught: ['match', 'mob'] })
  open().change({ taught: ['match', 'mob', 'police'] })
  expect(open().current.taught).toEqual(['match', 'mob', 'police'])
})
