import { exitsOf } from '@shared/cave/cave'
import { _electron, type ElectronApplication, type Page } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { setTimeout as sleep } from 'node:timers/promises'
import { findElectron, sandboxSwitches } from '../../build/electron-runtime.js'
import { PROJECT, scratchFolder } from '../support/scratch'
import { launchGame, type Game } from '../support/window'
import { median, percentile, type Figure } from './figure'

const LAUNCHES = 11
const CASES = 200
const WARM_UP_CASES = 40

const openGame = () => launchGame({ args: ['--seed', 'bench'] })

async function openBare() {
  const script = fileURLToPath(new URL('./bare-window.js', import.meta.url))
  const app = await _electron.launch({
    executablePath: findElectron(PROJECT),
    args: [...sandboxSwitches(), '--enable-unsafe-swiftshader', `--user-data-dir=${scratchFolder()}`, script],
  })
  return { app, page: await app.firstWindow() }
}

/** From the start of the main process until the text box has taken a letter. */
async function startTime(open: () => Promise<{ app: ElectronApplication; page: Page }>) {
  const { app, page } = await open()
  const typedAt = await page.waitForFunction(() => {
    const box = document.querySelector<HTMLInputElement>('input[aria-label="Command"]:enabled')
    box?.focus()
    return box && document.execCommand('insertText', false, 'm') && Date.now()
  })
  const time = (await typedAt.jsonValue()) - (await app.evaluate(() => performance.timeOrigin))
  await app.close()
  return time
}

/** In MiB, over all the app's processes. On Linux a page that several share is counted once. */
async function memoryOf(app: ElectronApplication) {
  const processes = await app.evaluate(({ app }) => app.getAppMetrics())
  const share = (pid: number) =>
    Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1])
  const total = (kibibytes: (each) => number) =>
    processes.reduce((sum, each) => sum + kibibytes(each), 0) / 1024
  const resident = total(({ memory }) => memory.workingSetSize)
  return { resident, proportional: process.platform === 'linux' ? total(({ pid }) => share(pid)) : resident }
}

async function processorShare(app: ElectronApplication, seconds: number) {
  const used = () =>
    app.evaluate(({ app }) => app.getAppMetrics().reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage, 0))
  const before = await used()
  await sleep(seconds * 1000)
  return (((await used()) - before) / seconds) * 100
}

/** Drags the scene round, a step for each frame. A frame is not begun until the one before has been drawn. */
async function orbitRate({ page }: Game) {
  const { x, y } = await page.locator('[data-map]').boundingBox()
  await page.mouse.move(x + 20, y + 20)
  await page.mouse.down()
  const rate = await page.evaluate(async () => {
    const map = document.querySelector('[data-map]')
    const start = performance.now()
    let frames = 0
    while (performance.now() - start < 5000) {
      await new Promise(requestAnimationFrame)
      map.dispatchEvent(
        new PointerEvent('pointermove', { clientX: 400 + 6 * ++frames, clientY: 200 + 2 * frames }),
      )
    }
    return (frames * 1000) / (performance.now() - start)
  })
  await page.mouse.up()
  return rate
}

/** From a key going down until the frame that answers it is on the screen, as Element Timing reports for a dot added to that frame. */
async function keyLatency({ page }: Game, key: string, answer: 'letter' | 'room') {
  const pending = await page.evaluateHandle((answer) => {
    const dot = Object.assign(document.createElement('p'), {
      textContent: '.',
      style: 'position:fixed;top:0',
    })
    dot.setAttribute('elementtiming', 'answer')
    let pressedAt: number
    addEventListener('keydown', (event) => (pressedAt = event.timeStamp), { once: true, capture: true })
    if (answer === 'letter') addEventListener('input', () => document.body.append(dot), { once: true })
    else {
      new MutationObserver((_, observer) => {
        observer.disconnect()
        document.body.append(dot)
      }).observe(document.querySelector('[aria-label="Facts"]'), { attributeFilter: ['data-room'] })
    }
    const latency = new Promise<number>((resolve) =>
      new PerformanceObserver((entries, observer) => {
        observer.disconnect()
        dot.remove()
        resolve(entries.getEntries()[0].startTime - pressedAt)
      }).observe({ type: 'element' }),
    )
    return { latency }
  }, answer)
  await page.keyboard.press(key)
  return pending.evaluate(({ latency }) => latency)
}

