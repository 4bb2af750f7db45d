import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { askAgent, runCommand, startCommand } from '../support/command'
import { GOLDEN_GAMES } from '../support/golden-games'
import { scratchFolder } from '../support/scratch'
import { readSavedCase } from '@shared/cases'

const [golden] = GOLDEN_GAMES
const NEW = { do: 'new', case: golden.code }

test('each bad line gets one refusal, and the case stands as it was', () => {
  const bad = [
    ['{"do":', 'not-json'],
    ['null', 'bad-request'],
    ['['.repeat(30_000) + ']'.repeat(30_000), 'bad-request'],
    [`"${'x'.repeat(70_000)}"`, 'line-too-long'],
    [{ do: 'dance' }, 'bad-request'],
    [{ do: 'move', room: 'five' }, 'bad-request'],
    [{ do: 'move', room: 99 }, 'no-such-room'],
    [{ do: 'move', room: golden.deal.hunter }, 'no-such-exit'],
    [{ do: 'shoot', path: [1, 2, 3, 4, 5, 6] }, 'path-too-long'],
    [{ do: 'new', sead: 'typo' }, 'bad-request'],
    [{ do: 'new', rules: 'chess' }, 'bad-request'],
    [{ do: 'new', rooms: 20 }, 'fixed-size'],
    [{ do: 'new', case: golden.code.slice(0, -1) }, 'bad-code'],
    [{ do: 'new', rules: 'yob', fair: true }, 'no-fair-case'],
    [{ do: 'debrief' }, 'case-open'],
  ]
  const [first, ...rest] = askAgent([NEW, ...bad.map(([line]) => line), { do: 'look' }])
  expect(rest.pop()).toEqual(first)
  expect(rest).toEqual(bad.map(([, error]) => ({ ok: false, error, message: expect.any(String) })))
})

test('only new comes before the first case, and no action or advice after the end', () => {
  const early = ['look', 'map', 'reveal', 'odds', 'hint', 'record'].map((word) => ({ do: word }))
  expect(askAgent(early).map(({ error }) => error)).toEqual(early.map(() => 'no-case'))

  const late = askAgent([
    NEW,
    ...golden.actions,
    golden.actions[0],
    { do: 'odds' },
    { do: 'hint' },
    { do: 'look' },
    { do: 'debrief' },
  ]).slice(-5)
  expect(late.map(({ error }) => error)).toEqual([
    'case-over',
    'case-over',
    'case-over',
    undefined,
    undefined,
  ])
  expect(late[3]).toMatchObject({ outcome: golden.views.at(-1).outcome, events: [] })
  expect(late[4].debrief.turns).toHaveLength(golden.actions.length)
})

test('a byte order mark, blank lines, Windows line ends and a last line without one are all fine', () => {
  const { stdout, stderr, status } = runCommand(
    ['agent'],
    `\ufeff${JSON.stringify(NEW)}\r\n\r\n  \n{"do":"look"}`,
  )
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).room),
  ).toEqual([golden.deal.hunter, golden.deal.hunter])
  expect([stderr, status]).toEqual(['', 0])
})

test('the record is a saved case, as it stood when asked for, with the help taken', () => {
  const replies = askAgent([NEW, { do: 'record' }, golden.actions[0], { do: 'reveal' }, { do: 'record' }])
  expect(replies[1].record).toMatchObject({ actions: [], help: [] })
  expect(replies[4].record).toMatchObject({
    case: golden.code,
    actions: [golden.actions[0]],
    help: [{ kind: 'peek', turn: 1 }],
  })
  expect(readSavedCase(JSON.stringify(replies[4].record)).value.state.hunter).toBe(replies[2].room)
})

test('a bare new deals a fresh case each time, or the one that the options name', () => {
  const [one, two] = askAgent([{ do: 'new' }, { do: 'new' }])
  expect(one.case).not.toBe(two.case)
  expect(JSON.parse(runCommand(['agent', '--seed', golden.request.seed], '{"do":"new"}').stdout).case).toBe(
    golden.code,
  )
})

test('the options fill in what a request leaves out', () => {
  const requests = [{ seed: 'a' }, { seed: 'a', cave: 'ring' }, { case: golden.code }]
  const input = requests.map((request) => JSON.stringify({ do: 'new', ...request })).join('\n')
  const { stdout } = runCommand(['agent', '--rules', 'yob', '--cave', 'random', '--rooms', '12'], input)
  const meant = [
    { seed: 'a', rules: 'yob', cave: 'random', rooms: 12 },
    { seed: 'a', rules: 'yob', cave: 'ring' },
    { case: golden.code },
  ]
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(askAgent(meant.map((request) => ({ do: 'new', ...request }))))
})

test('it answers a line at a time, and stores nothing', async () => {
  const folder = scratchFolder()
  const agent = startCommand(['agent', '--data-dir', folder])
  let view = await agent.ask({ do: 'new', seed: 'hints', fair: true })
  while (!view.outcome) view = await agent.ask((await agent.ask({ do: 'hint' })).action)
  expect([view.outcome, await agent.end(), readdirSync(folder)]).toEqual(['won', 0, []])
})

test('a closed pipe ends it cleanly', async () => {
  const agent = startCommand(['agent'])
  await agent.ask(NEW)
  agent.child.stdout.destroy()
  agent.type('{"do":"look"}')
  expect(await agent.exited).toBe(0)
})

test.skipIf(process.platform === 'win32').each(['agent', 'play'])(
  'Ctrl-C ends %s cleanly',
  async (subcommand) => {
    const command = startCommand([subcommand, '--data-dir', scratchFolder()])
    command.type('{"do":"new"}')
    await command.until(/"ok"|not a command/)
    command.child.kill('SIGINT')
    expect(await command.exited).toBe(0)
  },
)

test('a reader that falls behind still gets every reply', async () => {
  const agent = startCommand(['agent'])
  const requests = 20_000
  agent.type(JSON.stringify(NEW) + '\n{"do":"look"}'.repeat(requests))
  const ended = agent.end()
  let replies = 0
  while (await agent.nextLine().catch(() => null)) replies++
  expect([replies, await ended]).toEqual([requests + 1, 0])
})
