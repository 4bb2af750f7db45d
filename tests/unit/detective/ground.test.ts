import { FIXED_CAVES } from '@shared/cave/catalogue'
import { Belief } from '@shared/games/classic/detective/belief'
import { Ground } from '@shared/games/classic/detective/ground'
import { Dice } from '@shared/base/random'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { caseIn, charmedViews } from './players'

test('what he expects to learn in a room holds what he does learn there', () => {
  let steps = 0
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const views = [...charmedViews(caseIn(FIXED_CAVES.dodecahedron, 'noir', seed), 6, Dice.from(`${seed}`))]
      for (const [turn, view] of views.slice(1).entries()) {
        if (view.steps.at(-1).events.some(({ type }) => type !== 'walked')) continue
        const before = Ground.of(new Belief(views[turn]))
        const outcomes = before.afterEntering(view.room)
        const firm = (1 - before.pitAt(view.room)) * (1 - before.batsAt(view.room))
        expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(firm, 9)

        const { pit, bats } = new Belief(view).odds
        const differs = (ground, room) =>
          Math.abs(ground.pitAt(room) - pit[room - 1]) + Math.abs(ground.batsAt(room) - bats[room - 1]) > 1e-9
        const foreseen = outcomes.filter(({ ground }) => !pit.some((_, at) => differs(ground, at + 1)))
        expect(foreseen).toHaveLength(1)
        steps++
      }
    }),
    { numRuns: 30 },
  )
  expect(steps).toBeGreaterThan(50)
})
