import { Dice } from '@shared/base/random'
import { spawnSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { lineFor, safeWalk } from '../support/cases'
import { COMMAND, runCommand, startCommand } from '../support/command'
import { GOLDEN_GAMES } from '../support/golden-games'
import { scratchFolder } from '../support/scratch'
import { openSession } from './sessions'

const [golden] = GOLDEN_GAMES
const wholeCase = golden.actions.map(lineFor).join('\n')
const FACTS = /^Room \d+\./
const walk = safeWalk()

test(
  'killed at 200 random moments while saving, it loses no acknowledged action',
  { timeout: 600_000 },
  async () => {
    async function killRepeatedly(lane) {
      const dice = Dice.from(`kills ${lane}`)
      const root = scratchFolder()
      runCommand(['play', '--data-dir', root, '--seed', walk.seed])
      let saved = 0
      for (let kill = 0; kill < 100; kill++) {
        const game = startCommand(['play', '--data-dir', root])
        for (let ahead = 0; ahead < 500; ahead++) game.type(lineFor(walk.step(saved + ahead)))
        await game.until(FACTS)
        await game.until(FACTS)
        await sleep(dice.between(0, 15))
        game.child.kill('SIGKILL')
        let acknowledged = saved + 1
        while (await game.until(FACTS).catch(() => null)) acknowledged++
        await game.exited

        const { store, troubles } = openSession(root)
        const cases = await session.summaries()
        expect([cases.length, troubles]).toEqual([1, []])
        expect(cases[0].turns).toBeGreaterThanOrEqual(acknowledged)
        saved = cases[0].turns
      }
    }
    await Promise.all([1, 2].map(killRepeatedly))
  },
)

test('resuming a case that another copy has open forks it, and neither loses a turn', async () => {
  const root = scratchFolder()
  const one = startCommand(['play', '--data-dir', root, '--seed', walk.seed])
  await one.until(FACTS)
  one.type(lineFor(walk.step(0)))
  await one.until(FACTS)
  const other = startCommand(['play', '--data-dir', root])
  await other.until(FACTS)
  for (let turn = 1; turn < 20; turn++) one.type(lineFor(walk.step(turn)))
  for (let turn = 1; turn < 30; turn++) other.type(lineFor(walk.step(turn)))
  await Promise.all([one.end(), other.end()])
  expect((await openSession(root).session.summaries()).map(({ turns }) => turns)).toEqual([30, 20])
})

test('a fork of a case that sits idle in another copy is still the first attempt', async () => {
  const root = scratchFolder()
  const [opening, ...rest] = golden.actions.map(lineFor)
  const idle = startCommand(['play', '--data-dir', root, golden.code])
  await idle.until(FACTS)
  idle.type(opening)
  await idle.until(FACTS)
  runCommand(['play', '--data-dir', root], rest.join('\n'))
  await idle.end()
  const { noir } = (await openSession(root).store.statistics()).solo
  expect([noir.clean.outcomes.won, noir.assisted.played, noir.repeats.played]).toEqual([1, 0, 0])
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
