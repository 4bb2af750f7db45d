import { TIMING } from '@shared/lan/wire/limits'
import { RULES } from '@shared/games/wumpi/numbers'
import { describe, expect, it } from 'vitest'
import { errorOf, newsOf, operationOf, play, signedBy, untilFinal } from './stage'
import type { Machine } from './world'
import { BARE_ENDING, entryPacket } from './payloads'

describe('an ending', () => {
  it('is a death for one who leaves, and the last alive wins', () => {
    const { world, players } = play(['human', 'wumpus'])
    const [ann, bob] = players
    bob.ask({ do: 'leave' })
    world.run(10)
    expect(ann.match.players[1]).toMatchObject({ alive: false, cause: 'left', killers: [], share: 0 })
    expect([ann.match.result, ann.match.ledger!.won]).toEqual([{ winner: ann.id, final: true }, 0])
    const { energy } = ann.me
    world.run(60_000)
    expect(ann.me).toMatchObject({ energy, alive: true })
    expect(errorOf(ann.ask({ do: 'move', room: ann.me.exits[0] }))).toBe('match-over')
  })

  it('rides on a goodbye, and is passed to those who missed it', () => {
    const { world, players } = play(['human', 'wumpus', 'human'])
    const [ann, bob, cat] = players
    world.blocks = (from, to, datagram) => from === cat && (to === ann || operationOf(datagram) !== 'goodbye')
    cat.quit()
    world.run(1500)
    for (const { match } of [ann, bob]) expect(match.players[2].cause).toBe('left')
    // A relayed record is no sign of life.
    world.run(TIMING.outOfContact - 1000)
    expect(ann.view.roster.find(({ id }) => id === cat.id)!.status).toBe('out-of-contact')
  })

  it('is supplied by one who has moved on to another table', () => {
    const { world, players } = play(['human', 'wumpus'])
    const [ann, bob] = players
    bob.side = 1
    bob.ask({ do: 'leave' })
    bob.ask({ do: 'practice' })
    world.run(10_000)
    bob.side = 0
    world.run(1500)
    expect(ann.match.result).toEqual({ winner: ann.id, final: true })
  })

  it('is not believed if it claims a victory over the living, or is signed by another', () => {
    const { players } = play(['human', 'wumpus', 'human'])
    const [ann, bob, cat] = players
    const hear = (signer: Machine, cause: 'left' | null, seal = signer) => {
      const ledger = { born: 90, rested: 0, won: 0, spent: 0, lost: cause ? 90 : 0 }
      const key = { key: signer.signers[0].key, sign: seal.signers[0].sign }
      ann.receive(signedBy(cat, entryPacket(key, ann.match, { ...BARE_ENDING, cause, ledger })))
      return ann.match.players[1].cause
    }
    expect([hear(bob, null), hear(bob, 'left', cat), hear(bob, 'left')]).toEqual([null, null, 'left'])
  })

  it('comes to everyone at dawn, which follows the last human', () => {
    const { world, players } = play(['wumpus', 'wumpus', 'human'])
    const [ann, bob, cat] = players
    for (const wumpus of [ann, bob]) wumpus.ask({ do: 'rest' })
    world.run(20_000)
    expect(ann.match.dawnMs! + ann.match.elapsedMs).toBe(RULES.times.dawn)
    cat.ask({ do: 'leave' })
    world.until(() => !ann.match.players[2].alive)
    expect(ann.match.dawnMs).toBe(RULES.times.dawnAfterHumans)
    world.run(RULES.times.dawnAfterHumans)
    expect(newsOf(ann, 'dawn')).toHaveLength(1)
    untilFinal(world, [ann, bob])
    expect(ann.match.players.filter(({ cause }) => cause === 'hunger')).toHaveLength(1)
  })
})

