import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { freePort, onLoopback } from '../network/peers'
import { startCommand } from '../support/command'
import { scratchFolder } from '../support/scratch'
import { BUILDS, CAMPAIGN, IS_FIRST_RELEASE, outputOf, RELEASE_FOLDER, releasedPartOf } from './release'

const written = scratchFolder()

const play = (command: string, folder: string, lines: string[], ...args: string[]) =>
  outputOf(command, ['play', '--data-dir', folder, ...args], lines, folder)

const startLan = async (command: string, folder: string) =>
  startCommand(['lan', '--data-dir', folder, ...onLoopback(await freePort())], command)

function copyOfWritten() {
  const copy = scratchFolder()
  cpSync(written, copy, { recursive: true, preserveTimestamps: true })
  return copy
}

/** The typed lines that win a cold case, by the release's own hints. */
async function winningLines(request: object) {
  const agent = startCommand(['agent'], BUILDS.release)
  const lines = []
  for (let view = await agent.ask({ do: 'new', ...request }); !view.outcome;) {
    const { action } = await agent.ask({ do: 'hint' })
    lines.push(action.do === 'move' ? `m ${action.room}` : `s ${action.path.join(' ')}`)
    view = await agent.ask(action)
  }
  await agent.end()
  return lines
}

beforeAll(async () => {
  // Only the window writes settings and its own place, so those come from the release's sample.
  cpSync(join(RELEASE_FOLDER, 'tests/fixtures/data-folder-v1'), written, { recursive: true })
  const released = (lines: string[], ...args: string[]) => play(BUILDS.release, written, lines, ...args)
  released(['s 7'], '--seed', 'hello')
  released(['m 9', 'retry 0', 's 7'], '--seed', 'hello')
  released(['m 6', 'm 15', 's 18 17 16 20'], 'WN-101A7-8616K-0HXWE-TRAAA')
  released(['watch'], '--daily')
  released(['watch'], '--seed', 'old', '--rules', 'yob', '--cave', 'ring')
  released(['hint', 'odds'], '--seed', 'large', '--rules', 'gookin', '--cave', 'random', '--rooms', '30')
  if (!IS_FIRST_RELEASE) {
    released(await winningLines({ campaign: 1 }), '--campaign', '1')
    released(['hint', ...(await winningLines({ campaign: 2 }))], '--campaign', '2')
    released(await winningLines({ seed: 'won', grade: 4 }), '--seed', 'won', '--grade', '4')
    released((await winningLines({ seed: 'left', grade: 2 })).slice(0, 3), '--seed', 'left', '--grade', '2')
    const [firstStep] = await winningLines({ campaign: 5 })
    released([firstStep.replace('m', 's')], '--case-file', join(RELEASE_FOLDER, CAMPAIGN, '05.yaml'))
  }

  const lan = await startLan(BUILDS.release, written)
  lan.type('practice')
  await lan.until(/^Room \d+\. Exits/)
  await lan.end()
  released(['m 6'], 'WN-101A7-8616K-0HXWE-TRAAA')
})

test('every case opens as it was saved, and the one in hand goes on', () => {
  const names = readdirSync(join(written, 'cases'))
  expect(names.length).toBeGreaterThanOrEqual(10)
  const read = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'))
  const folder = copyOfWritten()
  const exports = names.flatMap((_, index) => [`show ${index + 1}`, `export shown-${index}.json`])
  play(BUILDS.today, folder, ['export in-hand.json', ...exports])

  const exported = names.map((_, index) => read(folder, `shown-${index}.json`))
  for (const name of names) {
    // An export leaves out how the case was filed, which the statistics check.
    const { filing, ...saved } = read(written, 'cases', name)
    const opened = exported.find(({ attempt }) => attempt === saved.attempt)
    // A cold case is brought up to version 3, which keeps its marks in `pencil`.
    const asSaved =
      opened.kind === 'cold' ? { ...opened, version: 2, marks: opened.pencil.start.marks } : opened
    expect(releasedPartOf(asSaved, saved)).toEqual(saved)
  }
  expect(read(folder, 'in-hand.json')).toMatchObject({
    attempt: read(written, 'current.json').attempt,
    actions: [{ do: 'move', room: 6 }],
  })
  expect(readdirSync(folder)).not.toContain('damaged')
})

