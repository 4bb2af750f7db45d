import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { isRunning } from '../../src-main/storage/processes'
import { runCommand, startCommand } from '../support/command'
import { PROJECT, scratchFolder } from '../support/scratch'

const NODE = `"${process.execPath}"`
const example = (file) => `"${join(PROJECT, 'docs', 'examples', file)}"`
const JS_STARTER = `${NODE} ${example('starter-bot.mjs')}`
const PYTHON_STARTER = `${process.platform === 'win32' ? 'python' : 'python3'} ${example('starter-bot.py')}`
/** So that no bot is timed out by a busy machine. */
const PATIENT = ['--timeout', '60']

/** A bot with `ask`, and `note` to leave values for the test. */
function botThat(script) {
  const folder = scratchFolder()
  const notes = join(folder, 'notes')
  writeFileSync(notes, '')
  writeFileSync(
    join(folder, 'bot.mjs'),
    `import fs from 'node:fs'
    import { spawn } from 'node:child_process'
    import { createInterface } from 'node:readline'
    const note = (value) => fs.appendFileSync(${JSON.stringify(notes)}, JSON.stringify(value) + '\\n')
    const replies = createInterface({ input: process.stdin })[Symbol.asyncIterator]()
    const ask = async (request) => {
      console.log(JSON.stringify(request))
      const { done, value } = await replies.next()
      return done ? process.exit() : JSON.parse(value)
    }
    const hang = () => new Promise(() => setInterval(() => {}, 1000))
    ${script}`,
  )
  const noted = () =>
    readFileSync(notes, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line))
  return { command: `${NODE} "${join(folder, 'bot.mjs')}"`, noted }
}

const botArgs = (bots) => bots.flatMap((bot) => ['--bot', bot])

function arena(bots, ...args) {
  const { status, stdout, stderr } = runCommand(['arena', ...botArgs(bots), '--json', ...args])
  expect([status, stderr]).toEqual([0, ''])
  return JSON.parse(stdout)
}

const untimed = ({ bots, pairs }) => ({ bots: bots.map(({ milliseconds, ...bot }) => bot), pairs })

test('the starters play alike, the detective beats them all, and the number of jobs changes nothing', () => {
  const bots = [JS_STARTER, PYTHON_STARTER, 'reflex', 'Detective']
  const [one, three] = ['1', '3'].map((jobs) =>
    arena(bots, '--cases', '150', '--seed', 'term', '--jobs', jobs, ...PATIENT),
  )
  expect(untimed(three)).toEqual(untimed(one))
  const [js, python, reflex, detective] = one.bots
  expect(js).toMatchObject({ cases: 150, timeouts: 0, crashes: 0, firstForfeit: null })
  expect([python.wins, python.losses]).toEqual([js.wins, js.losses])
  expect(js.wins).toBeGreaterThan(75)
  expect(reflex.wins).toBeGreaterThan(js.wins)
  expect(detective.interval[0]).toBeGreaterThan(0.9)
  expect(one.pairs[0]).toMatchObject({ wonAlone: [0, 0], p: 1, better: null })
  expect(one.pairs.slice(3).map(({ better }) => better)).toEqual(Array(3).fill('Detective'))
})

test('the starters are written out, and never over somebody’s work', () => {
  const cwd = scratchFolder()
  const read = (folder, file) => readFileSync(join(folder, file), 'utf8')
  writeFileSync(join(cwd, 'starter-bot.py'), 'mine')
  expect(runCommand(['arena', '--starters'], '', { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\.py is here already[^]*Wrote starter-bot\.mjs/),
  })
  expect(read(cwd, 'starter-bot.py')).toBe('mine')
  expect(read(cwd, 'starter-bot.mjs')).toBe(read(join(PROJECT, 'docs', 'examples'), 'starter-bot.mjs'))
})

test('cold cases are played too, and the detective closes them all', () => {
  const { bots } = arena(
    ['detective', 'reflex', JS_STARTER],
    '--rules',
    'cold',
    '--cases',
    '6',
    '--seed',
    'cold',
    ...PATIENT,
  )
  expect(bots[0].wins).toBe(6)
  for (const bot of bots.slice(1)) expect([bot.wins < 4, bot.firstForfeit]).toEqual([true, null])
})

test('a bot gets no help, no code, no seed and no choice of case', () => {
  const { command, noted } = botThat(`
    note(await ask({ do: 'new', seed: 'mine' }))
    note(await ask({ do: 'new' }))
    for (const request of ['reveal', 'odds', 'hint', 'debrief', 'record', 'look', 'map']) note(await ask({ do: request }))
    note(process.env)
    await ask({ do: 'new' })`)
  const { bots } = arena([command], '--cases', '1', '--seed', 'zebra-crossing', ...PATIENT)
  expect(bots[0].losses).toEqual({ abandoned: 1 })
  const no = 'not-allowed'
  const replies = noted().slice(0, -1)
  expect(replies.map(({ ok, error }) => ok || error)).toEqual([no, true, no, no, no, no, no, true, true])
  expect(JSON.stringify(replies)).not.toContain('WN-')
  expect(JSON.stringify(noted()).includes('zebra')).toBe(false)
})

