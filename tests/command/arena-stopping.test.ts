import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, onTestFinished, test } from 'vitest'
import { isRunning } from '../../src-main/storage/processes'
import { COMMAND, COMMAND_ENV, runCommand, spawnCommand } from '../support/command'
import { scratchFolder } from '../support/scratch'
import { arena, botArgs, botThat, PATIENT, untimed } from './arena-bots'

const WITH_A_CHILD = `note(process.pid); note(spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], { stdio: 'inherit' }).pid)`
/** Where nothing reaps orphans, a killed one stays listed, as a zombie. */
const lives = (pid) =>
  isRunning(pid) && !(existsSync(`/proc/${pid}`) && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')))

const SOON = { timeout: 60_000 }
const rowsIn = (csv) => (existsSync(csv) ? readFileSync(csv, 'utf8').split('\r\n').slice(1, -1) : [])
const withoutTimes = (csv) => rowsIn(csv).map((row) => row.replace(/,\d+\.\d\d,/, ','))

function startArena(...args) {
  const { child, exited } = spawnCommand(['arena', ...args])
  onTestFinished(() => void child.kill())
  return { child, exited, stdout: text(child.stdout) }
}

describe.skipIf(process.platform === 'win32')('signals', () => {
  test('a crash leaves nothing running', async () => {
    const crasher = botThat(`${WITH_A_CHILD}; process.exit(3)`)
    arena([crasher.command], '--cases', '1', ...PATIENT)
    await expect.poll(() => crasher.noted().map(lives), SOON).toEqual([false, false])
  })

  test.each([
    ['SIGINT', 130, 4],
    ['SIGTERM', 143, 1],
    ['SIGHUP', 129, 1],
  ])('%s leaves nothing running, and starts nothing more', async (signal, status, jobs) => {
    const hanger = botThat(`${WITH_A_CHILD}; await hang()`)
    const run = startArena('--bot', hanger.command, '--cases', '400', '--jobs', `${jobs}`, ...PATIENT)
    await expect.poll(hanger.noted, SOON).toHaveLength(2 * jobs)
    run.child.kill(signal)
    expect(await run.exited).toBe(status)
    expect(await run.stdout).toMatch(/no case finished/)
    await expect.poll(() => hanger.noted().map(lives), SOON).toEqual(Array(2 * jobs).fill(false))
  })

  test('an interrupted run has told its seed, its rows and its table, and is resumed to the same end', async () => {
    const bot = botThat(`
      for (let cases = 0; cases < 3 || fs.existsSync(here('mended')); cases++) await play()
      await hang()`)
    const [csv, whole] = ['rows.csv', 'whole.csv'].map((name) => join(scratchFolder(), name))
    const bots = [bot.command, 'reflex']
    const args = ['--cases', '60', '--jobs', '3', ...PATIENT]
    const run = startArena(...botArgs(bots), ...args, '--csv', csv)
    const [, seed] = /--seed (\w+)/.exec((await once(run.child.stderr, 'data')).join())
    await expect.poll(() => rowsIn(csv), SOON).toHaveLength(66)
    run.child.kill('SIGINT')
    expect(await run.stdout).toMatch(
      new RegExp(` \\d of 6 [^]*Stopped short of 60 cases each, from --seed ${seed}\n$`),
    )
    const before = rowsIn(csv)

    writeFileSync(join(bot.folder, 'mended'), '')
    appendFileSync(csv, '"reflex",7,WN-')
    const resumed = arena(bots, ...args, '--csv', csv, '--resume')
    expect(resumed).toMatchObject({ seed, interrupted: false })
    expect(untimed(resumed)).toEqual(untimed(arena(bots, ...args, '--csv', whole, '--seed', seed)))
    expect(withoutTimes(csv)).toEqual(withoutTimes(whole))
    expect(rowsIn(csv)).toEqual(expect.arrayContaining(before))
  })

  const THINKS_UNTIL_TOLD = `
    await ask({ do: 'new' })
    note({ bot: process.pid })
    await until(() => fs.existsSync(here('go')))
    await ask({ do: 'new' })`

  test('time in which the arena is stopped is not the bot’s', async () => {
    const bot = botThat(THINKS_UNTIL_TOLD)
    const run = startArena('--bot', bot.command, '--cases', '1', '--json', '--timeout', '6')
    await expect.poll(bot.noted, SOON).toHaveLength(1)
    run.child.kill('SIGSTOP')
    await sleep(6200)
    writeFileSync(join(bot.folder, 'go'), '')
    run.child.kill('SIGCONT')
    expect(JSON.parse(await run.stdout).bots[0].losses).toEqual({ abandoned: 1 })
  })

  test.runIf(process.platform === 'linux')('Ctrl-Z stops the bots too, and they go on with it', async () => {
    const bot = botThat(THINKS_UNTIL_TOLD)
    // Only a job of a shell can be suspended.
    const job = 'set -m; "$@" & echo $! >&2; read go; wait -f $!'
    const args = [
      process.execPath,
      COMMAND,
      'arena',
      '--bot',
      bot.command,
      '--cases',
      '1',
      '--json',
      '--seed',
      'z',
      ...PATIENT,
    ]
    const shell = spawn('bash', ['-c', job, 'job', ...args], { env: COMMAND_ENV })
    const pid = Number.parseInt(await once(shell.stderr, 'data'))
    onTestFinished(() => {
      if (lives(pid)) for (const signal of ['SIGTERM', 'SIGCONT']) process.kill(pid, signal)
      shell.stdin.end()
    })
    await expect.poll(bot.noted, SOON).toHaveLength(1)
    const stopped = () =>
      [pid, bot.noted()[0].bot].map((each) => /\) T /.test(readFileSync(`/proc/${each}/stat`, 'utf8')))
    for (let time = 0; time < 2; time++) {
      process.kill(pid, 'SIGTSTP')
      await expect.poll(stopped, SOON).toEqual([true, true])
      process.kill(pid, 'SIGCONT')
      await expect.poll(stopped, SOON).toEqual([false, false])
    }
    writeFileSync(join(bot.folder, 'go'), '')
    const [report] = await once(shell.stdout, 'data')
    await expect.poll(() => lives(pid), SOON).toBe(false)
    expect(JSON.parse(report).bots[0].losses).toEqual({ abandoned: 1 })
  })
})

