import { shareText } from '@shared/narrative/share'
import { Attempt } from '@shared/solo/attempt'
import { OUTCOMES, RULE_SET_NAMES } from '@shared/solo/terms'
import { expect, test } from 'vitest'
import { deal, move, playRoughly, shoot } from '../../support/cases'

function told(start, actions) {
  const attempt = Attempt.begin(start, { id: 'attempt-1', now: 0 })
  for (const action of actions) attempt.act(action, 0)
  return attempt.sheet(false)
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

test('every turn of every case is told, with no blank left in it', () => {
  expect(new Set(sheets.map(({ view }) => view.outcome))).toEqual(new Set(OUTCOMES))
  for (const { view, story } of sheets) {
    expect(new Set(story.map(({ turn }) => turn)).size).toBe(view.turn + 1)
    expect(story.filter(({ text }) => /[{}]|undefined|^$/.test(text))).toEqual([])
    expect(story.at(-1).tone).toBe(view.outcome === 'won' ? 'victory' : 'danger')
  }
})

test('ten cases in a row open in ten ways', () => {
  const openings = sheets.slice(0, 10).map(({ story }) => story[0].text + story[1].text.replace(/\d+/, ''))
  expect(new Set(openings).size).toBe(10)
})

test('a room seen before is told as one, and no telling comes twice running', () => {
  const { story } = told(staged({}), [move(2), move(1), move(2), move(1)])
  const walks = story.filter(({ turn, tone }) => turn > 0 && tone === 'action').map(({ text }) => text)
  expect(new Set(walks.map((text) => text.replace(/\d+/, ''))).size).toBe(4)
  for (const walk of walks.slice(1)) expect(walk).toMatch(/back|again|knew|left it|retraced/i)
})

test('the last round is remarked on', () => {
  const { story, view } = told(staged({}), [shoot(2), shoot(2), shoot(2), shoot(2)])
  expect(view.ammo).toBe(1)
  expect(story.at(-1)).toMatchObject({ tone: 'aside', text: expect.stringMatching(/\bone\b|last round/i) })
})

test('a shared result is the same whatever was met on the way', () => {
  const standing = { code: 'WN-CODE', daily: '2026-01-15', assisted: true, repeat: false }
  const texts = ['pit', 'wumped', 'self'].map((outcome, index) =>
    shareText({ ...sheets[index].view, turn: 7, ammo: 3 }, outcome, standing),
  )
  expect(new Set(texts)).toEqual(
    new Set([
      'Wumpus Noir, the daily case of 2026-01-15\nGone cold after 7 turns (assisted)\nRounds left ●●●○○\nWN-CODE',
    ]),
  )
})