test('the archive and the statistics say all that they said', () => {
  const [released, today] = [BUILDS.release, BUILDS.today].map((command) =>
    play(command, copyOfWritten(), ['cases', 'stats']),
  )
  const entriesOf = (text: string) => text.toLowerCase().match(/^ +\d+ {2}.*(\n {6}.*)?/gm)
  const remarksOf = (entry: string) => entry.match(/\d+ turns?|, (daily|assisted|repeat)/g)
  const [was, is] = [released, today].map(entriesOf)
  expect(was.length).toBeGreaterThanOrEqual(10)
  expect(is.map(remarksOf)).toEqual(was.map(remarksOf))
  for (const [index, entry] of was.entries())
    expect(is[index].match(/[\w-]+/g)).toEqual(expect.arrayContaining(entry.match(/[\w-]+/g)))

  const facts = released.split('\n').filter((line) => /\d played|\d won|\d%\)/.test(line))
  expect(facts.filter((line) => line.startsWith('Matches as a wumpus: 1 won, '))).toHaveLength(1)
  expect(facts.length).toBeGreaterThan(20)
  // Today's line may say more, between the released words or after them.
  const wordsOf = (line: string) => line.match(/[\w-]+/g).join('\\b.*\\b')
  // Matches are now listed by game, under the side's own name, and only where some were played.
  const kept = facts
    .filter((line) => !/^Matches as a \w+:[^1-9]*$/.test(line))
    .map((line) => line.replace('Matches as a wumpus', 'Last one standing, mob boss'))
  for (const line of kept) expect(today).toMatch(new RegExp(`\\b${wordsOf(line)}\\b`))
})

test('the settings hold', async () => {
  const lan = await startLan(BUILDS.today, copyOfWritten())
  expect(await lan.until(/You are/)).toContain('Vera@')
  lan.type('open')
  expect(await lan.until(/\(you\)/)).toContain('boss')
  await lan.end()
})

test.skipIf(IS_FIRST_RELEASE)('the campaign’s stamps hold, with the archive or without it', () => {
  const folder = copyOfWritten()
  const stamps = () => readFileSync(join(folder, 'campaign.json'), 'utf8')
  const before = JSON.parse(stamps())
  const closedIn = (command: string) => /\b(\d+) of \d+/.exec(play(command, folder, ['campaign']))[1]
  const closed = closedIn(BUILDS.release)
  expect([Number(closed) > 0, closedIn(BUILDS.today)]).toEqual([true, closed])
  for (const name of ['cases', 'index', 'current.json']) rmSync(join(folder, name), { recursive: true })
  expect(closedIn(BUILDS.today)).toBe(closed)
  expect(releasedPartOf(JSON.parse(stamps()), before)).toEqual(before)
})

test('every export, and every recorded match, is replayed', () => {
  const folder = copyOfWritten()
  const cases = readdirSync(join(folder, 'cases'))
  play(
    BUILDS.release,
    folder,
    cases.flatMap((_, index) => [`show ${index + 1}`, `export out-${index}.json`]),
  )
  for (const index of cases.keys()) {
    const file = join(folder, `out-${index}.json`)
    const { case: code } = JSON.parse(readFileSync(file, 'utf8'))
    expect(outputOf(BUILDS.today, ['replay', file])).toContain(code)
  }
  if (IS_FIRST_RELEASE) return
  const matches = [
    ...readdirSync(join(folder, 'matches')).map((name) => join(folder, 'matches', name)),
    ...['classic', 'turf'].map((game) => join(RELEASE_FOLDER, `tests/fixtures/${game}-match-v1.json`)),
  ]
  expect(matches.length).toBeGreaterThan(2)
  for (const file of matches) {
    const told = outputOf(BUILDS.today, ['replay', file])
    for (const { label } of JSON.parse(readFileSync(file, 'utf8')).seats)
      expect(told).toContain(label.split('@')[0])
  }
})