test('a file that a spreadsheet saved again is resumed, with more cases and another bot', () => {
  const csv = join(scratchFolder(), 'rows.csv')
  arena(['reflex'], '--cases', '1200', '--seed', '=term', '--csv', csv)
  const saved = readFileSync(csv, 'utf8')
    .slice(1)
    .replaceAll('"', '')
    .replaceAll(',', ';')
    .replaceAll('.', ',')
  writeFileSync(csv, saved.replaceAll('\r\n', '\n\n'))
  const { seed, bots } = arena(['reflex', 'reflex'], '--cases', '1300', '--resume', csv)
  expect([seed, bots[0].cases, bots[0].losses]).toEqual(['=term', 1300, bots[1].losses])
  const order = rowsIn(csv).map((row) => row.split(',', 2).join())
  expect(order).toEqual(
    Array.from({ length: 1300 }, (_, at) => [`"reflex",${at + 1}`, `"reflex #2",${at + 1}`]).flat(),
  )
})

test('a resume that does not fit its file is refused, and the file is left alone', () => {
  const folder = scratchFolder()
  const csv = join(folder, 'rows.csv')
  arena(['reflex'], '--cases', '3', '--csv', csv)
  const rows = readFileSync(csv, 'utf8')
  for (const [content, args, cause] of [
    [rows, ['--bot', 'reflex', '--rules', 'yob'], /its cases are other ones/],
    [rows, ['--bot', 'reflex', '--seed', 'another'], /its cases are other ones/],
    [rows, ['--bot', 'detective'], /line 2 is of the bot "reflex"/],
    [rows, ['--bot', 'reflex', '--cases', '2'], /line 4 is of case 3/],
    [`${rows}${rowsIn(csv)[0]}\n`, ['--bot', 'reflex'], /case 1 twice/],
    ['name,mark\n', ['--bot', 'reflex'], /line 1 is not the arena’s header/],
  ]) {
    writeFileSync(csv, content)
    const { status, stderr } = runCommand(['arena', ...args, '--resume', csv])
    expect([status, stderr]).toEqual([2, expect.stringMatching(cause)])
    expect([readFileSync(csv, 'utf8'), readdirSync(folder)]).toEqual([content, ['rows.csv']])
  }
})
