import { spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { loggedMatches, logMatch } from '../../src-main/storage/match-log'
import { exportCase } from '../../src-main/storage/player-files'
import { SettingsFile } from '../../src-main/storage/settings-file'
import { lineFor } from '../support/cases'
import { COMMAND } from '../support/command'
import { fixture, GOLDEN_GAMES } from '../support/golden-games'
import { scratchFolder } from '../support/scratch'
import { friendsWin, openCopy } from './copies'
import { readSavedCase } from '@shared/cases'
import { openPlayerFile } from '../../src-main/solo/open-file'

// Only Windows locks a file against renaming, so that one call is played by a stand-in.
vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>()
  return { ...real, renameSync: vi.fn(real.renameSync) }
})

afterEach(() => {
  vi.useRealTimers()
  vi.mocked(fs.renameSync).mockReset()
})

const savedCase = JSON.parse(fs.readFileSync(fixture('saved-case-v1.json'), 'utf8'))
const outcomesOnDisk = async (root) =>
  (await openCopy(root).session.summaries()).map(({ outcome }) => outcome).reverse()

/** Puts a file where the folder was, and returns what mends that. */
function block(root) {
  fs.renameSync(root, `${root} aside`)
  fs.writeFileSync(root, '')
  return () => {
    fs.rmSync(root)
    fs.renameSync(`${root} aside`, root)
  }
}

function openGame() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  const root = join(scratchFolder(), 'data')
  fs.mkdirSync(root)
  return openCopy(root)
}

test('each outage is told of, and what it held up is saved once it ends, with no action', async () => {
  const game = openGame()
  for (const seed of ['one', 'two']) {
    await game.start({ seed })
    game.step()
    const mend = block(game.root)
    game.win()
    vi.advanceTimersByTime(5000)
    mend()
    vi.advanceTimersByTime(1000)
  }
  const told = [expect.stringContaining('Cannot save'), expect.stringContaining('works again')]
  expect(game.troubles).toEqual([...told, ...told])
  expect(await outcomesOnDisk(game.root)).toEqual(['won', 'won'])
})

test('in an outage, cases, matches and settings read back as played, and are saved on quitting', async () => {
  const game = openGame()
  const mend = block(game.root)
  for (const finish of [game.win, game.lose]) {
    await game.start({ seed: 'one' })
    finish()
  }
  const [match] = loggedMatches(openCopy(fixture('data-folder-v1')).folder)
  for (const id of ['a', 'b']) logMatch(game.folder, { ...match, id })
  const settings = new SettingsFile(game.folder)
  settings.change({ name: 'Sam' })
  settings.change({ muted: true })
  const recordOf = async ({ figures, folder }) => ({
    ...(await figures()),
    recentMatches: loggedMatches(folder),
  })
  const statistics = await recordOf(game)
  expect(statistics).toMatchObject({
    classic: { noir: { clean: { played: 1 }, repeats: { played: 1 } } },
    recentMatches: [{ id: 'b' }, { id: 'a' }],
  })

  mend()
  game.session.close()
  const later = openCopy(game.root)
  expect(await recordOf(later)).toEqual(statistics)
  expect(new SettingsFile(later.folder).current).toMatchObject({ name: 'Sam', muted: true })
})

test('quitting in an outage says what it costs', async () => {
  const game = openGame()
  block(game.root)
  await game.start({ seed: 'one' })
  game.session.close()
  expect(game.troubles.at(-1)).toContain('has been lost')
})

test.each([
  [5, []],
  [30, [expect.stringContaining('Cannot save'), expect.stringContaining('works again')]],
])('a scanner’s lock of %i seconds loses nothing', async (seconds, told) => {
  const game = openGame()
  await game.start({ seed: 'one' })
  vi.mocked(fs.renameSync).mockImplementation(() => {
    throw Object.assign(new Error('locked'), { code: 'EPERM', syscall: 'rename' })
  })
  game.win()
  vi.advanceTimersByTime(seconds * 1000)
  vi.mocked(fs.renameSync).mockReset()
  vi.advanceTimersByTime(1000)
  expect(game.troubles).toEqual(told)
  expect(await outcomesOnDisk(game.root)).toEqual(['won'])
})

test('what killed copies left half-written is cleared up, and what a live one is writing is not', async () => {
  const root = scratchFolder()
  fs.mkdirSync(join(root, 'cases'))
  const dead = spawnSync(process.execPath, ['--version']).pid
  const abandoned = [`current.json.tmp-${dead}`, `cases/a.json.tmp-${dead}`]
  const live = [`cases/c.json.tmp-${process.ppid}`, 'notes.tmp-mine']
  for (const name of [...abandoned, ...live]) fs.writeFileSync(join(root, name), '{')
  await openCopy(root).start({ seed: 'one' })
  expect([...abandoned, ...live].filter((name) => fs.existsSync(join(root, name)))).toEqual(live)
})

