import { Dice } from '@shared/base/random'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { scratchFolder } from '../support/scratch'
import { startAgents } from './agents'
import { BUILDS, CAMPAIGN, IS_FIRST_RELEASE, outputOf, RELEASE_FOLDER, releasedPartOf } from './release'

const SEEDS = 6

/** By the hints, or with a guess now and then. */
async function playOut(ask, request: object, guesses: boolean) {
  const dice = Dice.from(JSON.stringify(request))
  let view = await ask({ do: 'new', ...request })
  expect(view.ok).toBe(true)
  for (const first of ['map', 'odds']) await ask({ do: first })
  await ask({ do: 'shoot', path: [view.exits[0], view.room] })
  while (!view.outcome) {
    const exit = dice.pick(view.exits)
    const roll = guesses ? dice.between(1, 12) : 0
    const guess = roll === 12 ? { do: 'shoot', path: [exit] } : roll > 9 && { do: 'move', room: exit }
    view = await ask(guess || (await ask({ do: 'hint' })).action)
  }
  for (const last of ['debrief', 'look', 'hint', 'record', 'reveal']) await ask({ do: last })
  await ask({ do: 'move', room: view.exits[0] })
  await ask({ do: 'new', case: view.case })
}

describe.skipIf(IS_FIRST_RELEASE)('cold cases', () => {
  test.for([1, 2, 3, 4])('seeds and codes of grade %i go as they did', async (grade, { onTestFinished }) => {
    const ask = startAgents(onTestFinished)
    for (let number = 0; number < SEEDS; number++)
      await playOut(ask, { rules: 'cold', grade, seed: `cold ${number}` }, number % 2 === 1)
  })

  test('the campaign, and the release’s case files, open as they did', async ({ onTestFinished }) => {
    const ask = startAgents(onTestFinished)
    const read = (...path: string[]) => readFileSync(join(RELEASE_FOLDER, ...path), 'utf8')
    const files = readdirSync(join(RELEASE_FOLDER, CAMPAIGN)).map((name) => read(CAMPAIGN, name))
    expect(files).toHaveLength(30)
    const examples = [...read('docs/writing-cases.md').matchAll(/```yaml\n(version[^`]*)```/g)].map(
      ([, text]) => text,
    )
    const requests = [
      ...files.map((_, index) => ({ campaign: index + 1 })),
      ...[...files, ...examples].map((caseText) => ({ caseText })),
      ...examples.map((text) => ({
        caseText: text.replace(/^ *\w+: .*/gm, '$& # a remark').replaceAll('\n', '\r\n'),
      })),
    ]
    for (const request of requests) {
      expect(await ask({ do: 'new', ...request })).toMatchObject({ ok: true })
      // The record holds the whole case, with its words.
      await ask({ do: 'record' })
    }
    for (const campaign of [1, 13, 30]) await playOut(ask, { campaign }, false)
  })

  test.each([['noir'], ['cold']])('the arena’s results and rows for %s cases are what they were', (rules) => {
    const [released, today] = [BUILDS.release, BUILDS.today].map((command) => {
      const csv = join(scratchFolder(), 'rows.csv')
      const starter = `"${process.execPath}" "${join(RELEASE_FOLDER, 'docs/examples/starter-bot.mjs')}"`
      const bots = [starter, 'reflex', 'detective'].flatMap((bot) => ['--bot', bot])
      const args = [
        '--rules',
        rules,
        '--cases',
        '8',
        '--seed',
        'term',
        '--timeout',
        '60',
        '--csv',
        csv,
        '--json',
      ]
      const standings = JSON.parse(outputOf(command, ['arena', ...bots, ...args]), (key, value) =>
        key === 'milliseconds' ? typeof value : value,
      )
      const rows = readFileSync(csv, 'utf8')
        .split('\r\n')
        .map((row) => row.replace(/,\d+\.\d\d,/, ',,').split(',', 8))
      return { standings, rows }
    })
    expect(releasedPartOf(today, released)).toEqual(released)
  })
})
