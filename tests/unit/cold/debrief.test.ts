import { exitsOf } from '@shared/cave/cave'
import { Dice } from '@shared/base/random'
import { districtOf, kindIn } from '@shared/games/cold/cold-case'
import { dealColdCase } from '@shared/games/cold/deal'
import { coldDebriefOf } from '@shared/games/cold/debrief'
import { actCold, startColdCase } from '@shared/games/cold/engine'
import { isGuess } from '@shared/games/cold/guess'
import { proofFor } from '@shared/games/cold/hint'
import { routeTo } from '@shared/games/cold/routes'
import { solve } from '@shared/games/cold/solution'
import { coldViewOf } from '@shared/games/cold/view'
import { expect, test } from 'vitest'
import { valueOf } from '../../support/cases'
import { provedActions } from '../../support/cold-play'

const DEALT = [1, 2, 2, 3, 4].map((grade, seed) => dealColdCase(`hints ${seed}`, grade))
const SERGEANT = DEALT[1]
const timed = (actions) => actions.map((action, turn) => ({ ...action, at: 1000 * (turn + 1) }))

/** Closes a case as people do: mostly by proof, with strolls, and steps into whatever door is nearest to hand. */
function playedUntidily(coldCase, dice) {
  const { cave } = districtOf(coldCase)
  const [actions, lucky, slips] = [[], [], []]
  let state = startColdCase(coldCase)
  function take(action) {
    const guess = action.do !== 'carry-on' && isGuess(state, action)
    state = valueOf(actCold(state, action))
    actions.push(action)
    if (guess) (state.outcome && state.outcome !== 'won' ? slips : lucky).push(state.turn)
  }
  const walkTo = (room) => routeTo(coldViewOf(state), room).forEach((room) => take({ do: 'move', room }))
  while (!state.outcome) {
    const doors = state.visited
      .flatMap((room) => exitsOf(cave, room))
      .filter((room) => !state.visited.includes(room) && !state.slips.some((slip) => slip.room === room))
    const whim = dice.between(0, 5)
    if (whim === 0) walkTo(dice.pick(state.visited))
    else if (whim === 1 && doors.length > 0) walkTo(dice.pick(doors))
    else proofFor(state).actions.forEach(take)
    if (state.outcome && state.outcome !== 'won') take({ do: 'carry-on' })
  }
  return { actions, lucky, slips }
}

test('a case that is proved has its breakthroughs, each with its clues, technique and time', () => {
  for (const coldCase of DEALT) {
    const { guesses, breakthroughs, missed } = coldDebriefOf(coldCase, timed(provedActions(coldCase)))
    expect([guesses, missed]).toEqual([[], null])
    expect(breakthroughs.length).toBeGreaterThanOrEqual(solve(coldCase).breakthroughs.length)
    for (const { depth, technique, from, turn, milliseconds, how } of breakthroughs) {
      expect([how, milliseconds]).toEqual(['proved', 1000 * (turn - from)])
      expect(depth).toBeGreaterThan(1)
      expect(technique).not.toBeNull()
    }
  }
  const actions = timed(provedActions(SERGEANT))
  const { from } = coldDebriefOf(SERGEANT, actions).breakthroughs[1]
  const ways = coldDebriefOf(SERGEANT, actions, [from]).breakthroughs.map(({ how }) => how)
  expect(ways.slice(0, 3)).toEqual(['proved', 'hinted', 'proved'])
})

test('guesses, slips and detours are each listed once, and every row has a true proof to show', () => {
  const seen = new Set()
  for (const [index, coldCase] of [...DEALT, ...DEALT.slice(1, 4), ...DEALT.slice(1, 3)].entries()) {
    const { actions, lucky, slips } = playedUntidily(coldCase, Dice.from(`untidy ${index}`))
    const { guesses, breakthroughs, missed } = coldDebriefOf(coldCase, timed(actions))
    const turnsOf = (way) => breakthroughs.filter(({ how }) => how === way).map(({ turn }) => turn)
    expect([turnsOf('guessed'), turnsOf('slipped'), missed]).toEqual([lucky, slips, null])
    expect(guesses).toEqual([...lucky, ...slips].sort((a, b) => a - b))
    expect(new Set(breakthroughs.map(({ turn }) => turn)).size).toBe(breakthroughs.length)
    for (const { how, steps, instead } of breakthroughs) {
      seen.add(how)
      expect((how === 'proved' ? steps : instead.actions).length).toBeGreaterThan(0)
      for (const { room, kind, holds } of (instead?.steps ?? steps).flatMap(({ facts }) => facts))
        if (room) expect(kindIn(coldCase, room) === kind).toBe(holds)
    }
  }
  expect(seen).toEqual(new Set(['proved', 'guessed', 'slipped']))
})

test('a case that ends at a slip, or is given up, shows the proof that was there', () => {
  const start = startColdCase(SERGEANT)
  const miss = { do: 'shoot', path: [coldViewOf(start).exits.find((room) => room !== SERGEANT.wumpus)] }
  for (const [actions, guessed] of [
    [[miss], [1]],
    [[], []],
  ]) {
    const { guesses, breakthroughs, missed } = coldDebriefOf(SERGEANT, timed(actions))
    expect([guesses, breakthroughs, missed.turn]).toEqual([guessed, [], 0])
    expect(isGuess(start, missed.proof.actions.at(-1))).toBe(false)
  }
})

test('the proof that was missed is argued even where single clues made it', () => {
  const coldCase = DEALT[0]
  const walk = provedActions(coldCase).slice(0, -1)
  expect(coldDebriefOf(coldCase, timed(walk)).missed.proof.steps.length).toBeGreaterThan(0)
})
