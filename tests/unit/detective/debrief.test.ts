import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Belief } from '../../../src-shared/games/classic/detective/belief'
import { decide } from '../../../src-shared/games/classic/detective/decision'
import { debriefOf } from '../../../src-shared/games/classic/detective/debrief'
import { hintFor } from '../../../src-shared/games/classic/detective/hint'
import { ridesIn } from '../../../src-shared/games/classic/detective/models/model'
import { Dice } from '../../../src-shared/base/random'
import { RULE_SET_NAMES } from '../../../src-shared/games/classic/terms'
import { caseFor } from '../../support/detective-cases'
import { blunder, caseIn, charmedViews, followHints, tangledCave } from './players'
import { move, shoot } from '../../support/cases'

/** The first case, in order of seed, that `play` leaves finished and says yes to. */
function firstCase(request, play) {
  for (let seed = 0; seed < 2000; seed++) {
    const work = caseFor({ ...request, seed: `debrief ${seed}` })
    if (play(work) && work.state.outcome) return work
  }
  throw new Error('No such case.')
}

function hintUntilShot(work) {
  while (hintFor(work.view()).action.do === 'move') work.act(hintFor(work.view()).action)
}

test('a fair case won by the hints has no risk, and meets par', () => {
  const work = followHints(caseFor({ fair: true, seed: 'clean' }))
  const { turns, verdict, retryTurn, par, summary } = debriefOf(work)
  expect(turns.map(({ risk, turningPoint }) => [risk, turningPoint])).toEqual(
    work.actions.map(() => [0, null]),
  )
  expect({ verdict, retryTurn, par }).toEqual({
    verdict: 'solved',
    retryTurn: null,
    par: { turns: turns.length, won: true },
  })
  expect(summary).toContain('without once risking')
})

test('a death while following the hints is bad luck', () => {
  const work = firstCase(
    {},
    (each) => each.view().warnings.includes('wumpus') && followHints(each).state.outcome !== 'won',
  )
  const { turns, verdict, retryTurn, par } = debriefOf(work)
  expect(turns.at(-1)).toMatchObject({ turningPoint: 'forced-gamble', advisedRisk: turns.at(-1).risk })
  expect({ verdict, retryTurn, won: par.won }).toEqual({
    verdict: 'bad-luck',
    retryTurn: turns.length - 1,
    won: false,
  })
})

test('walking in on the wumpus with a sure shot to hand is a mistake, and the note gives the shot', () => {
  const work = firstCase({ fair: true }, (each) => {
    hintUntilShot(each)
    return each.act({ do: 'move', room: each.state.wumpus }).ok
  })
  const { turns, verdict, retryTurn, summary } = debriefOf(work)
  expect(turns.at(-1)).toMatchObject({ turningPoint: 'needless-risk', advisedRisk: 0 })
  expect({ verdict, retryTurn }).toEqual({ verdict: 'mistake', retryTurn: turns.length - 1 })
  expect(summary).toContain('could not have missed')
})

test('a sure shot passed up is named once, however long he dithers', () => {
  const work = caseFor({ fair: true, seed: 'dither' })
  hintUntilShot(work)
  const [before, here] = work.view().steps.slice(-2)
  const passedOn = work.state.turn
  for (let pace = 0; pace < 2000; pace++)
    work.act({ do: 'move', room: (pace % 2 === 0 ? before : here).room })
  const named = debriefOf(followHints(work)).turns.filter(({ turningPoint }) => turningPoint)
  expect(named).toMatchObject([{ turn: passedOn, turningPoint: 'sure-shot-passed' }])
})

test('running out of rounds is traced to the first that was wasted', () => {
  const work = firstCase({ fair: true }, (each) => {
    for (let round = 0; round < 4; round++) each.act({ do: 'shoot', path: [each.view().exits[0]] })
    return followHints(each).state.outcome === 'unarmed'
  })
  expect(debriefOf(work)).toMatchObject({ verdict: 'mistake', retryTurn: 0 })
})

