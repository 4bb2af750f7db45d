import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { lineFor } from '../support/cases'
import { askAgent, runCommand } from '../support/command'
import { fixture, GOLDEN_GAMES } from '../support/golden-games'
import { scratchFolder } from '../support/scratch'

const [golden, , , gookin] = GOLDEN_GAMES
const wholeCase = golden.actions.map(lineFor)

const play = (args, lines, folder = scratchFolder()) =>
  runCommand(['play', '--data-dir', folder, ...args], lines.join('\r\n')).stdout
const codesIn = (text) => [...text.matchAll(/^Case (WN\S+)/gm)].map(([, code]) => code)

test('the end offers the same case, which reads the same, or a new one', () => {
  const text = play([golden.code], [...wholeCase, 'SAME', ...wholeCase, 'n'])
  const [, first, second] = text.split(/^Case WN.*$/m)
  expect(first).toContain('The same case again, or a new one?')
  expect(second).toBe(first)
  expect(codesIn(text)).toEqual([golden.code, golden.code, expect.not.stringContaining(golden.code)])
})

test('instructions, help and the map cost nothing, and quit reads no further', () => {
  const text = play([golden.code], ['instructions', 'help', 'map', 'look', 'quit', ...wholeCase])
  expect(text).toMatch(/Jessica Lloyd[^]*s 5 4 3[^]* 1: 2, 5, 6\n/)
  expect(new Set(text.match(/^Room .*/gm)).size).toBe(1)
  expect(text).not.toMatch(/Rotten floors: \d/)
})

test('under gookin the exits are right, left and back', () => {
  const typed = gookin.actions.map((action, turn) => {
    const side = 'rlb'[gookin.exits[gookin.views[turn].room - 1].indexOf(action.room ?? action.path[0])]
    return action.do === 'move' ? side : `s ${side}`
  })
  expect(play([gookin.code], typed)).toBe(play([gookin.code], gookin.actions.map(lineFor)))
})

test('a hint comes in three steps', () => {
  const [, { where, reason }] = askAgent([{ do: 'new', case: golden.code }, { do: 'hint' }])
  expect(play([golden.code], ['hint'])).not.toContain(reason)
  expect(play([golden.code], ['hint', 'hint'])).toMatch(where.text)
  expect(play([golden.code], ['hint', 'hint'])).toContain(reason)
})

test('the detective can be watched, and debriefed', () => {
  expect(play(['--seed', 'watch', '--fair'], ['watch', 'debrief'])).toMatch(
    /\(won\), after \d+ turns?, assisted[^]*Par: /,
  )
})

test('past cases are listed, shown, retried and counted', () => {
  const folder = scratchFolder()
  play([golden.code], wholeCase, folder)
  const text = play([], ['cases', 'show 1', 'retry 2', ...wholeCase.slice(2), 'cases', 'stats'], folder)
  expect(text).toContain('The case goes on from turn 2.')
  expect(text).toMatch(/ 1 {2}.*Case closed.*assisted, repeat\n.*\n +2 {2}.*Case closed, \d+ turns\n/)
  expect(text).toMatch(/noir, first attempts: 1 played[^]*noir, assisted: 1 played/)
})

test('the archive is searched, a result shared, and somebody’s file shown apart', () => {
  const folder = scratchFolder()
  play([golden.code], wholeCase, folder)
  play(['--rules', 'yob'], ['d'], folder)
  const found = play([], [`cases is it ${golden.code}?`, 'cases lost', 'show ۲', 'share'], folder)
  expect(found).toMatch(
    new RegExp(`\\n +2 {2}.*Case closed.*\\n.*${golden.code}\\nNo case answers to "lost"`),
  )
  expect(found).toContain(`Closed in ${golden.actions.length} turns`)

  const opened = play([], [`open ${fixture('saved-case-v1.json')}`, 'share', 'cases'])
  expect(opened).toMatch(
    /somebody else’s case[^]*can you close “So Long, Pete”\?\nWN-[^]*The archive is empty/,
  )
})

test('a message with a code opens it, even one that starts with a command', () => {
  const text = play(
    [],
    ['Share this:', 'Open', 'Show me you can do'].flatMap((start) => [`${start} ${golden.code}—go`, 'new']),
  )
  expect(text.split(`Case ${golden.code}`)).toHaveLength(4)
})

test('a daily case asks before help costs its streak, and is gone on with, not started again', () => {
  const folder = scratchFolder()
  const daily = ['--daily', '--date', '2999-01-04']
  expect(play(daily, ['hint', 'no', 'cases', 'd', 'yes'], folder)).toMatch(
    /Risk your streak[^]*archive is empty[^]*Risk your streak[^]*Hunter: /,
  )
  const second = play(daily, ['watch', 'cases'], folder)
  expect(second).toContain('Wumpus Noir, the daily case of 2999-01-04')
  expect(second).not.toMatch(/Still open|repeat/)
})

test('a player’s own cave travels in the code', () => {
  const file = join(scratchFolder(), 'cave.txt')
  const { exits, request, code } = GOLDEN_GAMES.at(-1)
  writeFileSync(
    file,
    `\ufeffMy cave\r\n${exits.map((row, index) => `${index + 1}: ${row.join(', ')}`).join('\r\n')}`,
  )
  expect(codesIn(play(['--cave-file', file, '--rules', 'GOOKIN', '--seed', request.seed], []))).toEqual([
    code,
  ])
})

test.runIf(process.platform === 'linux')(
  'with no display, the bare command says so and plays in the terminal',
  () => {
    const { stdout, stderr, status } = runCommand([
      '--data-dir',
      scratchFolder(),
      ...golden.code.toLowerCase().split('-'),
    ])
    expect([codesIn(stdout), status]).toEqual([[golden.code], 0])
    expect(stderr).toContain('no display')
  },
)

test.each([
  [['play', '--rules', 'chess'], /noir, yob, gookin or cold/],
  [['play', '--daily', '--date', '04/01/2027'], /date such as 2027-01-04/],
  [['play', '--daily', '--date', '2027-02-30'], /date such as 2027-01-04/],
  [['play', '--case-file', fixture('saved-case-v1.json')], /v1.json. It is a saved case, not a written case/],
  [['play', '--rooms', '20'], /only the random cave/],
  [['play', '--cave', 'random', '--rooms', 'many'], /whole number/],
  [['play', '--seed', 'x'.repeat(201)], /200 characters/],
  [['play', 'WN-12345'], /wrong or missing character/],
  [['play', '--cave-file', 'nowhere.txt'], /nowhere.txt: no such file/],
  [['play', '--fair', '--cave', 'one-way'], /both ways/],
  [['play', '--sead', 'x'], /unknown option '--sead'/],
  [['--port', '5000', 'play'], /does not take --port/],
  [['paly'], /neither a case code nor a command/],
  [['--rules', 'chess'], /noir, yob, gookin or cold/],
  [['agent', '--fair', '--rules', 'yob'], /noir rules only/],
  [['replay'], /missing required argument/],
])('a wrong call exits 2 with one line (%#)', (args, cause) => {
  const { stdout, stderr, status } = runCommand(args)
  expect([stdout, status]).toEqual(['', 2])
  expect(stderr).toMatch(/^wumpus-noir: .*\n$/)
  expect(stderr).toMatch(cause)
})

test('--help and --version work as usual', () => {
  expect(runCommand(['--version'])).toMatchObject({
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
    status: 0,
  })
  expect(runCommand(['--help'])).toMatchObject({ stdout: expect.stringContaining('replay'), status: 0 })
})
