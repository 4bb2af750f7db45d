import { TIMING } from '@shared/lan/wire/limits'
import type { Kill } from '@shared/games/wumpi/match/wire'
import { distance, exitsFrom } from '@shared/games/wumpi/district'
import { RULES } from '@shared/games/wumpi/numbers'
import { describe, expect, it } from 'vitest'
import { wayBetween } from '../support/ways'
import { approach, errorOf, newsOf, operationOf, play, signedBy, tap, untilFinal } from './stage'
import type { Machine } from './world'
import { playPacket } from './payloads'

/** A wumpus next door to a human, both free to act. */
function standoff(...others: ('human' | 'wumpus')[]) {
  const { world, players } = play(['wumpus', 'human', ...others])
  const [wumpus, human] = players
  approach(world, wumpus, human.me.room, { avoiding: players.map(({ me }) => me.room) })
  return { world, players, wumpus, human }
}

describe('a kill', () => {
  it('gives a wumpus the energy of the human whose room it enters, within 300 ms', () => {
    const { world, players, wumpus, human } = standoff()
    const { energy, room } = human.me
    wumpus.ask({ do: 'move', room })
    world.run(300)
    for (const { match } of players) {
      expect(match.players[1]).toMatchObject({
        alive: false,
        cause: 'eaten',
        killers: [wumpus.id],
        share: energy,
      })
      expect(match.result).toEqual({ winner: wumpus.id, final: true })
    }
    expect([wumpus.match.ledger!.won, human.match.ledger!.lost, human.me.energy]).toEqual([energy, energy, 0])
    expect(errorOf(human.ask({ do: 'move', room: human.me.exits[0] }))).toBe('dead')
    expect(wumpus.finished).toMatchObject([{ result: 'won', kills: 1, people: 1, bots: 0 }])
  })

  it('is shared equally, rounded down, by those who strike together', () => {
    const { world, players } = play(['wumpus', 'human', 'human'])
    const [wumpus, ...humans] = players
    // There is never a hazard beside a starting room, so the first step is safe.
    for (const [index, human] of humans.entries()) {
      const way = wayBetween(human.me.room, humans[1 - index].me.room)
      if (way.length > 2) human.ask({ do: 'move', room: way[0] })
    }
    const rooms = humans.map(({ me }) => me.room)
    const [between] = wayBetween(rooms[0], rooms[1])
    approach(world, wumpus, between, { short: 0, avoiding: rooms })
    humans[0].ask({ do: 'shoot', path: [between] })
    world.run(150)
    humans[1].ask({ do: 'shoot', path: [between] })
    world.run(100)
    const share = Math.floor(wumpus.match.ledger!.lost / 2)
    expect(share).toBeGreaterThan(0)
    expect(wumpus.match.players[0]).toMatchObject({
      cause: 'shot',
      killers: humans.map(({ id }) => id),
      share,
    })
    expect(humans.map(({ match }) => match.ledger!.won)).toEqual([share, share])
  })

  it('of each other is a draw, and the shares lapse', () => {
    const { world, players, wumpus, human } = standoff()
    const rooms = players.map(({ me }) => me.room)
    wumpus.post({ do: 'move', room: rooms[1] })
    human.post({ do: 'shoot', path: [rooms[0]] })
    untilFinal(world, players)
    for (const { match, finished } of players) {
      expect(match.result).toEqual({ winner: null, final: true })
      expect(match.players.map(({ killers }) => killers)).toEqual([[human.id], [wumpus.id]])
      expect([match.ledger!.won, finished.at(-1)!.result]).toEqual([0, 'drawn'])
    }
  })

  it('is repeated every 100 ms until it is heard, even by a dead attacker', () => {
    const { world, wumpus, human } = standoff('human')
    const kills = tap(world, wumpus, 'kill')
    world.blocks = (_from, _to, datagram) => operationOf(datagram) === 'kill' && kills.length < 20
    wumpus.ask({ do: 'move', room: human.me.room })
    wumpus.ask({ do: 'leave' })
    world.run(4000)
    expect(kills[19].at - kills[0].at).toBe(1900)
    expect(kills.length).toBeLessThan(24)
    expect(human.match.players[1]).toMatchObject({ cause: 'eaten', killers: [wumpus.id] })
  })

  it('is given up after 3 s, and a recording of it kills nobody later', () => {
    const { world, wumpus, human } = standoff()
    const kills = tap(world, wumpus, 'kill')
    world.blocks = (_from, _to, datagram) => operationOf(datagram) === 'kill'
    wumpus.ask({ do: 'move', room: human.me.room })
    world.run(8000)
    expect([kills.length, newsOf(wumpus, 'missed').length]).toEqual([30, 1])
    for (const { datagram } of kills) human.receive(datagram)
    world.run(1000)
    expect(human.me.alive).toBe(true)
  })

  it.each([
    [TIMING.dodge - 20, false],
    [TIMING.dodge + 20, true],
  ])('on one who moved %i ms earlier leaves them alive: %s', (earlier, alive) => {
    const { world, wumpus, human } = standoff()
    const { room, exits } = human.me
    world.blocks = (from, _to, datagram) => from === human && operationOf(datagram) === 'state'
    human.ask({ do: 'move', room: exits.find((exit) => exit !== wumpus.me.room)! })
    world.run(earlier)
    wumpus.ask({ do: 'move', room })
    world.run(300)
    expect([human.me.alive, newsOf(wumpus, 'missed').length]).toEqual([alive, Number(alive)])
  })

  it('does not befall a human who walks in on a wumpus, until it leaves and comes back', () => {
    const { world, wumpus, human } = standoff()
    const { room, exits } = wumpus.me
    human.ask({ do: 'move', room })
    world.run(1000)
    expect(human.me).toMatchObject({
      alive: true,
      senses: expect.arrayContaining([{ kind: 'wumpus', where: 'here' }]),
    })
    wumpus.ask({ do: 'move', room: exits[0] })
    wumpus.ask({ do: 'move', room })
    world.run(300)
    expect(human.me.alive).toBe(false)
  })

  it('of a weaker wumpus is allowed once no human lives', () => {
    const { world, players } = play(['wumpus', 'wumpus'])
    const [weak, strong] = players.toSorted((a, b) => a.me.energy - b.me.energy)
    approach(world, strong, weak.me.room, { short: 0 })
    expect(strong.match.result).toEqual({ winner: strong.id, final: true })
    expect(weak.finished).toMatchObject([{ cause: 'eaten' }])
  })

  it('is credited once, however often the obituary comes', () => {
    const { world, wumpus, human } = standoff('human')
    const obituaries = tap(world, human, 'entry')
    wumpus.ask({ do: 'move', room: human.me.room })
    world.run(2000)
    expect(obituaries.length).toBeGreaterThan(1)
    expect(wumpus.match.ledger!.won).toBe(human.match.ledger!.lost)
  })
})

