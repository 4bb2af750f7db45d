import { _electron, test as base, type ElectronApplication } from '@playwright/test'
import { execFile } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { findElectron, sandboxSwitches } from '../../build/electron-runtime.js'
import { FIRST_STEPS } from '../../src-renderer/games/cold/first-steps'
import type { Cleanup } from '../network/peers'
import { collectErrors } from './page-errors'
import { PROJECT, scratchFolder } from './scratch'

interface Launch {
  args?: string[]
  dataDir?: string
  /** Stored before the launch, over those of a player who has been here before. Null for a first launch. */
  settings?: object | null
  /** The page's size, in pixels. */
  size?: [number, number]
  /** Lets it use every adapter, in a test that has made a network for it. */
  online?: boolean
}

const RETURNING_PLAYER = {
  introduced: true,
  name: 'Hunter',
  discovery: false,
  taughtCase: true,
  taught: ['match', ...FIRST_STEPS.map(({ id }) => id)],
}

/** The debugger breaks into whatever main is doing. From there, an answer may be garbage collected before it is sent. */
function evaluateBetweenTasks(app: ElectronApplication) {
  const evaluate = app.evaluate.bind(app)
  app.evaluate = (script, arg) => {
    const later = `return new Promise((due) => setTimeout(due)).then(() => (${script})(electron, arg))`
    return evaluate(new Function('electron', 'arg', later), arg)
  }
}

/** Opens the real window of the built game. Unless `args` confine it to an adapter, it is kept offline. */
export async function launchGame({
  args = [],
  dataDir = scratchFolder(),
  settings = {},
  size,
  online,
}: Launch = {}) {
  const settingsFile = join(dataDir, 'settings.json')
  if (settings && !existsSync(settingsFile)) {
    writeFileSync(settingsFile, JSON.stringify({ version: 1, ...RETURNING_PLAYER, ...settings }))
  }
  const offline = online || args.includes('--interface') ? [] : ['--offline']
  const app = await _electron.launch({
    executablePath: findElectron(PROJECT),
    args: [
      ...sandboxSwitches(),
      '--enable-unsafe-swiftshader',
      PROJECT,
      '--data-dir',
      dataDir,
      ...offline,
      ...args,
    ],
    timeout: 90_000,
  })
  evaluateBetweenTasks(app)
  const page = await app.firstWindow({ timeout: 90_000 })
  const errors: string[] = []
  collectErrors(page, errors)

  const game = {
    app,
    page,
    dataDir,
    /** Uncaught errors in the page. */
    errors,
    command: page.getByRole('textbox', { name: 'Command' }),
    facts: page.getByRole('region', { name: 'Facts' }),
    caseFile: page.getByRole('log', { name: 'Case file' }),
    roster: page.getByRole('region', { name: 'Roster' }),
    /** Enters a line in the Command box, all at once, over whatever lies there. The line stays open. */
    async type(line: string) {
      await game.command.fill(line)
      await page.keyboard.press('Enter')
    },
    async press(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key)
    },
    /** Presses keys of play, with the line closed. */
    async play(...keys: string[]) {
      if (await game.command.evaluate((line) => line === document.activeElement)) await game.press('Escape')
      await game.press(...keys)
    },
    /** Presses keys at the X server, as a keyboard does. Only these reach the menu's shortcuts. Linux only. */
    async pressAtX(...keys: string[]) {
      const id = await app.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0].getNativeWindowHandle().readUInt32LE(),
      )
      await promisify(execFile)('xdotool', ['windowfocus', '--sync', String(id), 'key', ...keys])
    },
    /**
     * Pastes from the real clipboard. Under X, a paste that follows a write within milliseconds can lose its
     * text, so this pastes until the page has been handed it.
     */
    async paste(text: string) {
      await app.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
      await base
        .expect(async () => {
          const next = await page.evaluateHandle(() => ({
            pasted: new Promise((resolve) => {
              addEventListener('paste', (event) => resolve(event.clipboardData.getData('text')), {
                once: true,
              })
              setTimeout(resolve, 5000, null)
            }),
          }))
          await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste())
          const pasted = await next.evaluate(({ pasted }) => pasted)
          base.expect(pasted).toBe(text)
        })
        .toPass({ timeout: 30_000 })
    },
    /** Drags a file or a text in at the corner, and lets go of it the moment it is over something else. */
    async drop({ file = '', text = '' }) {
      const browser = await page.context().newCDPSession(page)
      const data = {
        items: text ? [{ mimeType: 'text/plain', data: text }] : [],
        files: file ? [file] : [],
        dragOperationsMask: 1,
      }
      for (const type of ['dragEnter', 'dragOver'] as const)
        await browser.send('Input.dispatchDragEvent', { type, x: 5, y: 5, data })
      await browser.send('Input.dispatchDragEvent', { type: 'drop', x: 400, y: 300, data })
    },
    /** Picks from the native menu, whose shortcuts Playwright's keyboard does not reach. */
    menu: (id: string) =>
      app.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id),
    async resize(width: number, height: number, zoom = 1) {
      await app.evaluate(
        ({ BrowserWindow }, [width, height, zoom]) => {
          const [window] = BrowserWindow.getAllWindows()
          window.setContentSize(width, height)
          window.webContents.setZoomFactor(zoom)
        },
        [width, height, zoom],
      )
      await page.waitForFunction(
        ([width, height]) => Math.abs(innerWidth - width) + Math.abs(innerHeight - height) <= 2,
        [width / zoom, height / zoom],
      )
    },
    /** Stops the clock in both processes, at a time of the player's own day. Vue misses events if it goes back. */
    async setClock(time: string) {
      await app.evaluate((_, time) => void (Date.now = () => new Date(time).getTime()), time)
      await page.evaluate((time) => void (Date.now = () => new Date(time).getTime()), time)
    },
    close: () => app.close(),
  }
  if (size) await game.resize(...size)
  return game
}

export type Game = Awaited<ReturnType<typeof launchGame>>

/** Without a graphics card, whatever moves takes most of a core. A test of motion asks for `motion: 'full'`. */
const STILL = { motion: 'reduced', effects: 'low' }

/** `launch` closes what it opened, and fails the test if a page threw. `cleanup` takes jobs for the test's end. */
export const test = base.extend<{ launch: typeof launchGame; cleanup: Cleanup }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async cleanup({}, use) {
    const jobs = []
    await use((job) => void jobs.unshift(job))
    const faults = []
    for (const job of jobs) await (async () => job())().catch((fault) => faults.push(fault))
    if (faults.length > 0) throw faults[0]
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async launch({}, use) {
    const games: Game[] = []
    await use(async ({ settings = {}, ...options } = {}) => {
      const game = await launchGame({ ...options, settings: settings && { ...STILL, ...settings } })
      games.push(game)
      return game
    })
    await Promise.all(games.map((game) => game.close().catch(() => {})))
    base.expect(games.flatMap((game) => game.errors)).toEqual([])
  },
})
