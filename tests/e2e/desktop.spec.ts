import { expect } from '@playwright/test'
import envPaths from 'env-paths'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { lineFor, safeWalk } from '../support/cases'
import { COMMAND, runCommand } from '../support/command'
import { GOLDEN_GAMES } from '../support/golden-games'
import { onLoopback } from '../network/peers'
import { holdPort } from '../support/lan-windows'
import { scratchFolder } from '../support/scratch'
import { test } from '../support/window'

const [golden] = GOLDEN_GAMES
const FLAT = { flatMap: true, motion: 'reduced' }

const ask = (game, intent, payload?) =>
  game.page.evaluate(([intent, payload]) => window.noir.ask(intent, payload), [intent, payload])

const sheetOf = async (game) => (await ask(game, 'case:state')).value.state.sheet

test('the golden games are the same in the window, and read as they do in the terminal', async ({
  launch,
}) => {
  const game = await launch({ args: [golden.code], settings: FLAT })
  for (const { code, actions, views } of GOLDEN_GAMES) {
    await expect(game.command).toBeEnabled()
    await game.paste(code)
    await expect(game.page.getByText(code).first()).toBeAttached()
    for (const [turn, action] of actions.entries()) {
      await expect(game.facts).toHaveAttribute('data-room', `${views[turn].room}`)
      await game.type(lineFor(action))
    }
    await expect(game.facts).toHaveAttribute('data-outcome', views.at(-1).outcome)

    const { view, story } = await sheetOf(game)
    expect(view.steps).toEqual(
      views.map(({ room, warnings, events }, turn) => ({
        action: actions[turn - 1] ?? null,
        room,
        warnings,
        events,
      })),
    )
    const terminal = runCommand(['play', code], actions.map(lineFor).join('\n')).stdout
    expect(story.filter(({ text }) => !terminal.includes(text))).toEqual([])
    await expect(game.caseFile).toContainText(story.at(-1).text)
  }
})

test('the page has no Node, and cannot load, open or be granted anything', async ({ launch }) => {
  const game = await launch({ args: [golden.code], settings: FLAT })
  await expect(game.command).toBeEnabled()
  const reach = await game.page.evaluate(async () => ({
    node: ['require', 'process', 'Buffer', 'module'].filter((name) => name in window),
    bridge: Object.keys(window.noir),
    fetched: await fetch('index.html').then(
      () => true,
      () => false,
    ),
    inlineScriptRan:
      (document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
      'ran' in window),
    opened: window.open('about:blank'),
    notifications: await Notification.requestPermission(),
  }))
  expect(reach).toEqual({
    node: [],
    bridge: ['ask', 'listen'],
    fetched: false,
    inlineScriptRan: false,
    opened: null,
    notifications: 'denied',
  })

  const main = await game.app.evaluate(async ({ BrowserWindow }) => {
    const page = BrowserWindow.getAllWindows()[0].webContents
    const navigation = new Promise((resolve) =>
      page.once('will-navigate', (event) => resolve(event.defaultPrevented)),
    )
    void page.executeJavaScript('location.href = "noir://app/elsewhere.html"')
    return { ...page.getLastWebPreferences(), navigationStopped: await navigation }
  })
  expect(main).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    navigationStopped: true,
  })
})

test('no hidden position crosses to the page before a peek or the end', async ({ launch }) => {
  const game = await launch({ args: [golden.code], settings: FLAT })
  await expect(game.command).toBeEnabled()
  await game.page.evaluate(() => {
    window.pushed = []
    for (const push of ['case', 'lan', 'notice'])
      window.noir.listen(push, (value) => window.pushed.push(value))
  })
  const SECRET = /"(hunter|pits|random|seedHash)":|"wumpus":\d/
  const { attempt } = await sheetOf(game)
  const replies = []
  for (const action of golden.actions.slice(0, -1)) {
    replies.push(await ask(game, 'case:do', action))
    for (const aid of ['open-notebook', 'hint']) replies.push(await ask(game, 'case:do', { do: aid }))
    for (const intent of ['app:state', 'case:advice', 'archive:statistics'])
      replies.push(await ask(game, intent))
    replies.push(
      await ask(game, 'archive:review', { attempt, purpose: 'replay' }),
      await ask(game, 'archive:list', { offset: 0, limit: 9 }),
    )
    expect((await ask(game, 'archive:review', { attempt, purpose: 'debrief' })).error).toBe('case-open')
  }
  expect(replies.filter(({ ok }) => !ok)).toEqual([])
  expect(JSON.stringify([replies, await game.page.evaluate(() => window.pushed)])).not.toMatch(SECRET)

  await ask(game, 'case:do', golden.actions.at(-1))
  expect(JSON.stringify(await game.page.evaluate(() => window.pushed))).toMatch(SECRET)
  expect((await sheetOf(game)).truth).toEqual(golden.end)
  await ask(game, 'case:new', { case: golden.code })
  expect((await sheetOf(game)).truth).toBeNull()
  await ask(game, 'case:do', { do: 'peek' })
  expect(await sheetOf(game)).toMatchObject({ truth: golden.deal, assisted: true })
})

