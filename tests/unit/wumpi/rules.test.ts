import { Dice } from '@shared/base/random'
import { flyShot, preyIn, shareOf } from '@shared/games/wumpi/attack'
import { dealBirths, dealHazards, type Hazards } from '@shared/games/wumpi/deal'
import { distance, exitsFrom, ROOMS } from '@shared/games/wumpi/district'
import { Individual } from '@shared/games/wumpi/individual'
import { RULES, shotPrice, timesAt } from '@shared/games/wumpi/numbers'
import { sensesIn, type Rival } from '@shared/games/wumpi/senses'
import type { ChaseAction } from '@shared/chase/terms'
import type { Species } from '@shared/lan/terms'
import { energyIn } from '@shared/games/wumpi/vitals'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'

// Room 1 leads to 2, 5 and 6. One block is 1, 2, 3, 4, 5.
const { times, human, wumpus } = RULES
const SAFE: Hazards = { pits: [], wombats: [] }
const dice = Dice.from('rules')
const seeds = fc.uint8Array({ minLength: 8, maxLength: 8 }).map((bytes) => Buffer.from(bytes).toString('hex'))

const born = (species: Species, { energy = 100, hazards = SAFE } = {}) =>
  new Individual({ species, room: 1, energy }, hazards, times, dice)

const rival = (species: Species, room: number, more: Partial<Rival> = {}): Rival => {
  return { seat: room, species, room, energy: 50, moves: 0, resting: false, ...more }
}

function act(who: Individual, action: ChaseAction, rivals: Rival[] = [], clock = 0) {
  const result = who.ask(action) ?? who.act(clock, rivals)
  return result && (result.ok ? result.value : result.error)
}

function energyAt(who: Individual, clock: number, dawnAt = Infinity) {
  who.advance(clock, dawnAt)
  return who.vitals.energy
}

describe('everyone', () => {
  it.each([
    ['human', 'boredom'],
    ['wumpus', 'hunger'],
  ] as const)('dies at 0 energy: a %s of %s', (species, cause) => {
    const who = born(species)
    expect([energyAt(who, 1e6), who.fate]).toEqual([0, cause])
  })

  it('starts as far from the others as the count allows', () => {
    const fits = (rooms: number[], count: number, apart: number): boolean =>
      count === 0 ||
      rooms.some((room) =>
        fits(
          rooms.filter((other) => other > room && distance(room, other) >= apart),
          count - 1,
          apart,
        ),
      )
    for (let count = 2; count <= 8; count++) {
      const widest = [5, 4, 3, 2].find((apart) => fits([...ROOMS], count, apart))
      fc.assert(
        fc.property(seeds, (seed) => {
          const rooms = dealBirths(seed, Array(count).fill('human')).map(({ room }) => room)
          const gaps = rooms.flatMap((room, seat) =>
            rooms.slice(0, seat).map((other) => distance(room, other)),
          )
          expect(Math.min(...gaps)).toBe(widest)
        }),
        { numRuns: 30 },
      )
    }
    expect(fits([...ROOMS], 3, 3)).toBe(true)
    expect(fits([...ROOMS], 9, 2)).toBe(false)
  })

  it.each([
    ['human', { do: 'move', room: 2 }, times.humanMove],
    ['human', { do: 'shoot', path: [2] }, times.shot],
    ['wumpus', { do: 'move', room: 2 }, times.wumpusAction],
    ['wumpus', { do: 'rest' }, times.wumpusAction],
  ] as const)('acts at once, and has the next action held: a %s after %j', (species, action, wait) => {
    const who = born(species)
    const rivals = [rival('wumpus', 5)]
    expect(act(who, action, rivals)).toHaveProperty('type')
    who.ask(species === 'human' ? { do: 'move', room: exitsFrom(who.room)[0] } : { do: 'rest' })
    expect(who.act(wait - 1, rivals)).toBeNull()
    expect(who.act(wait, rivals)).toMatchObject({ ok: true })
    expect(wait).toBeLessThanOrEqual(3000)
  })

  it('loses energy when idle, until the next action', () => {
    const who = born('wumpus')
    const late = times.idleAfter + 6 * times.idleEvery
    expect([energyAt(who, times.idleAfter), energyAt(who, late)]).toEqual([100, 94])
    act(who, { do: 'move', room: 2 }, [], late)
    expect(energyAt(who, late + times.idleAfter)).toBe(94 - wumpus.moveCost)
  })

  it('smells each one here or next door, and not which door', () => {
    const rivals = [
      rival('wumpus', 2),
      rival('human', 6),
      rival('wumpus', 1),
      rival('wumpus', 5),
      rival('human', 3),
    ]
    expect(sensesIn(1, rivals, SAFE)).toEqual([
      { kind: 'wumpus', where: 'here' },
      { kind: 'human', where: 'adjacent' },
      { kind: 'wumpus', where: 'adjacent' },
      { kind: 'wumpus', where: 'adjacent' },
    ])
    expect(sensesIn(1, rivals.toReversed(), SAFE)).toEqual(sensesIn(1, rivals, SAFE))
  })

  it('shares a victim’s energy equally, rounded down', () => {
    expect([shareOf(101, 1), shareOf(101, 2), shareOf(101, 3)]).toEqual([101, 50, 33])
  })

  it('pays nothing for a refused action', () => {
    const [man, boss] = [born('human', { energy: shotPrice(1) }), born('wumpus')]
    const near = [rival('wumpus', 2)]
    expect([
      act(man, { do: 'rest' }),
      act(man, { do: 'move', room: 3 }),
      act(man, { do: 'move', room: 21 }),
      act(man, { do: 'shoot', path: [] }, near),
      act(man, { do: 'shoot', path: [2, 3, 4, 5, 8, 9] }, near),
      act(man, { do: 'shoot', path: [2] }, near),
      act(boss, { do: 'shoot', path: [2] }, near),
    ]).toEqual([
      'cannot-rest',
      'no-such-exit',
      'no-such-room',
      'empty-path',
      'path-too-long',
      'too-weak',
      'cannot-shoot',
    ])
    for (const who of [man, boss])
      expect([who.vitals.ledger.spent, who.waitUntil, who.room]).toEqual([0, 0, 1])
  })

  it('has a whole, accounted-for energy whatever it does', () => {
    const action = fc.oneof<fc.Arbitrary<ChaseAction>[]>(
      fc.record({ do: fc.constant('move'), room: fc.constantFrom(...ROOMS) }),
      fc.record({ do: fc.constant('shoot'), path: fc.array(fc.constantFrom(...ROOMS), { maxLength: 6 }) }),
      fc.constant({ do: 'rest' }),
    )
    const steps = fc.array(fc.tuple(action, fc.nat(8000)), { minLength: 20 })
    fc.assert(
      fc.property(fc.constantFrom<Species>('human', 'wumpus'), steps, (species, plan) => {
        const who = born(species, { hazards: species === 'human' ? { pits: [9, 4], wombats: [3, 7] } : SAFE })
        let clock = 0
        for (const [asked, pause] of plan) {
          who.advance((clock += pause), 50_000)
          act(who, asked, [rival('wumpus', 2)], clock)
          const energy = energyIn(who.vitals.ledger)
          expect(Number.isInteger(energy) && energy >= (who.fate ? 0 : 1)).toBe(true)
        }
      }),
    )
  })

  it('has every time halved by the fast pace', () => {
    expect(Object.values(timesAt('fast')).map((time) => 2 * time)).toEqual(Object.values(timesAt('normal')))
  })
})