describe('a well-signed kill', () => {
  /** What an honest attacker would send on entering the victim's room, or on shooting into it. */
  function claim(attacker: Machine, victim: Machine, changes: Partial<Kill> = {}): Kill {
    const movesOf = (machine: Machine) => newsOf(machine, 'moved').length
    const { species, energy, room } = attacker.me
    const seat = victim.match.players.findIndex(({ id }) => id === victim.id)
    const deed =
      species === 'wumpus'
        ? { room: victim.me.room, moves: movesOf(attacker) + 1, flight: [] }
        : { room, moves: movesOf(attacker), flight: wayBetween(room, victim.me.room) }
    const victims = [{ seat, room: victim.me.room, moves: movesOf(victim) }]
    return { energy, attack: 1, victims, ...deed, ...changes }
  }

  function kills(
    stage: { world: { run(time: number): void } },
    attacker: Machine,
    victim: Machine,
    body: Kill,
  ) {
    victim.receive(
      signedBy(
        attacker,
        playPacket({ ...victim.match, id: body.match ?? victim.match.id }, { type: 'kill', ...body }),
      ),
    )
    stage.world.run(300)
    return !victim.me.alive
  }

  it('within the rules kills', () => {
    const first = standoff()
    expect(kills(first, first.wumpus, first.human, claim(first.wumpus, first.human))).toBe(true)
    const second = standoff()
    expect(kills(second, second.human, second.wumpus, claim(second.human, second.wumpus))).toBe(true)
  })

  it.each([1, 5])('from across the map, claiming %i moves, kills nobody', (moves) => {
    const stage = play(['wumpus', 'human'])
    const [wumpus, human] = stage.players
    stage.world.run(15_000)
    expect(kills(stage, wumpus, human, claim(wumpus, human, { moves }))).toBe(false)
  })

  it('by a shooter who smells nobody kills nobody', () => {
    const stage = play(['wumpus', 'human'])
    const [wumpus, human] = stage.players
    expect(kills(stage, human, wumpus, claim(human, wumpus))).toBe(false)
  })

  it('by a wumpus on a wumpus while a human lives kills nobody', () => {
    const stage = play(['wumpus', 'wumpus', 'human'])
    const [eater, prey, human] = stage.players
    approach(stage.world, eater, prey.me.room, { avoiding: [human.me.room] })
    expect(kills(stage, eater, prey, claim(eater, prey, { energy: 1000 }))).toBe(false)
  })

  it('by a wumpus with no more energy than its prey kills nobody', () => {
    const stage = play(['wumpus', 'wumpus'])
    const [eater, prey] = stage.players
    approach(stage.world, eater, prey.me.room)
    expect(kills(stage, eater, prey, claim(eater, prey, { energy: prey.me.energy }))).toBe(false)
  })

  it('on a human who walked in kills nobody', () => {
    const stage = standoff()
    const { wumpus, human } = stage
    human.ask({ do: 'move', room: wumpus.me.room })
    stage.world.run(RULES.times.humanMove)
    const { moves } = claim(wumpus, human)
    expect(kills(stage, wumpus, human, claim(wumpus, human, { moves: moves - 1 }))).toBe(false)
  })

  const shots: Record<string, (kill: Kill) => Partial<Kill>> = {
    'with no flight': () => ({ flight: [] }),
    'through a wall': ({ room, flight }) => ({
      flight: [exitsFrom(room).find((r) => r !== flight[0])!, ...flight],
    }),
    'through the shooter': ({ room, flight }) => ({
      flight: [exitsFrom(room).find((r) => r !== flight[0])!, room, ...flight],
    }),
    'that stops elsewhere': ({ room, flight }) => ({
      flight: [exitsFrom(room).find((r) => r !== flight[0])!],
    }),
    'from another room': ({ room, flight }) => ({
      room: exitsFrom(flight[0]).find((r) => distance(r, room) === 2),
    }),

    'faster than the waits allow': () => ({ attack: 50 }),
    'for an old move count': ({ victims }) => ({ victims: [{ ...victims[0], moves: 0 }] }),
    'of another match': () => ({ match: '0'.repeat(32) }),
  }
  it.each(Object.keys(shots))('by a shot %s kills nobody', (fault) => {
    const stage = standoff()
    const honest = claim(stage.human, stage.wumpus)
    expect(kills(stage, stage.human, stage.wumpus, { ...honest, ...shots[fault](honest) })).toBe(false)
  })

  it('by a stranger, or begun by the dead, kills nobody', () => {
    const stage = standoff('human')
    const { world, wumpus, human } = stage
    const body = claim(wumpus, human)
    expect(kills(stage, world.add(), human, body)).toBe(false)
    wumpus.ask({ do: 'leave' })
    world.run(10)
    expect(kills(stage, wumpus, human, body)).toBe(false)
  })

  it('is judged once', () => {
    const stage = standoff()
    const { wumpus, human } = stage
    expect(kills(stage, human, wumpus, claim(human, wumpus, { flight: [] }))).toBe(false)
    expect(kills(stage, human, wumpus, claim(human, wumpus))).toBe(false)
  })
})
