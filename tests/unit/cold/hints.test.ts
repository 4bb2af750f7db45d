import { boughtCopOf, countIn, districtOf, kindIn } from '@shared/games/cold/cold-case'
import { dealColdCase } from '@shared/games/cold/deal'
import { actCold, startColdCase } from '@shared/games/cold/engine'
import { isGuess } from '@shared/games/cold/guess'
import { coldHintFor, proofFor } from '@shared/games/cold/hint'
import { changeMarks, kindsLeft, NO_MARKS } from '@shared/games/cold/marks'
import { coldViewOf } from '@shared/games/cold/view'
import { hintWords } from '@shared/games/cold/story/hints'
import { expect, test } from 'vitest'
import { valueOf } from '../../support/cases'
import { hintsThrough } from '../../support/cold-checks'
import { DEEP_SEEDS, randomCase, SHALLOW_SEEDS } from './random-cases'
import { SecondProver, subsets } from './second-prover'

const DEALT = [1, 2, 2, 3, 4].map((grade, seed) => dealColdCase(`hints ${seed}`, grade))
const SOUND = [...SHALLOW_SEEDS, ...DEEP_SEEDS].map((seed) => randomCase(seed))
const SERGEANT = DEALT[1]

const isTrueIn = (coldCase, fact) =>
  'cop' in fact
    ? (boughtCopOf(coldCase) === fact.cop) === fact.bought
    : (kindIn(coldCase, fact.room) === fact.kind) === fact.holds

/** The second prover, knowing what the marks show. */
function secondProverAt(state, marks, automatic) {
  const second = new SecondProver(state.coldCase, districtOf(state.coldCase).cave)
  for (const room of state.visited) second.visit(room)
  for (const [room, kinds] of Object.entries(kindsLeft(coldViewOf(state), marks, automatic)))
    second.possible.set(Number(room), new Set(kinds))
  for (const [room, verdict] of Object.entries(marks.cops))
    second.possible.set(`cop ${room}`, new Set([verdict]))
  return second
}

function proves(second, clues, fact) {
  const [name, value, holds] =
    'cop' in fact ? [`cop ${fact.cop}`, 'bought', fact.bought] : [fact.room, fact.kind, fact.holds]
  const gone = second.ruledOutBy(clues).flatMap(([other, ruledOut]) => (other === name ? ruledOut : []))
  return [...second.possible.get(name)].every((left) => gone.includes(left) || (left === value) === holds)
}

test('hints alone solve a case without a guess, each by new and true facts that no fewer clues give', () => {
  const moves = new Set()
  for (const [index, coldCase] of [...DEALT, ...SOUND].entries()) {
    const automatic = index % 4 !== 1
    const hints = [...hintsThrough(coldCase, automatic)]
    expect(hints.at(-1).outcome).toBe('won')
    for (const { state, marks, hint, guesses } of hints) {
      expect([hint.type, guesses]).toEqual(['deduction', 0])
      const words = hintWords(coldViewOf(state), hint)
      expect(Object.values(words).flat().join(' ')).not.toMatch(
        /undefined|NaN|null|elimination|\s[.,]|\s\s|\.\./,
      )
      const [step] = hint.steps
      if (!step) continue

      for (const reason of step.reasons) {
        moves.add(reason.type)
        for (const { tally, shared, own } of reason.parts ?? []) {
          const actual = countIn(coldCase, state.clues[tally.clue - 1].kind, shared)
          expect(own.bound === 'least' ? actual >= own.count : actual <= own.count).toBe(true)
        }
      }
      expect(step.facts.filter((fact) => !isTrueIn(coldCase, fact))).toEqual([])
      const second = secondProverAt(state, marks, automatic)
      const size = step.clues.length + Number(step.oneCopBought)
      const used = second
        .usable(size)
        .filter(({ id }) => (id === 0 ? step.oneCopBought : step.clues.includes(id)))
      const [fact] = step.facts
      expect(proves(second, used, fact)).toBe(true)
      expect(
        [...subsets(second.usable(size - 1), size - 1)].some((fewer) => proves(second, fewer, fact)),
      ).toBe(false)
    }
  }
  expect([...moves]).toEqual(
    expect.arrayContaining([
      'full',
      'needed',
      'elsewhere',
      'overlap',
      'crowded',
      'suppose',
      'oneBought',
      'tooFew',
    ]),
  )
})

test('the clues that a whole proof names are enough for its action, and taking one move at a time gets there', () => {
  for (const coldCase of DEALT) {
    let state = startColdCase(coldCase)
    while (!state.outcome) {
      const { clues, actions } = proofFor(state)
      const named = state.clues.filter(
        ({ id, source, doubtful }) => clues.includes(id) || source === 'total' || doubtful,
      )
      expect(isGuess({ ...state, clues: named }, actions.at(-1))).toBe(false)
      state = valueOf(actCold(state, actions[0]))
      expect(state.turn).toBeLessThan(500)
    }
    expect(state.outcome).toBe('won')
  }
})

test('a wrong mark comes first, and a right one that is only a hunch is not built on', () => {
  const state = startColdCase(SERGEANT)
  const view = coldViewOf(state)
  const hintAfter = (...changes) => coldHintFor(state, valueOf(changeMarks(view, NO_MARKS, changes)))
  const [room] = SERGEANT.pits
  expect(hintAfter({ mark: 'call', room, kind: 'empty' })).toMatchObject({
    type: 'wrong-mark',
    rooms: [room],
    marks: [{ mark: 'call', room, kind: null }],
    actions: [],
  })
  expect(hintAfter({ mark: 'cross', room, kind: 'pit', on: true }).marks).toEqual([
    { mark: 'cross', room, kind: 'pit', on: false },
  ])

  const everything = view.district.cave.flatMap((_, index) =>
    index + 1 === state.room ? [] : { mark: 'call', room: index + 1, kind: kindIn(SERGEANT, index + 1) },
  )
  expect(isGuess(state, hintAfter(...everything).actions.at(-1))).toBe(false)
})

test('a mark that the clues disprove is argued against', () => {
  const { state, marks, hint } = [...hintsThrough(SERGEANT)].find(({ hint }) => hint.clues.length === 2)
  const [{ room, kind, holds }] = hint.steps[0].facts
  const wrong = holds ? { mark: 'cross', room, kind, on: true } : { mark: 'call', room, kind }
  const rebuttal = coldHintFor(state, valueOf(changeMarks(coldViewOf(state), marks, [wrong])))
  expect(rebuttal.type).toBe('wrong-mark')
  expect(rebuttal.steps.at(-1).facts.map((fact) => fact.room)).toContain(room)
})