describe('a human', () => {
  it('is born with the same energy, runs down, and pays to move', () => {
    const man = born('human', dealBirths('00', ['human', 'wumpus'])[0])
    expect([energyAt(man, 0), energyAt(man, 3 * times.boredomEvery)]).toEqual([human.born, human.born - 3])
    act(man, { do: 'move', room: 2 }, [], 3 * times.boredomEvery)
    expect(man.vitals.energy).toBe(human.born - 3 - human.moveCost)
  })

  it('may shoot only while smelling someone', () => {
    const shoot = (room: number) => act(born('human'), { do: 'shoot', path: [2] }, [rival('human', room)])
    expect([shoot(3), shoot(5), shoot(1)]).toMatchObject(['no-scent', { type: 'fired' }, { type: 'fired' }])
  })

  it.each([1, 2, 3, 4, 5])('pays for all %i rooms of a shot, and must survive paying', (rooms) => {
    const price = human.shotCost + human.shotCostPerRoom * rooms
    const shot = { do: 'shoot', path: [2, 3, 4, 10, 9].slice(0, rooms) } as const
    const [poor, rich] = [price, price + 1].map((energy) => born('human', { energy }))
    expect(act(poor, shot, [rival('wumpus', 2)])).toBe('too-weak')
    act(rich, shot, [rival('wumpus', 2)])
    expect([rich.vitals.energy, rich.fate]).toEqual([1, null])
  })

  it('sends a leg that is not adjacent through a uniform exit', () => {
    const flights = Array.from({ length: 900 }, () => flyShot(1, [20], [], dice).flight[0])
    for (const exit of exitsFrom(1))
      expect(flights.filter((room) => room === exit).length).toBeCloseTo(300, -2)
  })

  it('hits one of those in the first room that holds anyone, friend or foe', () => {
    const rivals = [rival('wumpus', 4), rival('human', 3), rival('wumpus', 3)]
    const shots = Array.from({ length: 40 }, () => flyShot(1, [2, 3, 4], rivals, dice))
    expect(new Set(shots.map(({ flight }) => flight.join()))).toEqual(new Set(['2,3']))
    expect(new Set(shots.map(({ struck }) => struck))).toEqual(new Set(rivals.slice(1)))
  })

  it('is hit by a shot that comes back, whoever else is there', () => {
    const man = born('human')
    expect(act(man, { do: 'shoot', path: [2, 1, 5] }, [rival('wumpus', 1)])).toMatchObject({ flight: [2, 1] })
    expect(man.fate).toBe('self')
  })

  it('has two pits and two wombats of his own, never in or beside the starting room', () => {
    const deals = ROOMS.map((room) => ({ room, ...dealHazards({ species: 'human', room, energy: 1 }, dice) }))
    for (const { room, pits, wombats } of deals) {
      expect([pits.length, wombats.length, new Set([...pits, ...wombats]).size]).toEqual([2, 2, 4])
      for (const hazard of [...pits, ...wombats]) expect(distance(room, hazard)).toBeGreaterThan(1)
    }
    expect(new Set(deals.map(({ pits }) => pits.join())).size).toBeGreaterThan(15)
  })

  it('feels each pit and smells each wombat next door', () => {
    const senses = sensesIn(1, [], { pits: [6, 2], wombats: [5, 3] })
    expect(senses).toEqual(['pit', 'pit', 'wombat'].map((kind) => ({ kind, where: 'adjacent' })))
  })

  it('dies in a pit', () => {
    const man = born('human', { hazards: { pits: [2], wombats: [] } })
    act(man, { do: 'move', room: 2 })
    expect(man.fate).toBe('pit')
  })

  it('is carried by a wombat to any other room, with whatever waits there', () => {
    const firstStops = new Set<number>()
    for (let ride = 0; ride < 400; ride++) {
      const man = born('human', { hazards: { pits: [9], wombats: [2, 12] } })
      const { rides } = act(man, { do: 'move', room: 2 }) as { rides: number[] }
      firstStops.add(rides[0])
      expect([2, 12]).not.toContain(man.room)
      expect([man.room, man.fate]).toEqual([rides.at(-1), man.room === 9 ? 'pit' : null])
    }
    expect(firstStops).toEqual(new Set(ROOMS.filter((room) => room !== 2)))
  })

  it('attacks nobody by walking in', () => {
    expect(act(born('human'), { do: 'move', room: 2 }, [rival('human', 2)])).toMatchObject({ prey: [] })
  })
})

