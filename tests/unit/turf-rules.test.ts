import { Dice } from '@shared/base/random'
import { Board } from '@shared/games/turf/board'
import { intelFor } from '@shared/games/turf/intel'
import { TURF } from '@shared/games/turf/numbers'
import { dueEvent, giveSignal, returnRooms, takeAction } from '@shared/games/turf/rules'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { level, playTurfBout, winsOf } from '../simulation/turf-bouts'

const SEED = '0123456789abcdef'
const seeds = fc.bigInt({ min: 0n, max: 2n ** 64n - 1n }).map((seed) => seed.toString(16).padStart(16, '0'))
const sidesOf = (aSide) => Array.from({ length: 2 * aSide }, (_, seat) => (seat % 2 ? 'wumpus' : 'human'))

/** Even seats are police. Each stands in the room given, on the dodecahedron, and has long been there. */
function stage(...rooms) {
  const board = new Board({ seed: SEED, sides: sidesOf(rooms.length / 2), seconds: 180 })
  rooms.forEach((room, seat) => board.apply({ type: 'returned', seat, at: -10_000, room }))
  // Placing them one by one may have led one past another's nose.
  const start = 5000
  return {
    board,
    act(seat, action, at = start) {
      const deed = takeAction(board, board.fighters[seat], action, at)
      if (!deed.ok) return deed.error
      board.apply(deed.value.event)
      for (const victim of deed.value.victims) board.apply({ type: 'died', seat: victim, at, killer: seat })
      return deed.value.victims
    },
    due(seat, at) {
      const event = dueEvent(board, board.fighters[seat], at, Dice.from('due'))
      if (event) board.apply(event)
      return event?.type
    },
  }
}

describe('the deal', () => {
  test('starts the sides apart, in a district that grows with the table', () => {
    fc.assert(
      fc.property(seeds, fc.integer({ min: 1, max: 4 }), (seed, aSide) => {
        const board = new Board({ seed, sides: sidesOf(aSide), seconds: 180 })
        expect(board.territory.cave).toHaveLength([20, 20, 28, 40][aSide - 1])
        expect(new Set(board.fighters.map(({ room }) => room)).size).toBe(2 * aSide)
        for (const { room } of board.living('human'))
          for (const boss of board.living('wumpus'))
            expect(board.territory.distance(room, boss.room)).toBeGreaterThanOrEqual(3)
      }),
    )
  })

  test('keeps three shops open to the end, and replaces one every 15 s', () => {
    fc.assert(
      fc.property(seeds, fc.integer({ min: 30, max: 600 }), (seed, seconds) => {
        const board = new Board({ seed, sides: sidesOf(1), seconds })
        for (let clock = 0; clock <= seconds * 1000; clock += 5000) {
          const open = board.shopsAt(clock)
          expect(new Set(open.map(({ room }) => room)).size).toBe(3)
          for (const shop of open) expect(shop.opensAt <= clock && clock <= shop.closesAt).toBe(true)
        }
        expect(board.shopsAt(15_000).map(({ number }) => number)).toEqual([1, 2, 3])
      }),
      { numRuns: 30 },
    )
  })
})

describe('a detective', () => {
  test('fires only on a lead, which a comrade’s smell gives and which lasts 4 s', () => {
    const { act } = stage(1, 19, 12, 17)
    const shot = { do: 'shoot', path: [2] }
    expect(act(0, shot)).toBe('no-lead')
    act(1, { do: 'move', room: 11 }, 6000)
    expect(act(0, shot, 20_000)).toEqual([])
    act(1, { do: 'move', room: 19 }, 30_000)
    expect(act(0, shot, 33_999)).toEqual([])
    expect(act(0, shot, 34_000)).toBe('no-lead')
  })

  test('hits the first boss on the path, and no comrade, and the shot gives him away', () => {
    const { board, act } = stage(1, 3, 2, 3)
    expect(act(0, { do: 'shoot', path: [2, 3] })).toEqual([1])
    expect(board.score).toEqual({ human: TURF.points.hit, wumpus: 0 })
    expect(intelFor(board, 3, 5000).noises).toMatchObject([{ kind: 'shot', room: 1 }])
    expect(intelFor(board, 3, 13_000).noises).toEqual([])
  })

  test.each([
    [[2, 3, 4], 'path-too-long'],
    [[3], 'no-such-exit'],
    [[2, 1], 'too-crooked'],
    [[21], 'no-such-room'],
    [[], 'empty-path'],
  ])('may not fire through %j', (path, refusal) => {
    expect(stage(1, 2).act(0, { do: 'shoot', path })).toBe(refusal)
  })

  test('walks in on a boss unharmed, and spoils his collection', () => {
    const shop = stage(1, 19).board.shops[0].room
    const door = stage(1, 19).board.territory.exits(shop)[0]
    const { board, act, due } = stage(door, shop)
    act(1, { do: 'collect' })
    expect(act(0, { do: 'move', room: shop }, 6000)).toEqual([])
    expect(due(1, 8000)).toBeUndefined()
    expect(act(1, { do: 'collect' }, 8000)).toBe('police-here')
    expect(board.score).toEqual({ human: 0, wumpus: 0 })
  })
})