test.each([
  [
    'crash',
    `await ask({ do: 'new' }); throw new RangeError('out of ideas')`,
    /status 1: RangeError: out of ideas/,
  ],
  ['babble', `for (;;) await ask('hello')`, /100 requests/],
  [
    'flood',
    `await ask({ do: 'new' }); for (;;) await new Promise((sent) => process.stdout.write('x'.repeat(9999), sent))`,
    /1 MiB/,
  ],
  ['flood', `await ask({ do: 'new' }); for (;;) await ask({ do: 'look' })`, /5000 lines/],
  [
    'endless',
    `const { room, exits } = await ask({ do: 'new' })
    for (;;) for (const to of [exits[0], room]) await ask({ do: 'move', room: to })`,
    /1000 turns/,
  ],
])('a bot loses a case by %s, and is started afresh for the next', (ending, script, detail) => {
  const { command, noted } = botThat(`note(process.pid); ${script}`)
  const { bots } = arena([command], '--cases', '2', '--fair', '--seed', 'pacing', ...PATIENT)
  expect(bots[0]).toMatchObject({ wins: 0, losses: { [ending]: 2 }, firstForfeit: { case: 1, ending } })
  expect(bots[0].firstForfeit.detail).toMatch(detail)
  expect(new Set(noted()).size).toBe(2)
})

test('a bot that hangs is timed out, and one that cannot start is told why', () => {
  const { bots } = arena([botThat('await hang()').command], '--cases', '1', '--timeout', '0.1')
  expect(bots[0]).toMatchObject({ wins: 0, timeouts: 1, crashes: 0 })
  const [missing] = arena(['no-such-program-anywhere'], '--cases', '3', ...PATIENT).bots
  expect(missing).toMatchObject({
    crashes: 3,
    firstForfeit: { detail: expect.stringMatching(/not (found|recognized)/) },
  })
})

const WITH_A_CHILD = `note(process.pid); note(spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], { stdio: 'inherit' }).pid)`
/** Where nothing reaps orphans, a killed one stays listed, as a zombie. */
const lives = (pid) =>
  isRunning(pid) && !(existsSync(`/proc/${pid}`) && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')))

test.skipIf(process.platform === 'win32')(
  'nothing is left running, after a crash or an interruption',
  async () => {
    const crasher = botThat(`${WITH_A_CHILD}; process.exit(3)`)
    arena([crasher.command], '--cases', '1', ...PATIENT)
    const hanger = botThat(`${WITH_A_CHILD}; await hang()`)
    const { child, exited } = startCommand(['arena', '--bot', hanger.command, ...PATIENT, '--jobs', '1'])
    await expect.poll(hanger.noted, { timeout: 60_000 }).toHaveLength(2)
    child.kill('SIGINT')
    expect(await exited).toBe(130)
    await expect
      .poll(() => [...crasher.noted(), ...hanger.noted()].map(lives), { timeout: 20_000 })
      .toEqual(Array(4).fill(false))
  },
)

test('the table names the seed that was drawn, lost cases replay, and a name stays text in the CSV', () => {
  const folder = scratchFolder()
  const [csv, kept] = [join(folder, 'rows.csv'), join(folder, 'lost', 'cases')]
  const args = ['--cases', '3', '--rules', 'cold', '--grade', '1', ...PATIENT]
  const { stdout } = runCommand(['arena', ...botArgs(['reflex', '=sum"x"']), ...args, '--csv', csv])
  expect(stdout).toMatch(/^Bot +Wins +Rate +95% interval +Turns +ms a case +Losses\nreflex /)
  const [, seed] = /--seed (\w+)\n$/.exec(stdout)
  const rows = readFileSync(csv, 'utf8').trim().split('\r\n')
  expect(rows).toHaveLength(7)
  expect(rows[2]).toMatch(/^"'=sum""x""",1,WN-[\w-]+,0,crash,0,/)
  const first = runCommand(
    ['agent'],
    JSON.stringify({ do: 'new', rules: 'cold', grade: 1, seed: `${seed} 1` }),
  )
  expect(rows[1]).toContain(JSON.parse(first.stdout).case)

  const [{ wins }] = arena(['reflex'], '--cases', '40', '--seed', 'term', '--keep', kept).bots
  const files = readdirSync(kept)
  expect([files.length, files.length > 0]).toEqual([40 - wins, true])
  expect(runCommand(['replay', join(kept, files[0])]).status).toBe(0)
  const [again] = arena(['reflex'], '--cases', '40', '--seed', 'term', '--rules', 'yob', '--keep', kept).bots
  expect(readdirSync(kept)).toHaveLength(80 - wins - again.wins)
})

test.each([
  [[], /--bot/],
  [['--bot', 'reflex', '--seed', 'x'.repeat(198)], /200 characters/],
  [['--bot', 'reflex', '--cases', '0'], /from 1 to/],
  [['--bot', 'reflex', '--timeout', 'soon'], /seconds/],
  [['--bot', 'reflex', '--daily', '--cases', '5'], /one case/],
  [['--bot', 'reflex', '--rules', 'yob', '--fair'], /noir rules only/],
])('%j is a wrong call', (args, cause) => {
  const { status, stderr } = runCommand(['arena', ...args])
  expect([status, stderr]).toEqual([2, expect.stringMatching(cause)])
})
