import { chromium, expect } from '@playwright/test'
import { LAST_CASE } from '@shared/games/cold/campaign/chapters'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import type { Cleanup } from '../network/peers'
import { lineFor } from '../support/cases'
import { GOLDEN_GAMES } from '../support/golden-games'
import { expectGuestsGetIn } from '../support/guest-client'
import { followHost } from '../support/host'
import { scratchFolder } from '../support/scratch'

const NOBODY = 65534
const [golden] = GOLDEN_GAMES

/** An ordinary user with an empty home. */
export function newPlayer() {
  const home = scratchFolder()
  chownSync(home, NOBODY, NOBODY)
  const authority = `${home}/.Xauthority`
  execFileSync('install', ['-o', `${NOBODY}`, process.env.XAUTHORITY, authority])
  const env = {
    PATH: '/usr/bin:/bin',
    HOME: home,
    TMPDIR: home,
    DISPLAY: process.env.DISPLAY,
    XAUTHORITY: authority,
  }
  return { home, options: { uid: NOBODY, gid: NOBODY, cwd: home, env } }
}

/** A classic case, the campaign's last, the arena and guests. */
export async function expectTerminalGame(cleanup: Cleanup, command: string, options) {
  const input = golden.actions.map(lineFor).join('\n')
  expect(execFileSync(command, ['play', golden.code], { ...options, input, encoding: 'utf8' })).toContain(
    'Case closed (won)',
  )
  const campaign = execFileSync(command, ['agent', '--campaign', `${LAST_CASE}`], {
    ...options,
    input: '{"do":"new"}',
  })
  expect(JSON.parse(campaign)).toMatchObject({ ok: true, grade: 4, turn: 0 })

  const cwd = options.cwd ?? scratchFolder()
  execFileSync(command, ['arena', '--starters'], { ...options, cwd })
  const contest = ['arena', '--bot', 'python3 starter-bot.py', '--cases', '5', '--timeout', '30', '--json']
  expect(JSON.parse(execFileSync(command, contest, { ...options, cwd })).bots).toMatchObject([
    { cases: 5, firstForfeit: null },
  ])

  const child = spawn(command, ['host', '--interface', '127.0.0.1'], options)
  const host = await followHost(cleanup, { child, exited: once(child, 'close').then(([status]) => status) })
  await expectGuestsGetIn(cleanup, host.link)
  child.stdin.end()
  expect(await host.exited).toBe(0)
}

/** With the inspect fuse off, the page is reached through Chromium's own debugging port. */
export async function openInstalled(program: string, args: string[], options) {
  const child = spawn(
    program,
    [golden.code, '--interface', '127.0.0.1', '--remote-debugging-port', '0', ...args],
    options,
  )
  const exited = once(child, 'exit')
  const said: string[] = []
  const endpoint = await new Promise<string>((resolve, reject) => {
    createInterface({ input: child.stderr }).on('line', (line) => {
      said.push(line)
      if (line.startsWith('DevTools listening on')) resolve(line.split(' ').at(-1))
    })
    void exited.then(() => reject(new Error(said.join('\n'))))
  })
  const browser = await chromium.connectOverCDP(endpoint)
  const [context] = browser.contexts()
  const page = context.pages()[0] ?? (await context.waitForEvent('page'))
  return {
    page,
    async rendererStatus() {
      const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo')
      return readFileSync(`/proc/${processInfo.find(({ type }) => type === 'renderer').id}/status`, 'utf8')
    },
    async close() {
      child.kill('SIGTERM')
      await exited
    },
  }
}

/** The hint is there to show that the detective's thread starts. */
export async function expectWindowGame(cleanup: Cleanup, page) {
  const command = page.getByRole('textbox', { name: 'Command' })
  await expect(command).toBeEnabled()
  expect(await page.evaluate(() => window.noir.ask('case:advice'))).toMatchObject({ ok: true })
  for (const action of golden.actions) {
    await command.fill(lineFor(action))
    await command.press('Enter')
  }
  await expect(page.getByRole('region', { name: 'Facts' })).toHaveAttribute('data-outcome', 'won')

  await page.getByRole('button', { name: 'Invite guests' }).click()
  const address = await page.locator('[data-address]').innerText()
  await expectGuestsGetIn(cleanup, `http://${address}/#${await page.locator('[data-code]').innerText()}`)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('region', { name: 'Roster' })).toContainText('Ann')
}