describe('a boss', () => {
  test('eats every detective in the room that he enters', () => {
    const { board, act } = stage(1, 2, 1, 19)
    expect(act(1, { do: 'move', room: 1 })).toEqual([0, 2])
    expect(board.score.wumpus).toBe(2 * TURF.points.meal)
  })

  test('collects once at a shop, if he lives through it, and the alarm is a lead', () => {
    const { territory, shops } = stage(1, 19).board
    const far = territory.rooms.find((room) => territory.distance(room, shops[0].room) === 5)
    const { board, act, due } = stage(far, shops[0].room)
    act(1, { do: 'collect' })
    expect(due(1, 7999)).toBeUndefined()
    expect(due(1, 8000)).toBe('collected')
    expect(board.score.wumpus).toBe(TURF.points.shop)
    expect(intelFor(board, 0, 9000)).toMatchObject({
      lead: true,
      noises: [{ kind: 'alarm', room: shops[0].room }],
    })
    expect(act(1, { do: 'collect' }, 9000)).toBe('already-collected')
  })

  test('leaves tracks that are seen only from the room that he left, for 8 s', () => {
    const { board, act } = stage(1, 2, 5, 19)
    act(1, { do: 'move', room: 3 })
    expect(intelFor(board, 0, 5000).tracks).toEqual([])
    act(0, { do: 'move', room: 2 }, 6000)
    expect(intelFor(board, 0, 12_999).tracks).toMatchObject([{ room: 2, to: 3 }])
    expect(intelFor(board, 2, 7000).tracks).toEqual([])
    expect(intelFor(board, 0, 13_000).tracks).toEqual([])
  })
})

test('the dead are back in 4 s, three rooms from the enemy, and safe for 2 s', () => {
  const { board, act, due } = stage(1, 2)
  act(1, { do: 'move', room: 1 })
  expect(act(0, { do: 'move', room: 2 }, 6000)).toBe('dead')
  expect(returnRooms(board, board.fighters[0])).toHaveLength(10)
  expect(due(0, 8999)).toBeUndefined()
  expect(due(0, 9000)).toBe('returned')
  const { room } = board.fighters[0]
  expect(board.territory.distance(room, 1)).toBeGreaterThanOrEqual(3)
  const pounce = (at) => {
    board.apply({ type: 'moved', seat: 1, at, room: board.territory.exits(room)[0] })
    return act(1, { do: 'move', room }, at)
  }
  expect(pounce(10_999)).toEqual([])
  expect(pounce(11_000)).toEqual([0])
})

test('a pointer is seen by the side alone, and only one a second is taken', () => {
  const { board } = stage(1, 19, 5, 17)
  const point = (at) => giveSignal(board, board.fighters[0], { do: 'point', room: 9 }, at)
  board.apply(point(1000).value)
  expect(point(1999).error).toBe('too-soon')
  expect([2, 1].map((seat) => intelFor(board, seat, 2000).shown.length)).toEqual([1, 0])
})

test('where a boss stands beyond the reach of any nose changes nothing that the police know', () => {
  const known = (room) => intelFor(stage(1, room).board, 0, 6000)
  for (const room of [3, 9, 13, 20]) expect(known(room)).toEqual(known(19))
})

test('bots keep every wait, and the score is the sum of the events', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 4 }), (seed, aSide) => {
      const { board, events } = playTurfBout(`${seed}`, aSide, level('hard'), level('easy'), { seconds: 60 })
      const again = new Board(board.setup)
      for (const event of events) {
        if (event.type !== 'died')
          expect(event.at).toBeGreaterThanOrEqual(again.fighters[event.seat].waitUntil)
        again.apply(event)
      }
      const count = (type, side) =>
        events.filter((event) => event.type === type && event.seat % 2 === side).length
      const { hit, meal, shop } = TURF.points
      expect(again.score).toEqual({
        human: hit * count('died', 1),
        wumpus: meal * count('died', 0) + shop * count('collected', 1),
      })
      expect(count('moved', 0) * count('moved', 1)).toBeGreaterThan(0)
    }),
    { numRuns: 12 },
  )
})

test('hard bots beat easy ones, on either side', () => {
  expect(winsOf('levels', 10, 2, level('hard'), level('easy')).human).toBeGreaterThan(0.6)
  expect(winsOf('levels', 10, 2, level('easy'), level('hard')).wumpus).toBeGreaterThan(0.6)
})

test('hard bosses do not hang back from guarded shops for a quarter of the match', () => {
  for (let bout = 0; bout < 30; bout++)
    expect(playTurfBout(`lull ${bout}`, 4, level('hard'), level('hard')).longestLull).toBeLessThan(45_000)
})