describe('silence', () => {
  function cutOff(...species: ('human' | 'wumpus')[]) {
    const stage = play(species)
    stage.players.at(-1)!.side = 1
    stage.world.run(TIMING.silence + 10)
    return stage
  }

  it('counts a player out to nobody’s gain, in a provisional result that pauses the match', () => {
    const { world, players } = cutOff('human', 'wumpus')
    const [ann] = players
    expect(ann.match).toMatchObject({
      phase: 'over',
      result: { winner: ann.id, final: false },
      ledger: { won: 0 },
    })
    expect(ann.match.players[1]).toMatchObject({ contact: 'counted-out', cause: null, room: null })
    const { energy } = ann.me
    world.run(100_000)
    expect(ann.me.energy).toBe(energy)
    expect(errorOf(ann.ask({ do: 'move', room: ann.me.exits[0] }))).toBe('match-over')
  })

  it('ends when the missing player is heard alive, and play goes on', () => {
    const { world, players } = cutOff('human', 'wumpus')
    world.run(7000)
    players[1].side = 0
    world.run(1500)
    for (const player of players) {
      expect(player.match).toMatchObject({ phase: 'playing', result: null })
      expect(newsOf(player, 'resumed')).toHaveLength(1)
    }
    untilFinal(world, players)
    expect(players[0].match.result).toEqual(players[1].match.result)
    expect(players.filter(({ match }) => match.opener)).toEqual([players[0]])
  })

  it('leaves a provisional result as shown when its winner goes', () => {
    const { world, players } = play(['human', 'human', 'wumpus'])
    const [ann, bob, cat] = players
    const watcher = world.add()
    watcher.ask({ do: 'watch', table: ann.match.table })
    bob.ask({ do: 'leave' })
    cat.state = 'gone'
    world.run(18_000)
    ann.quit()
    world.run(3000)
    expect(watcher.match.result).toMatchObject({ winner: ann.id, final: false })
    expect(ann.finished).toMatchObject([{ result: 'walkover' }])
  })

  it('kills one who slept through it, on waking', () => {
    const { world, players } = play(['human', 'wumpus'])
    const [ann, bob] = players
    bob.state = 'asleep'
    world.run(30_000)
    bob.state = 'running'
    expect(bob.me.alive).toBe(false)
    world.run(3000)
    for (const { match } of players) expect(match.result).toEqual({ winner: ann.id, final: true })
  })

  it('spares one who slept for less', () => {
    const { world, players } = play(['human', 'wumpus'])
    players[1].state = 'asleep'
    world.run(12_000)
    players[1].state = 'running'
    world.run(3000)
    for (const { match } of players) expect(match.players.map(({ alive }) => alive)).toEqual([true, true])
  })
})

describe('positions', () => {
  it('are hidden from the living, and shown late to the watchers and the dead', () => {
    const { world, players, table } = play(['wumpus', 'wumpus', 'human'])
    const [ann, bob, cat] = players
    const watcher = world.add()
    watcher.ask({ do: 'watch', table })
    bob.ask({ do: 'rest' })
    ann.ask({ do: 'rest' })
    world.until(() => !cat.me.alive)
    const { room: from, exits } = ann.me
    const to = exits.find((exit) => exit !== bob.me.room)!
    ann.ask({ do: 'move', room: to })
    const shown = () => [bob, cat, watcher].map(({ match }) => match.players[0].room)
    world.run(RULES.times.lateView - 10)
    expect(shown()).toEqual([null, from, from])
    world.run(20)
    expect(shown()).toEqual([null, to, to])
    expect(bob.match.players.map(({ energyHistory }) => energyHistory)).toEqual([null, null, null])
  })

  it('are shown at the end, with each player’s energy over time', () => {
    const { world, players } = play(['wumpus', 'human'])
    players[0].ask({ do: 'rest' })
    untilFinal(world, players)
    const [wumpus, human] = players[0].match.players
    expect([wumpus.room, human.room]).toEqual(players.map(({ me }) => me.room))
    expect(human.energyHistory![0]).toEqual([0, RULES.human.born])
    expect(human.energyHistory!.at(-1)![1]).toBe(0)
    expect(wumpus.energyHistory!.at(-1)![1]).toBe(players[0].me.energy)
  })
})

describe('a held action', () => {
  it('is answered when it is taken, or when another takes its place', () => {
    const { world, players } = play(['wumpus', 'human'])
    const [ann] = players
    ann.ask({ do: 'move', room: ann.me.exits[0] })
    const { exits } = ann.me
    const posted = [exits[0], exits[1]].map((room) => ann.post({ do: 'move', room }))
    expect(errorOf(ann.ask({ do: 'shoot', path: [1] }))).toBe('cannot-shoot')
    expect(errorOf(ann.replies.get(posted[0])!)).toBe('replaced')
    world.run(RULES.times.wumpusAction - 1)
    expect([ann.replies.has(posted[1]), ann.me.held]).toEqual([false, { do: 'move', room: exits[1] }])
    world.run(1)
    expect([errorOf(ann.replies.get(posted[1])!), ann.me.room]).toEqual([null, exits[1]])
  })

  it('is refused if the match ends first', () => {
    const { players } = play(['wumpus', 'human'])
    const [ann, bob] = players
    ann.ask({ do: 'rest' })
    bob.ask({ do: 'leave' })
    expect(errorOf(ann.ask({ do: 'rest' }))).toBe('match-over')
  })
})
