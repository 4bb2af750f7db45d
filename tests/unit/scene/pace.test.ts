import { expect, test } from 'vitest'
import { Governor } from '../../../src-renderer/scene/effects'
import { actAt, lengthOf } from '../../../src-renderer/scene/timeline'

function tierAfter(gaps) {
  const governor = new Governor()
  let now = 0
  for (const gap of gaps) governor.frameDrawn((now += gap))
  return governor.tier.value
}
const frames = (count, gap) => Array(count).fill(gap)

test('effects step down one tier at a time while frames are slow', () => {
  expect(tierAfter(frames(25, 50))).toBe('medium')
  expect(tierAfter(frames(45, 50))).toBe('low')
  expect(tierAfter([...frames(21, 50), ...frames(200, 16)])).toBe('medium')
})

test('a few hitches, or the pauses between moves, cost no effects', () => {
  expect(tierAfter([...frames(5, 90), ...frames(100, 16)])).toBe('high')
  expect(tierAfter(frames(100, 2000))).toBe('high')
})

test('beats play one after another, and then end', () => {
  const [walk, ride] = [
    { type: 'walk', from: 1, to: 2 },
    { type: 'ride', from: 2, to: 9 },
  ]
  expect(actAt([walk, ride], lengthOf(walk) / 2)).toEqual({ beat: walk, t: 0.5 })
  expect(actAt([walk, ride], lengthOf(walk))).toEqual({ beat: ride, t: 0 })
  expect(actAt([walk, ride], lengthOf(walk) + lengthOf(ride))).toBeNull()
})