test('an export does not replace a file unasked, and leaves nothing else behind', async () => {
  const folder = scratchFolder()
  const file = join(folder, 'case.json')
  const { record } = friendsWin({ seed: 'one' })
  fs.writeFileSync(file, 'mine')
  expect((await exportCase(file, record, 'wx')).message).toContain('already exists')
  expect(fs.readFileSync(file, 'utf8')).toBe('mine')
  await exportCase(file, record, 'w')
  expect([(await openPlayerFile(file, 'saved case')).value.attempt.record, fs.readdirSync(folder)]).toEqual([
    record,
    ['case.json'],
  ])
})

const canMount = process.platform === 'linux' && (process.getuid() === 0 || process.env.CI)

test.runIf(canMount)(
  'a win and an export on a really full disk succeed once there is room (needs root)',
  () => {
    const [golden] = GOLDEN_GAMES
    const log = join(scratchFolder(), 'log')
    // Each line is typed once the game has answered the one before.
    const script = `
    mount -t tmpfs -o size=64k none "$0" && cd "$0" && head -c 65536 /dev/zero > filler
    answered() { until grep -q "$1" "${log}"; do sleep 0.05; done; }
    touch "${log}"
    { cat; echo export a.json; answered 'Cannot write'; rm filler; echo export a.json; } |
      "$@" play ${golden.code} --data-dir data > "${log}"
    echo cases | "$@" play --data-dir data; find . -name '*.tmp-*'`
    const { stdout } = spawnSync(
      'unshare',
      ['--mount', 'sh', '-c', script, scratchFolder(), process.execPath, COMMAND],
      {
        input: `${golden.actions.map(lineFor).join('\n')}\n`,
        encoding: 'utf8',
        timeout: 60_000,
      },
    )
    expect(fs.readFileSync(log, 'utf8')).toMatch(
      /no\sspace[^]*Cannot write a.json: no space[^]*Saved as a.json/,
    )
    expect(stdout).toContain('Case closed')
    expect(stdout).not.toContain('.tmp-')
  },
)

test.each([
  ['saved case', JSON.stringify(savedCase)],
  ['cave', '1 2 3 4'],
])('a %s in UTF-16 is said not to be UTF-8', async (wanted, text) => {
  const file = join(scratchFolder(), 'file')
  fs.writeFileSync(file, `\ufeff${text}`, 'utf16le')
  expect((await openPlayerFile(file, wanted)).message).toContain('not UTF-8')
})

test.each(['settings.json', 'matches.jsonl'])('so is %s', async (name) => {
  const root = scratchFolder()
  fs.writeFileSync(join(root, name), `\ufeff${fs.readFileSync(fixture('data-folder-v1', name))}`, 'utf16le')
  const { folder, troubles } = openCopy(root)
  expect(new SettingsFile(folder).current.name).toBeDefined()
  loggedMatches(folder)
  expect(troubles).toEqual([expect.stringContaining('not UTF-8')])
})

const many = (item) => new Array(100_000).fill(item)

test.each([
  ['help.0.kind', { help: many({}) }],
  ['help.0.turn', { help: many({ kind: 'hint', turn: -1 }) }],
  ['actions.0.do', { actions: many({}) }],
  ['actions.0.path.0', { actions: [{ do: 'shoot', at: 0, path: many(null) }] }],
  ['marks', { marks: { ...many(0) } }],
])('a saved case with 100,000 faults from %s on is refused at the first', (field, faults) => {
  const worded = vi.fn(() => undefined)
  z.config({ customError: worded })
  const { message } = readSavedCase(JSON.stringify({ ...savedCase, ...faults }))
  z.config({ customError: undefined })
  expect(message).toMatch(`${field}: `)
  expect(worded.mock.calls.length).toBeLessThan(10)
})

test('megabytes of empty objects are refused unparsed, and the densest good file is not', () => {
  const read = (fields) => readSavedCase(JSON.stringify({ ...savedCase, ...fields }))
  expect(read({ help: new Array(1_000_000).fill({}) }).message).toContain('next to nothing')
  expect(read({ help: many({ kind: 'hint', turn: 0 }) }).ok).toBe(true)
  expect(read({ actions: many({ do: 'shoot', path: [1], at: 0 }) }).error).toBe('impossible-action')
})