test('a blind step with five rounds in hand is a mistake, though no room was safe', () => {
  const work = firstCase(
    {},
    (each) => each.view().warnings.join() === 'pit' && each.act({ do: 'move', room: each.state.pits[0] }).ok,
  )
  const { verdict, summary } = debriefOf(work)
  expect(verdict).toBe('mistake')
  expect(summary).toContain('was the better gamble')
})

test('any finished case gets a debrief that hangs together', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...RULE_SET_NAMES),
      fc.constantFrom(10, 24),
      fc.nat(),
      (rules, rooms, seed) => {
        const work = caseIn(tangledCave(rooms, seed), rules, seed)
        const dice = Dice.from(`play ${seed}`)
        while (!work.state.outcome) work.act(blunder(work.view(), dice))
        const { turns, verdict, retryTurn, summary } = debriefOf(work)
        const won = work.state.outcome === 'won'
        expect(turns.map(({ action }) => action)).toEqual(work.actions)
        expect([verdict === 'solved', retryTurn === null]).toEqual([won, won])
        expect(won || turns.at(-1).risk > 0).toBe(true)
        expect(summary).not.toMatch(/null|undefined|NaN/)
        for (const { risk, turningPoint, note } of turns) {
          expect(risk >= 0 && risk <= 1).toBe(true)
          expect(note === null).toBe(turningPoint === null)
        }
      },
    ),
    { numRuns: 50 },
  )
})

test('a needless risk that ended in a ride is the mistake, though the last gamble was forced', () => {
  const work = caseFor({ case: 'WN-101A7-8616K-0HXWE-TRAAA' })
  for (const room of [6, 15]) work.act({ do: 'move', room })
  work.act({ do: 'shoot', path: [18, 17, 16, 20] })
  const { turns, verdict, retryTurn } = debriefOf(work)
  expect(turns.map(({ turningPoint }) => turningPoint)).toEqual([null, 'needless-risk', 'forced-gamble'])
  expect({ verdict, retryTurn }).toEqual({ verdict: 'mistake', retryTurn: 1 })
})

test('a gamble after a wasted round is not called unavoidable', () => {
  const work = caseFor({ case: 'WN-101AD-T68PJ-VGNWB-Q2SKD' })
  for (const action of [move(13), shoot(20), shoot(12), shoot(12, 11, 19, 20)]) work.act(action)
  expect(debriefOf(work).summary).toBe('Solved in 4 turns, with 1 gamble after a round was wasted on turn 2.')
})

test('a fair case is never won by a gamble that could not be avoided', () => {
  const summaries = Array.from({ length: 40 }, (_, seed) => {
    const work = caseFor({ fair: true, seed: `stray ${seed}` })
    const dice = Dice.from(`stray ${seed}`)
    for (let round = 0; round < 3; round++) work.act(shoot(dice.pick(work.view().exits)))
    return debriefOf(followHints(work)).summary
  })
  expect(summaries.join()).toMatch(/gamble after a round was wasted/)
  expect(summaries.join()).not.toMatch(/could not be avoided/)
})

test('a fair case is never lost to bad luck', () => {
  let lost = 0
  for (let seed = 0; seed < 5000 && lost < 3; seed++) {
    const work = caseFor({ fair: true, seed: `slip ${seed}` })
    const dice = Dice.from(`slip ${seed}`)
    // He wanders until a van has set him down somewhere, and from there on plays as well as can be.
    for (const view of charmedViews(work, 12, dice)) if (ridesIn(view.steps.at(-1)) > 0) break
    if (decide(new Belief(work.view())).value === 1 || followHints(work).state.outcome === 'won') continue
    lost++
    expect(debriefOf(work).verdict, `slip ${seed}`).toBe('mistake')
  }
  expect(lost).toBe(3)
})
