import { expect } from '@playwright/test'
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PROJECT, scratchFolder } from '../support/scratch'
import { test } from '../support/window'
import { expectTerminalGame, expectWindowGame, newPlayer, openInstalled } from './installed'

// Run by `npm run check:install`, which does the installing: that needs the network, and this runs without one.

const packaged = (suffix) =>
  join(
    PROJECT,
    'dist',
    readdirSync(join(PROJECT, 'dist')).find((name) => name.endsWith(suffix)),
  )

test('the .deb gives an ordinary user a sandboxed game that meets a second copy, and leaves the archive behind', async ({
  cleanup,
}) => {
  const { home, options } = newPlayer()
  await expectTerminalGame(cleanup, 'wumpus-noir', options)

  const copies = [
    await openInstalled('wumpus-noir', ['--name', 'Vera'], options),
    await openInstalled('wumpus-noir', ['--name', 'Sam'], options),
  ]
  try {
    await expectWindowGame(cleanup, copies[0].page)
    await expect(copies[0].page.getByRole('region', { name: 'Roster' })).toContainText('Sam')
    await expect(copies[1].page.getByRole('region', { name: 'Roster' })).toContainText('Vera')
    expect(await copies[0].rendererStatus()).toMatch(/Uid:\s+65534[^]*Seccomp:\s+2/)
  } finally {
    await Promise.all(copies.map((copy) => copy.close()))
  }

  const header = readFileSync('/opt/wumpus-noir/resources/app.asar')
  const contents = header.toString('utf8', 16, 16 + header.readUInt32LE(12))
  expect(contents).toContain('"desktop.cjs"')
  expect(contents).not.toMatch(/node_modules|\.map"|\.(test|spec)\.|\.ts"/)

  execFileSync('apt-get', ['remove', '-yqq', 'wumpus-noir'])
  expect(['/opt/wumpus-noir', '/usr/bin/wumpus-noir'].filter(existsSync)).toEqual([])
  expect(readdirSync(join(home, '.local/share/wumpus-noir/cases'))).toHaveLength(2)
})

test('the .tar.gz runs where it is unpacked', async ({ cleanup }) => {
  const { home, options } = newPlayer()
  execFileSync('tar', ['-xzf', packaged('.tar.gz'), '-C', home])
  const command = join(home, 'wumpus-noir', 'bin', 'wumpus-noir')
  await expectTerminalGame(cleanup, command, options)
  const copy = await openInstalled(command, [], options)
  await expectWindowGame(cleanup, copy.page).finally(copy.close)
})

for (const source of ['tarball', 'git']) {
  test(`the npm package, installed from ${source}, opens the window, and plays without Electron`, async ({
    cleanup,
  }) => {
    const command = join(process.env.NPM_INSTALLS, source, 'bin', 'wumpus-noir')
    const noElectron = { PATH: process.env.PATH, HOME: scratchFolder() }
    await expectTerminalGame(cleanup, command, { env: noElectron })
    const copy = await openInstalled(command, ['--data-dir', scratchFolder()], {})
    await expectWindowGame(cleanup, copy.page).finally(copy.close)
  })
}
