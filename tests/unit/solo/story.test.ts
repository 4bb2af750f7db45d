import { MAX_ROOMS } from '@shared/cave/cave'
import { decide } from '@shared/games/classic/detective/decision'
import { solve } from '@shared/games/classic/detective/solve'
import { caseTitle } from '@shared/words/story-cast'
import { WAREHOUSES } from '@shared/games/classic/story/tellings/warehouses'
import { shareText } from '@shared/games/classic/story/share'
import { ClassicAttempt } from '@shared/games/classic/attempt'
import { OUTCOMES, RULE_SET_NAMES } from '@shared/games/classic/terms'
import { expect, test } from 'vitest'
import { deal, move, playRoughly, shoot } from '../../support/cases'

function told(start, actions) {
  const attempt = ClassicAttempt.begin(start, { id: 'attempt-1', now: 0 })
  for (const action of actions) attempt.act(action, 0)
  return attempt.sheet()
}

const staged = (layout) => ({
  ...deal({ seed: 'story' }),
  hunter: 1,
  wumpus: 20,
  pits: [19, 19],
  bats: [18, 18],
  ...layout,
})

const sheets = RULE_SET_NAMES.flatMap((rules) =>
  Array.from({ length: 150 }, (_, seed) => {
    const { states, actions } = playRoughly({
      rules,
      seed: `${seed}`,
      cave: seed % 3 ? undefined : 'dendrite',
    })
    return told(states[0], actions)
  }),
)

test('every shot, ride and new room is told, with no blank left in it', () => {
  expect(new Set(sheets.map(({ view }) => view.outcome))).toEqual(new Set(OUTCOMES))
  for (const { view, story } of sheets) {
    const untold = view.steps.filter((_, turn) => !story.some((line) => line.turn === turn))
    for (const step of untold) {
      expect(step.events.map(({ type }) => type)).toEqual(['walked'])
      expect(step.warnings).not.toContain('wumpus')
      expect(view.steps.find(({ room }) => room === step.room)).not.toBe(step)
    }
    expect(story.filter(({ text }) => /[{}[\]|]|undefined|^$|(^|\. )[a-z]/.test(text))).toEqual([])
    expect(story.at(-1).tone).toBe(view.outcome === 'won' ? 'victory' : 'danger')
  }
})

function playWell(request) {
  const states = [deal(request)]
  const actions = []
  solve(states[0], (belief) => {
    actions.push(decide(belief).action)
    return actions.at(-1)
  })
  return { states, actions }
}

/** The story's lines are what the terminal prints between the plain facts. */
const sentencesOf = ({ story }) =>
  story.flatMap(({ text }) => text.replace(/\d+((, | and )\d+)*/g, '#').split(/(?<=[.?!]"?) (?=["#A-Z])/))

test.each([
  ['the detective', playWell, 4],
  ['a rough player', playRoughly, 12],
])('the story stays fresh over runs of thirty cases by %s', (_, play, runs) => {
  for (let run = 0; run < runs; run++) {
    const cases = Array.from({ length: 30 }, (_, index) => {
      const { states, actions } = play({ seed: `run ${run}, case ${index}` })
      return sentencesOf(told(states[0], actions))
    })
    const seen = new Set(cases.slice(0, 8).flat())
    const later = cases.slice(8, 12).flat()
    const fresh = new Set(later.filter((sentence) => !seen.has(sentence)))
    expect(fresh.size / later.length).toBeGreaterThanOrEqual(0.5)

    const times = new Map()
    for (const sentence of cases.flat()) times.set(sentence, (times.get(sentence) ?? 0) + 1)
    expect([...times].filter(([, count]) => count > 8)).toEqual([])
  }
})

test('a code always tells the same story, under a title of its own', () => {
  const { states, actions } = playRoughly({ seed: 'twice' })
  expect(told(states[0], actions).story).toEqual(told(states[0], actions).story)
  const titles = sheets.slice(0, 30).map(({ code }) => caseTitle(code))
  expect(new Set(titles).size).toBeGreaterThanOrEqual(28)
  for (const title of titles) expect(title).toMatch(/^[A-Z][A-Za-z,’ ]{5,39}$/)
})

test('every room of the largest cave has a name of its own', () => {
  expect(new Set(WAREHOUSES.map(({ name }) => name)).size).toBeGreaterThanOrEqual(MAX_ROOMS)
})

test('pacing to and fro is told once, not at every step', () => {
  const { story } = told(staged({}), [move(2), move(1), move(2), move(1)])
  expect(story.filter(({ turn }) => turn > 1).map(({ turn }) => turn)).toEqual([2])
})

test('the last round is remarked on', () => {
  const { story, view } = told(staged({}), [shoot(2), shoot(2), shoot(2), shoot(2)])
  expect(view.ammo).toBe(1)
  expect(story.at(-1)).toMatchObject({ tone: 'aside', text: expect.stringMatching(/\bone\b|last round/i) })
})

test('a shared result is the same whatever was met on the way', () => {
  const standing = { daily: '2026-01-15', assisted: true, repeat: false }
  const texts = ['pit', 'wumped', 'self'].map((outcome, index) =>
    shareText({ ...sheets[index].view, turn: 7, ammo: 3 }, outcome, standing),
  )
  expect(new Set(texts)).toEqual(
    new Set([
      'Wumpus Noir, the daily case of 2026-01-15\nGone cold after 7 turns (assisted)\nRounds left ●●●○○',
    ]),
  )
})
