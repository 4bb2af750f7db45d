import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runCommand } from '../support/command'
import { PROJECT, scratchFolder } from '../support/scratch'
import { arena, botArgs, botThat, JS_STARTER, PATIENT, PYTHON_STARTER, untimed } from './arena-bots'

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
    for (const request of ['reveal', 'odds', 'hint', 'debrief', 'record', 'carry-on', 'look', 'map']) note(await ask({ do: request }))
    note(process.env)
    await ask({ do: 'new' })`)
  const { bots } = arena([command], '--cases', '1', '--seed', 'zebra-crossing', ...PATIENT)
  expect(bots[0].losses).toEqual({ abandoned: 1 })
  const no = 'not-allowed'
  const replies = noted().slice(0, -1)
  expect(replies.map(({ ok, error }) => ok || error)).toEqual([no, true, no, no, no, no, no, no, true, true])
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
  const { bots } = arena(
    [botThat(`await ask({ do: 'new' }); process.stdout.write('{"do"'); await hang()`).command],
    '--cases',
    '1',
    '--timeout',
    '0.5',
  )
  expect(bots[0]).toMatchObject({ wins: 0, timeouts: 1, crashes: 0 })
  const [missing] = arena(['no-such-program-anywhere'], '--cases', '3', ...PATIENT).bots
  expect(missing).toMatchObject({
    crashes: 3,
    firstForfeit: { detail: expect.stringMatching(/not (found|recognized)/) },
  })
})

test('as many bots run at once as there are jobs', () => {
  const { command } = botThat(`
    fs.writeFileSync(here('up' + process.pid), '')
    await until(() => fs.readdirSync(here('')).filter((name) => name.startsWith('up')).length === 6)
    for (;;) await play()`)
  const { bots } = arena(Array(6).fill(command), '--cases', '2', '--jobs', '6', ...PATIENT)
  expect(bots.map(({ firstForfeit }) => firstForfeit)).toEqual(Array(6).fill(null))
})

test('loading is not counted as thinking, and a bot that never speaks gets the long wait only once', () => {
  const slow = botThat(
    `await new Promise((loaded) => setTimeout(loaded, 2500)); await ask({ do: 'new' }); await hang()`,
  )
  const [{ firstForfeit }] = arena([slow.command], '--cases', '1', '--timeout', '0.1').bots
  expect(firstForfeit.detail).toMatch(/^It sent no request for 0.1 s/)

  const csv = join(scratchFolder(), 'rows.csv')
  arena(
    [botThat('await hang()').command],
    '--cases',
    '2',
    '--timeout',
    '0.1',
    '--load-timeout',
    '1.2',
    '--csv',
    csv,
  )
  expect(readFileSync(csv, 'utf8')).toMatch(/first 1\.2 s.*--load-timeout.*flush[^]*first 1\.1 s/)
})

test('a stray print is quoted to the bot and in the report, whether or not it does harm', () => {
  const thrown = botThat(
    `console.log('my room is 5'); const reply = await ask({ do: 'new' }); note(reply); reply.exits.at(0)`,
  )
  const unharmed = botThat(`console.log(42); await replies.next(); for (;;) await play()`)
  const { stdout } = runCommand([
    'arena',
    ...botArgs([thrown.command, unharmed.command]),
    '--cases',
    '1',
    ...PATIENT,
  ])
  expect(thrown.noted()).toEqual([
    { ok: false, error: 'not-json', message: expect.stringContaining('"my room is 5"') },
  ])
  expect(stdout).toMatch(/first forfeited case 1\. It printed "my room is 5", .*TypeError/)
  expect(stdout).toMatch(/ printed "42", which is no request\.\n/)
})

test('--keep keeps a bot’s standard error, up to its last words', () => {
  const kept = scratchFolder()
  const { command } = botThat(`await ask({ do: 'new' }); console.error('thinking'); throw new Error('stuck')`)
  arena([command, JS_STARTER], '--cases', '2', '--keep', kept, ...PATIENT)
  const logs = readdirSync(kept).filter((name) => name.endsWith('.txt'))
  expect(logs).toEqual([expect.stringMatching(/^bot-1-.*-errors-1-to-2-/)])
  expect(readFileSync(join(kept, logs[0]), 'utf8')).toMatch(
    /^--- case 1 ---\nthinking\n[^]*Error: stuck[^]*--- case 2 ---\nthinking\n[^]*Error: stuck/,
  )
})

test('a class is ranked, and each bot compared with the next', () => {
  const bots = [...Array(29).fill('reflex'), 'detective']
  const { stdout } = runCommand(['arena', ...botArgs(bots), '--cases', '40', '--seed', 'term', '--jobs', '2'])
  const [table, pairs] = stdout.split('\n\n').map((part) => part.split('\n'))
  expect(table[1]).toMatch(/^detective /)
  expect(pairs).toHaveLength(29)
  expect(pairs[0]).toMatch(/^detective alone won \d+ cases, and reflex alone won/)
  expect(pairs[28]).toBe('reflex #28 and reflex #29 won the same cases.')
})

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
  [['--bot', 'reflex', '--resume'], /--csv/],
  [['--bot', 'reflex', '--resume', 'nowhere.csv'], /nowhere.csv: no such file/],
  [['--bot', 'reflex', '--timeout', 'soon'], /seconds/],
  [['--bot', 'reflex', '--daily', '--cases', '5'], /one case/],
  [['--bot', 'reflex', '--rules', 'yob', '--fair'], /noir rules only/],
])('%j is a wrong call', (args, cause) => {
  const { status, stderr } = runCommand(['arena', ...args])
  expect([status, stderr]).toEqual([2, expect.stringMatching(cause)])
})
