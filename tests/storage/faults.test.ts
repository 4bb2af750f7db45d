import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { lineFor, safeWalk } from '../support/cases'
import { COMMAND, runCommand, startCommand } from '../support/command'
import { GOLDEN_GAMES } from '../support/golden-games'
import { scratchFolder } from '../support/scratch'
import { expectToSurvive, FACTS } from './kills'
import { openSession } from './sessions'

const [golden] = GOLDEN_GAMES
const wholeCase = golden.actions.map(lineFor).join('\n')
const walk = safeWalk()

test('killed 12 times while saving, it loses no acknowledged action', () => expectToSurvive(12))

test('two running copies share one attempt, and a line meant for an earlier turn is refused', async () => {
  const root = scratchFolder()
  const play = () => startCommand(['play', '--data-dir', root, '--seed', walk.seed])
  const take = (game, turn) => (game.type(lineFor(walk.step(turn))), game.until(FACTS))
  const one = play()
  await one.until(FACTS)
  await take(one, 0)
  const other = play()
  await other.until(FACTS)
  for (const turn of [1, 2]) await take(other, turn)
  await take(one, 1)
  await one.until(/gone on in another copy/)
  await take(one, 3)
  await Promise.all([one.end(), other.end()])
  expect(await openSession(root).session.summaries()).toMatchObject([{ turns: 4, assisted: false }])
})

test('a copy waits to save while another is saving, but not for one that was killed', async () => {
  const { root, folder } = openSession()
  const [lock, done] = ['lock', 'done'].map((name) => join(root, name))
  const finishing = `fs.writeFileSync(process.argv[1], String(process.pid)); console.log()
    setTimeout(() => (fs.writeFileSync(process.argv[2], ''), fs.rmSync(process.argv[1])), 100)`
  const other = spawn(process.execPath, ['-e', finishing, lock, done])
  await once(other.stdout, 'data')
  const seen = []
  folder.alone(() => seen.push(existsSync(done)))
  await once(other, 'exit')
  writeFileSync(lock, String(other.pid))
  folder.alone(() => seen.push(Number(readFileSync(lock, 'utf8'))))
  expect([...seen, existsSync(lock)]).toEqual([true, process.pid, false])
})

function expectToPlayOn({ stdout, stderr, status }, cause) {
  expect([stderr, status]).toEqual(['', 0])
  expect(stdout.match(/Cannot save.*/g)).toEqual([expect.stringContaining(cause)])
  expect(stdout).toContain('Case closed (won)')
}

test('with a file where the data folder should be, it says so once and plays on', () => {
  const blocked = join(scratchFolder(), 'file')
  writeFileSync(blocked, '')
  expectToPlayOn(runCommand(['play', golden.code, '--data-dir', blocked], wholeCase), 'nothing is being kept')
  expect(existsSync(blocked)).toBe(true)
})

const canMount = process.platform === 'linux' && (process.getuid() === 0 || process.env.CI)

test.runIf(canMount).each([
  ['a read-only folder', 'mount -t tmpfs -o ro none "$0"', 'read-only file system'],
  [
    'a full disk',
    'mount -t tmpfs -o size=4k none "$0" && head -c 4096 /dev/zero > "$0/filler"',
    'no space left on device',
  ],
])('with %s, it says so once and plays on (needs root, to mount one)', (_, prepare, cause) => {
  const game = [process.execPath, COMMAND, 'play', golden.code]
  const script = `${prepare} && exec "$@" --data-dir "$0"`
  expectToPlayOn(
    spawnSync('unshare', ['--mount', 'sh', '-c', script, scratchFolder(), ...game], {
      input: wholeCase,
      encoding: 'utf8',
    }),
    cause,
  )
})
