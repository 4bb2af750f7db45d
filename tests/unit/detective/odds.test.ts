import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { FIXED_CAVES } from '../../../src-shared/cave/catalogue'
import { exitsOf, roomsOf } from '../../../src-shared/cave/cave'
import { Belief } from '../../../src-shared/games/classic/detective/belief'
import { MODELS } from '../../../src-shared/games/classic/detective/models'
import { pairWorld, withWumpus } from '../../../src-shared/games/classic/detective/world'
import { notebookFor, shotChances } from '../../../src-shared/games/classic/detective/notebook'
import { percent } from '../../../src-shared/words/percent'
import { riskOf } from '../../../src-shared/games/classic/detective/risk'
import { Dice } from '../../../src-shared/base/random'
import { act } from '../../../src-shared/games/classic/engine'
import { HAZARDS } from '../../../src-shared/cave/terms'
import { RULE_SET_NAMES } from '../../../src-shared/games/classic/terms'
import { stepTo, viewOf } from '../../../src-shared/games/classic/view'
import { caseFor } from '../../support/detective-cases'
import { BruteForce } from './brute-force'
import { anyShot, blunder, caseIn, charmedViews, holds, tangledCave } from './players'

const SMALL = { noir: 5, yob: 8, gookin: 9 }
const MUST_MEET = {
  noir: ['carried', 'carried carried', 'stirred', 'stayed'],
  yob: ['carried', 'carried carried', 'missed', 'walked bumped', 'carried bumped', 'carried bumped carried'],
  gookin: ['carried', 'stirred', 'stayed', 'missed'],
}
const eventsOf = (view) =>
  view.steps
    .at(-1)
    .events.map(({ type }) => type)
    .join(' ')

/** Small cases, chosen so that each kind of turn is in at least three of them. */
function smallCases(rules) {
  const wanted = MUST_MEET[rules].flatMap((events) => [events, events, events])
  const cases = []
  for (let seed = 0; wanted.length > 0; seed++) {
    const work = caseIn(tangledCave(SMALL[rules], seed), rules, seed)
    const views = [...charmedViews(work, 10, Dice.from(`play ${seed}`))]
    const met = wanted.findIndex((events) => views.some((view) => eventsOf(view).includes(events)))
    // The count grows sixfold or more with each ride in a chain.
    if (met < 0 || views.some((view) => eventsOf(view).split('carried').length > 3)) continue
    wanted.splice(met, 1)
    cases.push(views)
  }
  return cases
}

describe.each(RULE_SET_NAMES)('under %s', (rules) => {
  test('odds, shot chances and risks equal a brute-force count', () => {
    const dice = Dice.from('shots')
    for (const views of smallCases(rules)) {
      const count = new BruteForce(views[0])
      for (const view of views) {
        if (view.turn > 0) count.learn(view.steps.at(-1))
        const { odds, exact } = notebookFor(view)
        const counted = count.odds()
        expect(exact).toBe(true)
        for (const kind of HAZARDS) {
          expect(odds[kind]).toEqual(
            counted[kind].map((chance) => (chance === 0 ? 0 : expect.closeTo(chance, 10))),
          )
        }
        const shot = anyShot(view, dice)
        const { won, self, wumped, unarmed } = count.outcomes(shot)
        expect(shotChances(view, shot.path)).toEqual({
          hit: expect.closeTo(won, 10),
          self: expect.closeTo(self, 10),
        })
        expect(riskOf(new Belief(view), shot)).toBeCloseTo(self + wumped + unarmed, 10)
      }
    }
  })

  test('things given a chance of p are there p of the time, and a risk of p is fatal p of the time', () => {
    const dice = Dice.from('calibration')
    const bands = Array.from({ length: 5 }, () => ({ expected: 0, found: 0, variance: 0 }))
    const deaths = { expected: 0, found: 0, variance: 0 }
    const add = (tally, chance, happened) => {
      tally.expected += chance
      tally.found += Number(happened)
      tally.variance += chance * (1 - chance)
    }
    for (let seed = 0; seed < 1200; seed++) {
      const work = caseFor({ rules, cave: 'random', rooms: 10, seed: `calibration ${seed}` })
      const belief = new Belief(work.view())
      while (!work.state.outcome) {
        const room = dice.between(1, 10)
        for (const kind of HAZARDS) {
          const chance = belief.chance(kind, room)
          add(bands[Math.min(4, Math.floor(chance * 5))], chance, holds(work.state, kind, room))
        }
        const action = blunder(work.view(), dice)
        const risk = riskOf(belief, action)
        const { outcome } = work.act(action).value
        add(deaths, risk, outcome && outcome !== 'won')
        if (!outcome) belief.learn(work.view().steps.at(-1))
      }
    }
    for (const { expected, found, variance } of [...bands, deaths]) {
      expect(expected).toBeGreaterThan(20)
      expect(Math.abs(found - expected)).toBeLessThanOrEqual(4 * Math.sqrt(variance) + 1e-6)
    }
  })

  test('what is given 0 is never there and what is given 1 always is, in estimates too', () => {
    fc.assert(
      fc.property(fc.constantFrom(10, 13, 21, 26, 60), fc.nat(), (rooms, seed) => {
        const work = caseIn(tangledCave(rooms, seed), rules, seed)
        let belief
        for (const view of charmedViews(work, 60, Dice.from(`play ${seed}`))) {
          if (belief) belief.learn(view.steps.at(-1))
          else belief = new Belief(view)
          const wrong = HAZARDS.flatMap((kind) =>
            roomsOf(view.cave).filter((room) => {
              const chance = belief.chance(kind, room)
              return holds(work.state, kind, room) ? !(chance > 0) : !(chance < 1)
            }),
          )
          expect(wrong).toEqual([])
        }
        const { odds, exact, safe } = notebookFor(work.view())
        expect(exact).toBe(rules === 'noir' || rooms <= 20)
        expect(odds.wumpus).toEqual(belief.odds.wumpus.map((chance) => expect.closeTo(chance, 10)))
        expect(safe).toContain(work.state.hunter)
        expect(safe.filter((room) => HAZARDS.some((kind) => holds(work.state, kind, room)))).toEqual([])
      }),
      { numRuns: 25 },
    )
  })
})

