import { distancesFrom } from '@shared/cave/cave'
import { Suspicion } from '@shared/games/inside-man/bots/suspicion'
import { Course } from '@shared/games/inside-man/course'
import { deal, DISTRICT } from '@shared/games/inside-man/deal'
import { against, leaders, namedSeat, raidedRoom, verdictOf } from '@shared/games/inside-man/rules'
import { wordingsOf } from '@shared/games/inside-man/story/tips'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { repeatsAt } from '../../support/inside-man-evening'

const anyDeal = (check) =>
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 4, max: 8 }), (seed, seats) =>
      check(deal(`${seed}`, seats), seats, `${seed}`),
    ),
  )

describe('a deal', () => {
  test('buys one seat, or two from seven', () =>
    anyDeal(({ bought }, seats) => void expect(new Set(bought).size).toBe(seats < 7 ? 1 : 2)))

  test('has at most one wrong informant a night, who is honest, and never puts his room behind', () =>
    anyDeal(({ bought, nights }) => {
      for (const night of nights) {
        const wrong = against(night, night.wumpus)
        expect(wrong.length).toBeLessThanOrEqual(1)
        expect(bought).not.toContain(wrong[0])
        expect(leaders(night)).toContain(night.wumpus)
        if (wrong.length === 0) expect(leaders(night)).toEqual([night.wumpus])
      }
    }))

  test('gives the bought two different lies, each the size of the true tip', () =>
    anyDeal(({ bought, nights }) => {
      for (const { forgeries, tips, wumpus } of nights)
        forgeries.forEach((own, seat) => {
          expect(own).toHaveLength(bought.includes(seat) ? 2 : 0)
          expect(new Set(own.map(({ tip }) => tip.join())).size).toBe(own.length)
          for (const { tip, towards } of own) {
            expect(tip).not.toContain(wumpus)
            expect(tip).toContain(towards)
            expect(tip).toHaveLength(tips[seat].length)
          }
        })
    }))
})

/** Reads a tip as a player with a map would. */
function fits(text: string, room: number): boolean {
  const claim = text.slice(text.lastIndexOf('he’s '))
  const numbers = (claim.match(/\d+/g) ?? []).map(Number)
  const [first, second] = numbers.map((other) => distancesFrom(DISTRICT, other).get(room))
  const alleys = ['one', 'two', 'three'].findIndex((word) => claim.includes(`${word} alley`)) + 1
  const meanings = {
    within: first <= alleys,
    'more than': first > alleys,
    exactly: first === alleys,
    nearer: first < second,
    'at an odd': room % 2 === 1,
    'at an even': room % 2 === 0,
    'at a number above': room > numbers[0],
    'at a number below': room < numbers[0],
    'not in': !numbers.includes(room),
    'staying out': !numbers.includes(room),
    in: numbers.includes(room),
  }
  return Object.entries(meanings).find(([start]) => claim.startsWith(`he’s ${start}`))[1]
}

test('every wording leaves just the rooms that its tip shows, and no seat is offered one twice', () =>
  anyDeal((dealt, seats, seed) => {
    const course = new Course(dealt, seats)
    dealt.nights.forEach(({ rooms }, night) => {
      for (const offered of wordingsOf({ table: seed, number: 0 }, seed, course, night)) {
        for (const tip of offered) expect(rooms.filter((room) => fits(tip.text, room))).toEqual(tip.rooms)
        expect(new Set(offered.map(({ text }) => text)).size).toBe(3)
        expect(offered.map(({ text }) => text).join()).not.toContain('undefined')
      }
    })
  }))

test('a tied vote goes to the lead detective, or the next seat with a room in the tie', () => {
  expect(raidedRoom([3, 7, 7, 3], 1)).toBe(7)
  expect(raidedRoom([3, 7, 7, 3, 9], 4)).toBe(3)
  expect(raidedRoom([3, 7, 7, null], 0)).toBe(7)
  expect(raidedRoom([null, null, null, null], 0)).toBeNull()
})

test('the squad wins with three points, and a tie names nobody', () => {
  const [hit, miss] = [7, 3].map((raided) => ({ raided, wumpus: 7 }))
  expect(namedSeat([1, 0, 1, 0])).toBeNull()
  expect(verdictOf([hit, hit, hit], [1, 0, 1, 0], [1])).toMatchObject({ points: 3, side: 'squad' })
  expect(verdictOf([hit, miss, hit], [1, 0, 1, null], [1])).toMatchObject({ points: 3, side: 'squad' })
  expect(verdictOf([hit, miss, hit], [1, 0, 1, 0], [1])).toMatchObject({ points: 2, side: 'bought' })
  expect(verdictOf([miss, miss, hit], [1, 0, 1, 1], [1])).toMatchObject({ caught: true, side: 'bought' })
})

test('a choice that means nothing is the true tip, or an abstention', () => {
  const course = new Course(deal('odd', 4), 4)
  course.settle([7, null])
  expect(course.board.tips).toEqual(course.deal.nights[0].tips)
  course.settle([5, 0])
  expect(course.past[0].votes).toEqual([null, course.deal.nights[0].rooms[0], null, null])
})

test('of two who were wrong on one night, the honest one knows the other for bought', () => {
  const night = {
    rooms: [1, 2, 3, 4, 5],
    tips: [
      [2, 3],
      [2, 4],
      [1, 2],
      [1, 5],
    ],
    votes: [],
    raided: 2,
    wumpus: 1,
  }
  const suspicion = new Suspicion(4, [night])
  expect(suspicion.ofSeats(0)[1]).toBeCloseTo(1)
  expect(suspicion.ofSeats(2).slice(0, 2)).toEqual([expect.closeTo(0.5), expect.closeTo(0.5)])
})

test('a table hears no raid twice in ten matches', () => {
  expect(repeatsAt('a table', 5).find(({ kind }) => kind === 'raids').share).toBe(0)
})
