import { expect, it } from 'vitest'
import { simulate } from './simulator'

// `npm run simulate` is the long run.

it('keeps the promises through 70 matches of loss, delay, repeats, partitions and crashes', () => {
  const total = { matches: 0, final: 0, kills: 0, faults: 0 }
  for (let seed = 0; total.matches < 70; seed++) {
    const tally = simulate({ seed: String(seed) })
    for (const key of ['matches', 'final', 'kills', 'faults'] as const) total[key] += tally[key]
  }
  // A simulation in which little happened would keep any promise.
  expect(total.final).toBeGreaterThan(42)
  expect(total.kills).toBeGreaterThan(105)
  expect(total.faults).toBeGreaterThan(70)
}, 300_000)

it('keeps them through 40 turf wars', () => {
  const total = { matches: 0, final: 0, kills: 0, faults: 0 }
  for (let seed = 0; total.matches < 40; seed++) {
    const tally = simulate({ seed: String(seed), game: 'turf' })
    for (const key of ['matches', 'final', 'kills', 'faults'] as const) total[key] += tally[key]
  }
  expect(total.final).toBeGreaterThan(15)
  expect(total.kills).toBeGreaterThan(60)
  expect(total.faults).toBeGreaterThan(40)
}, 300_000)

it.each([
  ['ends alike on every screen when a player drops at the bell', '130'],
  ['pays no shop on word that came while the boss was asleep', '172'],
  ['pays a deputy no shop while the police cannot hear him', '272'],
  ['goes on for all when a cut mends with some still playing', '424'],
  ['is lost by a side that walks out on one who has lately slept', '2436'],
  ['pays a shop whose last witness has only just claimed the match', '836'],
])('a turf war %s', (_, seed) => {
  expect(simulate({ seed, game: 'turf' }).matches).toBeGreaterThan(0)
})

it('plays the same matches from the same seed', () => {
  expect(simulate({ seed: 'again', peers: 4 })).toEqual(simulate({ seed: 'again', peers: 4 }))
})