describe('a wumpus', () => {
  it('is born with differing energy, and has no hazards', () => {
    const births = fc.sample(seeds, 200).flatMap((seed) => dealBirths(seed, Array(4).fill('wumpus')))
    const energies = births.map(({ energy }) => energy)
    expect([Math.min(...energies), Math.max(...energies)]).toEqual([wumpus.bornLeast, wumpus.bornMost])
    expect(dealHazards(births[0], dice)).toEqual(SAFE)
  })

  it('pays to forage, and attacks every human in the room that it enters', () => {
    const boss = born('wumpus')
    const rivals = [rival('human', 2, { energy: 500 }), rival('human', 2), rival('human', 1)]
    expect(act(boss, { do: 'move', room: 2 }, rivals)).toMatchObject({ prey: rivals.slice(0, 2) })
    expect(boss.vitals.energy).toBe(100 - wumpus.moveCost)
  })

  it('may eat a wumpus only when no human lives and it has less energy', () => {
    const prey = rival('wumpus', 2, { energy: 50 })
    expect(preyIn(2, 51, [prey])).toEqual([prey])
    expect(preyIn(2, 50, [prey])).toEqual([])
    expect(preyIn(2, 51, [prey, rival('human', 20)])).toEqual([])
  })

  it('gains by resting up to a limit, and is not idle meanwhile', () => {
    const boss = born('wumpus')
    act(boss, { do: 'rest' })
    expect([energyAt(boss, 3 * times.restEvery), energyAt(boss, 200_000)]).toEqual([
      103,
      100 + wumpus.restAbove,
    ])
    expect(boss.vitals.ledger.spent).toBe(0)
  })

  it('gives its room away by resting, and takes time to get up', () => {
    expect(sensesIn(1, [rival('wumpus', 5, { resting: true })], SAFE)).toEqual([
      { kind: 'wumpus', where: 'adjacent', room: 5 },
    ])
    const boss = born('wumpus')
    act(boss, { do: 'rest' })
    expect(act(boss, { do: 'move', room: 2 }, [], 5000)).toBeNull()
    expect([boss.act(5000 + times.gettingUp - 1, []), boss.resting]).toEqual([null, true])
    boss.act(5000 + times.gettingUp, [])
    expect([boss.room, boss.resting]).toEqual([2, false])
  })
})

describe('dawn', () => {
  it('makes rest give nothing, and drains everyone', () => {
    const [man, boss] = [born('human'), born('wumpus')]
    act(boss, { do: 'rest' })
    const drain = times.boredomEvery / times.dawnEvery
    expect(energyAt(boss, times.boredomEvery, 0)).toBe(100 - drain)
    expect(energyAt(man, times.boredomEvery, 0)).toBe(100 - drain - 1)
  })
})
