import { Dice } from '@shared/base/random'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from 'vitest'
import { lineFor, safeWalk } from '../support/cases'
import { runCommand, startCommand } from '../support/command'
import { scratchFolder } from '../support/scratch'
import { openSession } from './sessions'

export const FACTS = /^Room \d+\./

/** Kills the game at random moments while it saves, in two folders at once. No acknowledged action may be lost. */
export async function expectToSurvive(kills: number) {
  const walk = safeWalk()
  async function killRepeatedly(lane) {
    const dice = Dice.from(`kills ${lane}`)
    const root = scratchFolder()
    runCommand(['play', '--data-dir', root, '--seed', walk.seed])
    let saved = 0
    for (let kill = 0; kill < kills / 2; kill++) {
      const game = startCommand(['play', '--data-dir', root])
      for (let ahead = 0; ahead < 500; ahead++) game.type(lineFor(walk.step(saved + ahead)))
      await game.until(FACTS)
      await game.until(FACTS)
      await sleep(dice.between(0, 15))
      game.child.kill('SIGKILL')
      let acknowledged = saved + 1
      while (await game.until(FACTS).catch(() => null)) acknowledged++
      await game.exited

      const { session, troubles } = openSession(root)
      const cases = await session.summaries()
      expect([cases.length, troubles]).toEqual([1, []])
      expect(cases[0].turns).toBeGreaterThanOrEqual(acknowledged)
      saved = cases[0].turns
    }
  }
  await Promise.all([1, 2].map(killRepeatedly))
}