test.each(RULE_SET_NAMES)('the risk of a step under %s counts the ride that it may start', (rules) => {
  for (const views of smallCases(rules).slice(0, 3)) {
    const view = views.at(-1)
    const count = new BruteForce(views[0])
    for (const step of view.steps.slice(1)) count.learn(step)
    for (const room of view.exits) {
      const { pit, wumped, goesOn } = count.outcomes({ do: 'move', room }, 3)
      const risk = riskOf(new Belief(view), { do: 'move', room })
      expect(risk).toBeGreaterThanOrEqual(pit + wumped - 1e-10)
      expect(risk).toBeLessThanOrEqual(1 - goesOn + 1e-10)
    }
  }
})

test('under yob, a ride’s risk counts a wumpus who has moved in with a van', () => {
  const cave = FIXED_CAVES.original
  const layout = { hunter: 1, wumpus: 12, pits: [19, 20], bats: [2, 12] }
  const world = layout.wumpus | pairWorld('pit', ...layout.pits) | pairWorld('bats', ...layout.bats)
  const riskIn = (world) => MODELS.yob.moveRisk({ cave, tables: [{ mean: (valueOf) => valueOf(world) }] }, 2)
  // Of the 19 rooms that do not simply start the ride again, two are pits. In one he is eaten 1 time in 4, or rides on.
  const onwards = 2.25 / 18
  expect(riskIn(world)).toBeCloseTo((2 + 0.25 + 0.75 * onwards) / 19, 12)
  expect(riskIn(withWumpus(world, 13))).toBeCloseTo(onwards, 12)
})

test('the odds stay sound through hundreds of rides', () => {
  const dice = Dice.from('long')
  let { state } = caseFor({ seed: 'a long night' })
  const steps = [stepTo(state, null)]
  for (let rides = 0; rides < 400;) {
    const action = { do: 'move', room: dice.pick(exitsOf(state.spec.cave, state.hunter)) }
    // Fresh dice on every try, or one fatal ride would bar the way to all the rest.
    const next = act({ ...state, random: dice.state }, action).value
    if (next.outcome) continue
    state = next
    steps.push(stepTo(state, action))
    rides += state.events.length - 1
  }
  const { odds } = notebookFor(viewOf(state, steps))
  expect(odds.wumpus.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 10)
  for (const room of state.bats) expect(odds.bats[room - 1]).toBeGreaterThan(0)
})

test('only the impossible reads 0% and only the certain 100%', () => {
  expect([0, 1e-200, 0.004, 0.01, 1 / 3, 0.99, 0.996, 1].map(percent)).toEqual(
    '0% <1% <1% 1% 33% 99% >99% 100%'.split(' '),
  )
})
