import { chanceOfSplit, winInterval } from '@shared/arena/scores'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { batchesOf } from '../../src-main/terminal/arena/contest'

test('the interval is Wilson’s', () => {
  expect(winInterval(973, 1000).map((end) => end.toFixed(3))).toEqual(['0.961', '0.981'])
  expect(winInterval(0, 10)).toEqual([0, expect.closeTo(0.2775, 4)])
  expect(winInterval(10, 10)).toEqual([expect.closeTo(0.7225, 4), 1])
})

test('the chance of a split equals a count of every way that the coins can fall', () => {
  fc.assert(
    fc.property(fc.nat(6), fc.nat(6), (one, other) => {
      const total = one + other
      const heads = Array.from(
        { length: 2 ** total },
        (_, fall) => fall.toString(2).replaceAll('0', '').length,
      )
      const asUneven = heads.filter((count) => Math.abs(2 * count - total) >= Math.abs(one - other))
      expect(chanceOfSplit(one, other)).toBeCloseTo(asUneven.length / heads.length, 12)
    }),
  )
})

test('it holds for thousands of cases, where the powers of two overflow', () => {
  expect(chanceOfSplit(5098, 4902)).toBeCloseTo(0.0512, 3)
})

test('batches hold every unplayed case once', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 20_000 }), (cases) => {
      const isPlayed = (bot, number) => bot === 1 && number % 3 === 0
      const batches = [...batchesOf({ cases, commands: ['a', 'b'] }, isPlayed)]
      const all = Array.from({ length: cases }, (_, index) => index + 1)
      for (const bot of [0, 1]) {
        const numbers = batches.flatMap((batch) => (batch.bot === bot ? batch.numbers : []))
        expect(numbers.join()).toBe(all.filter((number) => !isPlayed(bot, number)).join())
      }
    }),
    { numRuns: 20 },
  )
})
