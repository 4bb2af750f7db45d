import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { CAVE_NAMES, FIXED_CAVES } from '../../../src-shared/cave/catalogue'
import { adviceFor } from '../../../src-shared/games/classic/detective/advice'
import { Belief } from '../../../src-shared/games/classic/detective/belief'
import { hintFor } from '../../../src-shared/games/classic/detective/hint'
import { notebookFor } from '../../../src-shared/games/classic/detective/notebook'
import { decide } from '../../../src-shared/games/classic/detective/decision'
import { solve } from '../../../src-shared/games/classic/detective/solve'
import { Dice } from '../../../src-shared/base/random'
import { warningsAt } from '../../../src-shared/games/classic/engine'
import { RULE_SET_NAMES } from '../../../src-shared/games/classic/terms'
import { caseFor, recordOf } from '../../support/detective-cases'
import { expectTrue } from './claims'
import { caseIn, charmedViews, followHints, tangledCave } from './players'

/** A player who fails if he stands in a room twice with nothing learnt in between, or goes on for ever. */
function watchedDetective() {
  let [odds, rooms, turns] = [null, [], 0]
  return (belief) => {
    if (belief.odds !== odds) [odds, rooms] = [belief.odds, []]
    if (rooms.includes(belief.room) || ++turns > 2000) throw new Error(`Going in circles, in ${rooms}.`)
    rooms.push(belief.room)
    return decide(belief).action
  }
}

describe.each(RULE_SET_NAMES)('under %s', (rules) => {
  test.each(CAVE_NAMES)(
    'the detective ends a case in the %s cave by legal actions, and never circles',
    (cave) => {
      for (let seed = 0; seed < (rules === 'noir' ? 10 : 2); seed++)
        expect(
          solve(caseFor({ rules, cave, seed: `${cave} ${seed}` }).state, watchedDetective()).outcome,
        ).not.toBeNull()
    },
  )

  test('he does the same in any cave that a player may write', () => {
    fc.assert(
      fc.property(fc.constantFrom(10, 12, 25, 60), fc.nat(), (rooms, seed) => {
        expect(
          solve(caseIn(tangledCave(rooms, seed), rules, seed).state, watchedDetective()).outcome,
        ).not.toBeNull()
      }),
      { numRuns: 40 },
    )
  })

  test('what a hint says is true, whatever the player has done before asking', () => {
    fc.assert(
      fc.property(
        fc.boolean(),
        fc.constantFrom(12, 24),
        fc.nat(),
        fc.nat(12),
        (tangled, rooms, seed, turns) => {
          const work = tangled
            ? caseIn(tangledCave(rooms, seed), rules, seed)
            : caseFor({ rules, cave: 'random', rooms, seed: String(seed) })
          Array.from(charmedViews(work, turns, Dice.from(`play ${seed}`)))
          followHints(work, (hint, view) => expectTrue(hint, view, work.state))
        },
      ),
      { numRuns: 40 },
    )
  })

  test('two cases that have sounded the same get the same view, odds and hints, whatever their layouts', () => {
    // Twins are matched by what the engine told the hunter, so that anything more in a view shows as a difference.
    const seen = new Map()
    let twins = 0
    for (let seed = 0; seed < 5000 && twins < 30; seed++) {
      const work = caseIn(tangledCave(10, 1), rules, seed)
      let told = ''
      followHints(work, (hint, view) => {
        const { state } = work
        told += JSON.stringify([work.actions.at(-1), state.events, state.hunter, warningsAt(state)])
        const shown = { view, hint, notebook: notebookFor(view) }
        const layout = `${state.wumpus} ${state.pits} ${state.bats}`
        const twin = seen.get(told)
        seen.set(told, { shown, layout })
        if (!twin || twin.layout === layout || state.turn === 0) return
        expect(shown).toEqual(twin.shown)
        twins++
      })
    }
    expect(twins).toBeGreaterThanOrEqual(30)
  })
})

test.each(['dodecahedron', 'ring', 'beads', 'torus', 'random'])(
  'hints win fair cases in the %s cave without a miss or a blind step',
  (cave) => {
    for (let seed = 0; seed < (cave === 'dodecahedron' ? 300 : 25); seed++) {
      const work = followHints(caseFor({ cave, fair: true, seed: `fair ${seed}` }), ({ action }, view) => {
        if (action.do === 'move') expect(notebookFor(view).safe).toContain(action.room)
      })
      expect(work.state).toMatchObject({ outcome: 'won', ammo: 4 })
    }
  },
)

test('the detective wins about 97 cases in 100', () => {
  expect(recordOf({}, 2000).outcomes.won / 2000).toBeGreaterThan(0.962)
})

const viewAfter = (rules, cave, visits) => ({
  rules,
  cave,
  steps: visits.map(([room, ...warnings], turn) => ({
    room,
    warnings,
    action: turn === 0 ? null : { do: 'move', room },
    events: turn === 0 ? [] : [{ type: 'walked', room }],
  })),
})

test('a hint goes from where to look, through the deduction, to the action', () => {
  const view = viewAfter('noir', FIXED_CAVES.dodecahedron, [[1], [2], [3], [4], [5, 'wumpus']])
  expect(hintFor(view)).toEqual({
    where: {
      rooms: [5],
      text: 'Think about what you heard, and did not hear, in 5. Where does that leave the Wumpus?',
    },
    reason:
      'You have stood in 1 and 4, so the Wumpus, whose voices you heard from 5, is in 8. One shot from here cannot miss.',
    action: { do: 'shoot', path: [8] },
    actionText: 'Fire into 8.',
  })
})

test('a hint names no warning that a ride has made stale', () => {
  const work = caseIn(tangledCave(12, 359498650), 'gookin', 359498650)
  const deductions = []
  followHints(work, (hint, view) => {
    expectTrue(hint, view, work.state)
    deductions.push(...adviceFor(view).deductions)
  })
  expect(deductions).toContainEqual(expect.objectContaining({ type: 'blind-step', warnings: null }))
})

test('he gives up on a van that is harmless but never takes him anywhere new', () => {
  const belief = new Belief(viewAfter('gookin', FIXED_CAVES.ring, [[1, 'bats']]))
  expect(decide(belief).kind).toBe('blind-step')
  const weary = new Belief(viewAfter('gookin', FIXED_CAVES.ring, [[1, 'bats']]))
  weary.idleTurns = 60
  expect(decide(weary).action.do).toBe('shoot')
})
