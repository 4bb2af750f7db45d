import { districtOf } from '@shared/games/cold/cold-case'
import { readSavedCase } from '@shared/cases'
import { exitsOf } from '@shared/cave/cave'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { lineFor } from '../support/cases'
import { provedActions } from '../support/cold-play'
import { askAgent, runCommand, startCommand } from '../support/command'
import { fixture } from '../support/golden-games'
import { scratchFolder } from '../support/scratch'
import { writeColdCaseFile } from '../support/write-cold-case'

const SAMPLE = fixture('saved-cold-case-v2.json')
const { dealt } = JSON.parse(readFileSync(SAMPLE, 'utf8'))
const solution = provedActions(dealt)

function caseFile(text = writeColdCaseFile({ ...dealt, title: 'The Long Drawer' })) {
  const file = join(scratchFolder(), 'case.yaml')
  writeFileSync(file, text)
  return file
}

const play = (args, lines, folder = scratchFolder()) =>
  runCommand(['play', '--data-dir', folder, ...args], lines.join('\n')).stdout

test('a bot that follows the hints closes a Chief’s case, by clues that are true but for one cop’s', async () => {
  const agent = startCommand(['agent'])
  let view = await agent.ask({ do: 'new', rules: 'cold', grade: 4, seed: 'bot' })
  const { exits } = await agent.ask({ do: 'map' })
  expect(view).toMatchObject({ grade: 4, guesses: null, ammo: 1, exits: exits[view.room - 1] })
  expect(Object.keys(view.clues[0])).toEqual(['id', 'source', 'at', 'kind', 'count', 'rooms', 'doubtful'])
  expect((await agent.ask({ do: 'odds' })).error).toBe('no-odds')
  while (!view.outcome) {
    const hint = await agent.ask({ do: 'hint' })
    expect(view.clues.map(({ id }) => id)).toEqual(expect.arrayContaining(hint.clues))
    view = await agent.ask(hint.action)
  }
  expect(view).toMatchObject({ outcome: 'won', guesses: 0, ammo: 0 })

  const { wumpus, pits, bats, boughtCop } = await agent.ask({ do: 'reveal' })
  const kindOf = (room) =>
    room === wumpus ? 'wumpus' : pits.includes(room) ? 'pit' : bats.includes(room) ? 'bats' : 'empty'
  const lies = view.clues.filter(
    ({ kind, count, rooms }) => rooms.filter((room) => kindOf(room) === kind).length !== count,
  )
  expect(lies).toMatchObject([{ doubtful: true, at: boughtCop }])
  expect((await agent.ask({ do: 'debrief' })).debrief.breakthroughs.length).toBeGreaterThanOrEqual(6)
  expect((await agent.ask({ do: 'record' })).record).toMatchObject({ case: view.case, dealt: { wumpus } })
  await agent.end()
})

test('a program that stops at a slip gets the record of a lost case, with no help in it', () => {
  const start = { do: 'new', rules: 'cold', seed: 'same' }
  const [{ exits }] = askAgent([start])
  const asked = ['debrief', 'reveal', 'record', 'carry-on', 'record'].map((each) => ({ do: each }))
  const replies = askAgent([start, { do: 'shoot', path: [exits[0]] }, ...asked])
  const [stopped, carriedOn] = replies.flatMap(({ record }) => record ?? [])
  expect(stopped).toMatchObject({ version: 2, marks: { called: {} }, help: [], hinted: [] })
  expect(readSavedCase(JSON.stringify(stopped)).value.outcome).toBe('missed')
  expect(carriedOn).toMatchObject({ version: 3, help: [{ kind: 'hint' }, { kind: 'peek' }] })
})

test('a code deals the same cold case as its seed, a move goes one alley, and a miss is a guess', () => {
  const [first] = askAgent([{ do: 'new', rules: 'cold', seed: 'same' }])
  const [again, stayed, missed] = askAgent([
    { do: 'new', case: first.case },
    { do: 'move', room: first.room },
    { do: 'shoot', path: [first.exits[0]] },
  ])
  expect([first.grade, again, stayed.error]).toEqual([2, first, 'no-such-exit'])
  expect(missed).toMatchObject({
    outcome: 'missed',
    guesses: 1,
    events: [{ type: 'fired' }, { type: 'missed' }, { type: 'ended' }],
  })
})

