import { giveawayOf } from '@shared/games/turf/death'
import { seriesText } from '@shared/lan/story/facts'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { keepPlaces } from '../../../src-renderer/games/turf/targets'
import { lanView, player } from '../../support/lan-views'

test('the likeliest rooms have a Fire button each, which stays where it is', () => {
  fc.assert(
    fc.property(fc.array(fc.uniqueArray(fc.integer({ min: 1, max: 8 }), { maxLength: 6 })), (moments) => {
      let before = Array(4).fill(null)
      for (const wanted of moments) {
        const places = keepPlaces(before, wanted)
        expect(places.filter(Boolean).sort()).toEqual(wanted.slice(0, 4).sort())
        for (const room of places.filter((each) => each && before.includes(each)))
          expect(places.indexOf(room)).toBe(before.indexOf(room))
        before = places
      }
    }),
  )
  expect(keepPlaces([6, 13, null, null], [13, 2])).toEqual([null, 13, 2, null])
})

test.each([
  [1, true, 'alarm'],
  [3, true, 'smell'],
  [3, false, 'alarm'],
])('%i rooms on from an alarm, with a smell %s, a death is put down to the %s', (moves, smelt, giveaway) => {
  const attack = { type: 'fired', seat: 0, at: 7000, flight: [5] }
  const walk = Array.from({ length: moves }, (_, at) => ({
    type: 'moved',
    seat: 1,
    at: 2000 * at + 1,
    room: 5,
  }))
  const events = [{ type: 'collected', seat: 1, at: 0, shop: 0 }, ...walk, attack]
  const victim = { seat: 1, side: 'wumpus' }
  expect(giveawayOf(events, victim, smelt, 7000)).toBe(giveaway)
})

test('a series says how it stands, and who has taken it', () => {
  const after = (firstTo, ...scores) =>
    seriesText(
      lanView({
        phase: 'over',
        firstTo,
        players: ['Ann', 'Bob', 'Cy'].map((id, at) => player(id, { score: scores[at] })),
      }).match,
    )
  expect(after(null, 3, 0, 0)).toBeNull()
  expect(after(3, 0, 0, 0)).toBe('First to 3.')
  expect(after(3, 2, 1, 2)).toBe('First to 3: Ann and Cy 2, Bob 1.')
  expect(after(3, 3, 1, 3)).toBe('The series goes to Ann and Cy.')
})
