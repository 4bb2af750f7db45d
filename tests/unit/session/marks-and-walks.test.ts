import { leadsTo } from '@shared/cave/cave'
import { Dice } from '@shared/base/random'
import { Casework } from '@shared/games/classic/casework'
import { RULE_SET_NAMES } from '@shared/games/classic/terms'
import { walkTo } from '@shared/games/classic/walk'
import { expect, test } from 'vitest'
import { openSession, playOn } from '../../storage/sessions'
import { deal, move, shoot, valueOf } from '../../support/cases'
import { GOLDEN_GAMES } from '../../support/golden-games'
import { readSavedCase } from '@shared/cases'

const [golden] = GOLDEN_GAMES

test('marks are saved, kept by a retry and shown in a replay', async () => {
  const { session } = openSession()
  const attempt = await playOn(session, golden, 1)
  for (const [room, mark] of [
    [7, 'pit'],
    [7, 'safe'],
    [8, 'safe'],
    [8, 'bats'],
    [9, 'safe'],
    [9, null],
  ])
    valueOf(await session.command({ do: 'mark', room, mark }))
  const marks = { 7: 'safe', 8: 'bats' }
  const saved = valueOf(readSavedCase(JSON.stringify(attempt.record)))
  expect(saved.replaySheet().marks).toEqual(marks)
  expect(saved.record).toMatchObject({ version: 1, marks: { 8: 'bats' }, safe: [7] })

  valueOf(await session.command({ do: 'retry', turn: 0, confirmed: true }))
  await session.command({ do: 'mark', room: 7, mark: null })
  expect([session.inHand.sheet().marks, attempt.marks]).toEqual([{ 8: 'bats' }, marks])
})

test.each(RULE_SET_NAMES)(
  'under %s, a walk to a distant room never ends the case, and stops at news',
  (rules) => {
    const seen = { arrived: 0, stopped: 0 }
    for (let seed = 0; seed < 300; seed++) {
      const dice = Dice.from(`walk ${seed}`)
      const work = new Casework(deal({ rules, seed: `${seed}` }))
      for (let turn = 0; turn < 40 && !work.state.outcome; turn++) {
        const { cave, room, exits, steps } = work.view()
        const goal = dice.pick(steps).room
        if (goal === room || leadsTo(cave, room, goal)) {
          const { wumpus, pits } = work.state
          const exit = dice.pick(exits)
          if (![wumpus, ...pits].includes(exit)) work.act(dice.between(0, 7) ? move(exit) : shoot(exit))
          continue
        }
        const walked = walkTo(work, goal, (action) => work.act(action))
        const taken = work.view().steps.slice(steps.length)
        if (!walked.ok) {
          expect(taken).toEqual([])
          continue
        }
        seen[walked.value]++
        expect(work.state.outcome).toBeNull()
        expect(work.state.hunter === goal).toBe(walked.value === 'arrived')
        for (const step of taken.slice(0, -1))
          expect(step.warnings).toEqual(steps.findLast((earlier) => earlier.room === step.room).warnings)
      }
    }
    expect(seen.arrived).toBeGreaterThan(100)
    expect(seen.stopped).toBeGreaterThan(0)
  },
)