test('a malformed message is refused, and the case stands as it was', async ({ launch }) => {
  const game = await launch({ args: [golden.code], settings: FLAT })
  await expect(game.command).toBeEnabled()
  const before = await ask(game, 'app:state')
  const malformed = [
    ['constructor'],
    [7],
    ['case:do', { do: 'move', room: 'five' }],
    ['case:do', null],
    ['case:new', { case: 'WN-1' }],
    ['case:do', { do: 'mark', room: 99, mark: 'pit' }],
    ['case:shot-chances', [99]],
    ['settings:change', { volume: 11 }],
    ['archive:review', { attempt: '../settings', purpose: 'replay' }],
    ['file:open', '{'],
    ['lan:request', { do: 'fly' }],
  ]
  for (const [intent, payload] of malformed) {
    expect(await ask(game, intent, payload)).toEqual({
      ok: false,
      error: expect.not.stringMatching('fault'),
      message: expect.any(String),
    })
  }
  const { case: inHand, settings } = before.value
  expect((await ask(game, 'app:state')).value).toMatchObject({
    case: { state: { sheet: inHand.state.sheet } },
    settings,
  })
})

test('a crashed page reloads into the same case', async ({ launch }) => {
  const game = await launch({ args: [golden.code], settings: FLAT })
  await game.type(lineFor(golden.actions[0]))
  await expect(game.facts).toHaveAttribute('data-room', `${golden.views[1].room}`)
  await game.app.evaluate(async ({ BrowserWindow }) => {
    const page = BrowserWindow.getAllWindows()[0].webContents
    const reloaded = new Promise((resolve) => page.once('did-finish-load', resolve))
    process.kill(page.getOSProcessId(), 'SIGKILL')
    await reloaded
  })
  // Playwright's own hold on the page went with the crash.
  const roomShown = () =>
    game.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(
        'document.querySelector("[data-room]")?.dataset.room',
      ),
    )
  await expect.poll(roomShown).toBe(`${golden.views[1].room}`)
})

test('a window and a terminal share a data folder, and the window comes back as it was left', async ({
  launch,
}) => {
  const walk = safeWalk()
  const stale = join(envPaths('wumpus-noir', { suffix: '' }).cache, 'compiled', 'of-another-build')
  mkdirSync(stale, { recursive: true })
  const first = await launch({ args: ['--seed', walk.seed], settings: FLAT })
  const { dataDir } = first
  for (let turn = 0; turn < 3; turn++) {
    runCommand(['play', '--data-dir', dataDir, golden.code], golden.actions.map(lineFor).join('\n'))
    await first.type(lineFor(walk.step(turn)))
    await expect(first.facts).toHaveAttribute('data-room', `${walk.step(turn).room}`)
  }
  const bounds = { x: 60, y: 70, width: 1000, height: 650 }
  const boundsOf = (game) =>
    game.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())
  await first.app.evaluate(
    ({ BrowserWindow }, bounds) => BrowserWindow.getAllWindows()[0].setBounds(bounds),
    bounds,
  )
  await expect.poll(() => boundsOf(first)).toEqual(bounds)
  await expect.poll(() => existsSync(stale), 'the code of other builds is cleared out').toBe(false)
  await first.close()

  const second = await launch({ dataDir })
  await expect(second.roster).toBeVisible()
  expect(await boundsOf(second)).toEqual(bounds)
  expect((await sheetOf(second)).view.turn).toBe(3)
  const { cases } = (await ask(second, 'archive:list', { offset: 0, limit: 9 })).value
  expect(cases.map(({ summary }) => summary.outcome).sort()).toEqual([null, 'won', 'won', 'won'])
})

test('a cave and a saved case go in and out through the file dialogs', async ({ launch }) => {
  const game = await launch({ args: [golden.code], settings: FLAT })
  await expect(game.command).toBeEnabled()
  const file = join(scratchFolder(), 'chosen')
  // No test can click the system's own dialogs, so they answer by themselves.
  await game.app.evaluate(({ dialog }, file) => {
    dialog.showOpenDialog = async (_, { defaultPath }) => {
      globalThis.openedIn = defaultPath
      return { filePaths: [file] }
    }
    dialog.showSaveDialog = async () => ({ filePath: file })
  }, file)

  writeFileSync(file, golden.exits.map((exits, index) => [index + 1, ...exits].join(';')).join('\r\n'))
  expect((await ask(game, 'cave:open')).value).toEqual({ name: 'chosen', exits: golden.exits })
  expect((await ask(game, 'file:open')).value.cave.exits).toEqual(golden.exits)
  expect(await game.app.evaluate(() => globalThis.openedIn)).toBe(join(file, '..'))

  await ask(game, 'case:do', golden.actions[0])
  const { attempt } = await sheetOf(game)
  await ask(game, 'archive:export', attempt)
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ attempt, case: golden.code })
  expect((await ask(game, 'file:open')).value.review.sheet.view.turn).toBe(1)
})

test('Ctrl-C at the command that opened the window ends it with a goodbye', async () => {
  test.skip(process.platform === 'win32', 'Windows has no process groups to signal')
  const { port, release } = await holdPort()
  await release()
  const args = [COMMAND, ...onLoopback(port), '--trace', '--data-dir', scratchFolder()]
  // As Playwright does for the other windows: Ubuntu 24.04 denies a checkout the sandbox.
  const env = { ...process.env, ELECTRON_DISABLE_SANDBOX: '1' }
  const command = spawn(process.execPath, args, { env, detached: true, stdio: ['ignore', 'ignore', 'pipe'] })
  const closed = once(command, 'close')
  let trace = ''
  command.stderr.on('data', (text) => (trace += text))
  try {
    // Keepalives follow the hellos, by when the window is up.
    await expect.poll(() => trace.match(/\bstate\b/g)?.length ?? 0, { timeout: 60_000 }).toBeGreaterThan(2)
  } finally {
    process.kill(-command.pid, 'SIGINT')
  }
  expect(await closed).toEqual([0, null])
  expect(trace).toContain('goodbye')
})