async function* responsiveness(game: Game): AsyncGenerator<Figure> {
  const value = await orbitRate(game)
  const tier = await game.page.locator('[data-map]').getAttribute('data-effects')
  yield { name: 'orbiting', value, unit: 'frames a second', atLeast: 30, note: `effects: ${tier}` }

  const described = (name: string, times: number[]) => {
    const note = `median ${median(times).toFixed(0)} ms`
    return { name: `${name}, 95th percentile`, value: percentile(times, 0.95), unit: 'ms', atMost: 50, note }
  }
  await game.command.focus()
  const letters = []
  for (let press = 0; press < 60; press++) {
    letters.push(await keyLatency(game, 'm', 'letter'))
    await sleep(60)
  }
  await game.command.clear()
  yield described('a typed letter shows', letters)

  const { view, truth } = await game.page.evaluate(async () => {
    await window.noir.ask('case:do', { do: 'peek' })
    return (await window.noir.ask('case:state')).value.state.sheet
  })
  const safe = view.exits.find((room) => ![truth.wumpus, ...truth.pits, ...truth.bats].includes(room))
  const keys = [view.exits.indexOf(safe), exitsOf(view.cave, safe).indexOf(view.room)].map(
    (exit) => `F${exit + 1}`,
  )
  const moves = async () => {
    const times = []
    for (let press = 0; press < 42; press++) {
      times.push(await keyLatency(game, keys[press % 2], 'room'))
      await sleep(800)
    }
    return times
  }
  yield described('a move by an exit key shows', await moves())

  await game.page.evaluate(
    async (rooms) => {
      for (let turn = 42; turn < 500; turn++)
        await window.noir.ask('case:do', { do: 'move', room: rooms[turn % 2] })
    },
    [safe, view.room],
  )
  await sleep(3000)
  yield described('a move shows from turn 500', await moves())
}

/** Each case is dealt, played for a turn and drawn. */
async function playCases(game: Game, count: number) {
  for (let played = 0; played < count; played++) {
    const before = await game.caseFile.locator('p').first().elementHandle()
    await game.menu('quick-case')
    await game.page.waitForFunction((old) => !old.isConnected, before)
    await before.dispose()
    await game.page.keyboard.press('F1')
  }
  await sleep(3000)
  const session = await game.page.context().newCDPSession(game.page)
  await session.send('HeapProfiler.collectGarbage')
  await sleep(1000)
  return (await memoryOf(game.app)).proportional
}

export async function* measure(): AsyncGenerator<Figure> {
  const starts = { bare: [], game: [] }
  for (let launch = 0; launch < LAUNCHES; launch++) {
    starts.bare.push(await startTime(openBare))
    starts.game.push(await startTime(openGame))
  }
  const against = (name: string, ours: number, bare: number, unit: string, atMost: number) => {
    const note = `${ours.toFixed(0)} ${unit} against ${bare.toFixed(0)} ${unit}`
    return { name, value: ours / bare, unit: '× a bare window', atMost, note }
  }
  yield against('first case takes input', median(starts.game), median(starts.bare), 'ms', 1.5)

  const bare = await openBare()
  await sleep(3000)
  const bareMemory = await memoryOf(bare.app)
  await bare.app.close()

  const game = await openGame()
  try {
    await game.resize(1280, 760)
    await game.page.locator('[data-map="3d"] canvas').waitFor()
    // Sound starts with the first key, and its memory counts too.
    await game.page.keyboard.press('Shift')
    await sleep(3000)
    const memory = await memoryOf(game.app)
    yield against('memory, resident', memory.resident, bareMemory.resident, 'MiB', 1.5)
    yield against(
      'memory, shared pages counted once',
      memory.proportional,
      bareMemory.proportional,
      'MiB',
      1.5,
    )

    yield* responsiveness(game)

    await sleep(3000)
    yield {
      name: 'at rest, with rain and music',
      value: await processorShare(game.app, 10),
      unit: '% of a core',
      atMost: 12,
    }
    await game.page.locator('[data-rain="still"]').waitFor({ state: 'attached', timeout: 60_000 })
    await sleep(2000)
    yield { name: 'idle', value: await processorShare(game.app, 10), unit: '% of a core', atMost: 2 }

    const warm = await playCases(game, WARM_UP_CASES)
    const later = await playCases(game, CASES)
    const note = `${warm.toFixed(0)} MiB after ${WARM_UP_CASES} cases, then ${later.toFixed(0)} MiB`
    yield {
      name: `memory after ${CASES} more cases`,
      value: later / warm,
      unit: '× as much',
      atMost: 1.1,
      note,
    }
  } finally {
    await game.close()
  }
}