test('a bot carries on from a miss with its round, and the terminal tells of slips and trials', () => {
  const [first] = askAgent([{ do: 'new', rules: 'cold', seed: 'same' }])
  const [door] = first.exits
  const [, , refused, carried, given] = askAgent([
    { do: 'new', case: first.case },
    { do: 'shoot', path: [door] },
    { do: 'move', room: door },
    { do: 'carry-on' },
    { do: 'give-up' },
  ])
  expect(refused.error).toBe('case-over')
  expect(carried).toMatchObject({ outcome: null, room: first.room, ammo: 1, slips: 1, guesses: null })
  expect(carried.shown).toMatchObject([{ room: door }])
  expect(given).toMatchObject({ outcome: 'gave-up', guesses: 1 })

  const [floor] = dealt.pits
  const [wrong] = exitsOf(districtOf(dealt).cave, dealt.start)
  const told = play(
    ['--case-file', caseFile()],
    [`suppose ${floor} van`, 'discard', `s ${wrong}`, 'carry on', 'give up', 'y'],
  )
  const [before, after] = told.split('Give up?')
  expect(before).toMatch(
    new RegExp(`Supposing that ${floor} holds a van[^]*A miss: ${wrong} holds[^]*Rounds: 1`),
  )
  expect([before, after].map((text) => text.includes('The Wumpus: '))).toEqual([false, true])
})

test('the cold options fill in a request, unless it asks for a classic case', () => {
  const requests = [{}, { seed: 'a' }, { grade: 2 }, { rules: 'yob' }]
  const input = requests.map((request) => JSON.stringify({ do: 'new', ...request })).join('\n')
  const { stdout } = runCommand(['agent', '--rules', 'cold', '--grade', '1', '--seed', 'b'], input)
  const meant = [
    { rules: 'cold', grade: 1, seed: 'b' },
    { rules: 'cold', grade: 1, seed: 'a' },
    { rules: 'cold', grade: 2, seed: 'b' },
    { rules: 'yob', seed: 'b' },
  ]
  const replies = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect(replies).toEqual(askAgent(meant.map((request) => ({ do: 'new', ...request }))))
})

test('a written case is played, left, resumed without its file, closed and played again', () => {
  const folder = scratchFolder()
  const [floor] = dealt.pits
  const lines = solution.map(lineFor)
  const first = play(
    ['--case-file', caseFile()],
    [lines[0], `${floor} floor`, 'clues', 'map', 'help'],
    folder,
  )
  expect(first).toContain('The Long Drawer')
  expect(first).toContain(`Floors: 1 of ${dealt.pits.length} marked (${floor}).`)

  const second = play([], [...lines.slice(1), 'debrief', 'cases', 'same'], folder)
  expect(second).toMatch(
    /goes on from turn 1[^]*Closed without a guess, and without help \(won\)[^]*The clues proved every step/,
  )
  expect(second.match(/^Case WN/gm)).toHaveLength(2)
})

test('the watched detective closes a cold case in the terminal', () => {
  expect(play(['--rules', 'cold', '--grade', '1', '--seed', 'watch'], ['watch'])).toMatch(
    /Closed without a guess \(won\).*assisted/,
  )
})

test('replay tells a saved cold case turn by turn', () => {
  const { stdout, status } = runCommand(['replay', SAMPLE])
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/grade 2[^]*Turn 1: move[^]*\(won\)[^]*The Wumpus: \d+/),
  ])
})

test.each([
  [() => ['play', '--rules', 'cold', '--grade', '5'], /1, 2, 3 or 4/],
  [() => ['play', '--rules', 'noir', '--grade', '1'], /classic case cannot go with "grade"/],
  [() => ['agent', '--campaign', '99'], /campaign/],
  [() => ['play', '--case-file', 'nowhere.yaml'], /nowhere.yaml: no such file/],
  [() => ['play', '--case-file', caseFile('version: 1\ndistrict: [')], /[Ll]ine \d/],
])('a wrong call for a cold case exits 2 with one line (%#)', (args, cause) => {
  const { stdout, stderr, status } = runCommand(args())
  expect([stdout, status]).toEqual(['', 2])
  expect(stderr).toMatch(/^wumpus-noir: .*\n$/)
  expect(stderr).toMatch(cause)
})
