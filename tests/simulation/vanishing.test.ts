import { Absence } from '@shared/guests/absence'
import { MATCH_KINDS } from '@shared/games'
import { TIMING } from '@shared/lan/wire/limits'
import { describe, expect, it } from 'vitest'
import { errorOf, newsOf, play, seat, untilFinal } from './stage'
import { World, type Machine } from './world'

const logged = ({ finished }: Machine) => finished.map(({ result }) => result)
const scores = ({ match }: Machine) => match.players.map(({ score }) => score)

describe('a walkover', () => {
  function killedGame() {
    const stage = play(['human', 'wumpus'])
    stage.players[1].state = 'gone'
    stage.world.run(TIMING.silence + 10)
    return { ...stage, ann: stage.players[0] }
  }

  it('is settled within 30 s of the silence, scores, and is logged then', () => {
    const { world, ann } = killedGame()
    expect([ann.match.result, scores(ann), logged(ann)]).toEqual([
      { winner: ann.id, final: false },
      [0, 0],
      [],
    ])
    world.run(TIMING.walkover - TIMING.silence)
    expect(ann.match.result).toEqual({ winner: ann.id, final: false, walkover: true })
    expect([scores(ann), logged(ann)]).toEqual([[1, 0], ['walkover']])
    expect(ann.match.players[0].energyHistory!.at(-1)).toEqual([ann.match.elapsedMs, ann.me.energy])
    ann.quit()
    expect(logged(ann)).toEqual(['walkover'])
  })

  it.each(['ready', 'leave', 'practice'] as const)(
    'is settled at once when its winner asks to %s',
    (wish) => {
      const { ann } = killedGame()
      ann.ask({ do: wish })
      expect(logged(ann)).toEqual(['walkover'])
    },
  )

  it('carries its point into the next match, and the dead see it settled when the winner is ready', () => {
    const { world, players } = play(['human', 'wumpus', 'wumpus'])
    const [ann, bob, cat] = players
    bob.ask({ do: 'rest' })
    cat.ask({ do: 'rest' })
    world.until(() => !ann.me.alive, 400_000)
    cat.state = 'gone'
    world.until(() => ann.match.result && bob.match.result)
    bob.ask({ do: 'ready' })
    world.run(100)
    expect(ann.match.result).toEqual({ winner: bob.id, final: false, walkover: true })
    ann.ask({ do: 'ready' })
    world.until(() => bob.match.phase === 'playing')
    expect([scores(ann), scores(bob)]).toEqual([
      [0, 1],
      [0, 1],
    ])
  })

  it('is told to a phone that slept through it once the next match is on, and not while it may be taken back', () => {
    const { world, players, table } = play(['human', 'wumpus'])
    const [ann, bob] = players
    const absence = new Absence(ann.view, MATCH_KINDS)
    bob.state = 'gone'
    world.until(() => ann.match.result)
    absence.note(ann.view)
    expect(absence.words(ann.view)).toEqual([])

    const cat = world.add('wumpus')
    cat.ask({ do: 'sit', table })
    for (const player of [cat, ann]) player.ask({ do: 'ready' })
    world.until(() => ann.match.phase === 'playing')
    absence.note(ann.view)
    expect(absence.words(ann.view)).toEqual([
      'You were away. A match ended. You win, provisionally. A match began.',
    ])
  })

  it('is not given for a cut of 19 s, after which only the true winner has a win', () => {
    const { world, players } = play(['human', 'wumpus'])
    players[1].side = 1
    world.run(19_000)
    players[1].side = 0
    untilFinal(world, players)
    expect(players.flatMap(logged).sort()).toEqual(['lost', 'won'])
    expect(players.flatMap((player) => newsOf(player, 'one-way'))).toEqual([])
  })

  it.each([false, true])('on both sides of a cut becomes a draw when they meet; moved on: %s', (movedOn) => {
    const { world, players } = play(['human', 'wumpus'])
    players[1].side = 1
    world.run(40_000)
    if (movedOn) for (const player of players) player.ask({ do: 'open' })
    players[1].side = 0
    world.run(3000)
    for (const player of players) {
      expect(logged(player)).toEqual(['walkover', 'drawn'])
      if (movedOn) continue
      expect([player.match.result, scores(player)]).toEqual([{ winner: null, final: true }, [0, 0]])
      expect([newsOf(player, 'overturned').length, newsOf(player, 'resumed').length]).toEqual([1, 0])
    }
  })

  it.each([0, 1])('stands for the side that still heard the network, when seat %i is cut off', (cut) => {
    const { world, players } = play(['human', 'wumpus'])
    world.add()
    const [lost, stayed] = [players[cut], players[1 - cut]]
    lost.side = 1
    world.run(40_000)
    lost.side = 0
    world.run(3000)
    for (const { match } of players) expect(match.result).toEqual({ winner: stayed.id, final: true })
    expect([logged(stayed).at(-1), logged(lost).at(-1)]).toEqual(['won', 'lost'])
    expect(newsOf(stayed, 'overturned')).toEqual([])
  })

  it('is given up by one who finds that the others have played on', () => {
    const { world, players } = play(['wumpus', 'wumpus', 'human'])
    const [ann, bob, cat] = players
    cat.side = 1
    world.run(27_000)
    expect(cat.match.result).toMatchObject({ winner: cat.id, walkover: true })
    cat.side = 0
    world.run(3000)
    for (const { match } of [ann, bob, cat]) {
      expect([match.result, match.players.map(({ cause }) => cause)]).toEqual([null, [null, null, 'left']])
    }
  })
})

describe('a cut in one direction', () => {
  function deafened() {
    const stage = play(['human', 'wumpus'])
    const watcher = stage.world.add()
    watcher.ask({ do: 'watch', table: stage.table })
    stage.players[1].deaf = true
    stage.world.run(TIMING.silence + 3000)
    return { ...stage, watcher }
  }

  it('stops both clocks, and says who cannot hear', () => {
    const { world, players, watcher } = deafened()
    const [ann, bob] = players
    expect(Math.abs(ann.match.elapsedMs - bob.match.elapsedMs)).toBeLessThan(100)
    for (const told of [ann, watcher]) {
      expect(newsOf(told, 'one-way')).toEqual([{ type: 'one-way', player: bob.id }])
      expect(told.match.players[1]).toMatchObject({ contact: 'counted-out', oneWay: true })
    }
    const energies = players.map(({ me }) => me.energy)
    world.run(200_000)
    expect(players.map(({ me }) => me.energy)).toEqual(energies)
    expect(players.map(logged)).toEqual([['walkover'], ['walkover']])
  })

  it('lets play go on when it mends', () => {
    const { world, players, watcher } = deafened()
    players[1].deaf = false
    world.run(1500)
    for (const { match } of [...players, watcher])
      expect(match).toMatchObject({ phase: 'playing', result: null })
  })
})

describe('a player who starts the game again', () => {
  it('is listed once, on the roster and at the table', () => {
    const { world, players, table } = seat(['human', 'wumpus'])
    const [ann, bob] = players
    bob.state = 'gone'
    world.run(1500)
    const back = world.add('wumpus', { name: bob.name })
    back.ask({ do: 'sit', table })
    world.run(2000)
    expect(ann.view.roster).toMatchObject([{ id: back.id, label: 'p1@sim' }])
    expect(ann.match.players.map(({ id }) => id)).toEqual([ann.id, back.id])
  })

  it('is known for the one who vanished from the match', () => {
    const { world, players, table } = play(['human', 'wumpus'])
    const [ann, bob] = players
    bob.state = 'gone'
    world.run(16_000)
    const back = world.add('wumpus', { name: bob.name })
    back.ask({ do: 'sit', table })
    expect(ann.match.players.slice(1)).toMatchObject([
      { id: bob.id, label: 'p1@sim', returnedAs: back.id },
      { id: back.id, label: 'p1@sim', inMatch: false },
    ])
  })

  it('does not displace a namesake who is still there', () => {
    const { world, players } = seat(['human', 'wumpus'])
    world.add('human', { name: players[1].name })
    world.run(10_000)
    expect([players[0].view.roster.length, players[0].match.players.length]).toEqual([2, 2])
  })
})

it('a watcher whose players have all left is offered no seat, and the table closes', () => {
  const { world, players, table } = play(['human', 'wumpus'])
  const watcher = world.add()
  watcher.ask({ do: 'watch', table })
  for (const player of players) player.ask({ do: 'leave' })
  world.run(100)
  expect(watcher.match).toMatchObject({ phase: 'over', deserted: true })
  expect(errorOf(watcher.ask({ do: 'ready' }))).toBe('no-such-table')
  world.run(TIMING.lastLook)
  expect([watcher.view.match, newsOf(watcher, 'table-closed').length]).toEqual([null, 1])
})

describe('a table of bots, after the network is switched off and on', () => {
  it.each(['after', 'during'])('%s a match, can be seen and joined', (when) => {
    const world = new World('private')
    const [ann, bob] = [world.add(), world.add()]
    ann.ask({ do: 'practice', pace: 'fast', level: 'hard' })
    const bots = () => ann.match.players.filter(({ bot }) => bot).map(({ label }) => label)
    const before = bots()
    if (when === 'after') untilFinal(world, [ann])
    ann.goOffline()
    world.run(100)
    ann.goOnline()
    if (when === 'during') {
      untilFinal(world, [ann])
      ann.ask({ do: 'sit' })
    }
    world.run(1000)
    expect(bob.view.tables).toMatchObject([{ id: ann.match.table, terms: { pace: 'fast' }, seated: 4 }])
    expect(bots()).toEqual(before)
    expect(errorOf(bob.ask({ do: 'sit', table: ann.match.table }))).toBeNull()
  })
})

describe('a practice match', () => {
  it('never has two bots of one name', () => {
    for (let seed = 0; seed < 60; seed++) {
      const ann = new World(`names ${seed}`).add('human', { online: false })
      ann.ask({ do: 'practice' })
      expect(new Set(ann.match.players.map(({ label }) => label.replace(/ #.*/, ''))).size).toBe(4)
    }
  })

  it('is logged as lost at the death, while the bots play on', () => {
    const world = new World('lost')
    const ann = world.add('human', { online: false })
    ann.ask({ do: 'practice' })
    world.until(() => ann.match.me?.alive === false, 400_000)
    expect([ann.match.phase, logged(ann)]).toEqual(['playing', ['lost']])
    untilFinal(world, [ann])
    ann.quit()
    expect(logged(ann)).toEqual(['lost'])
  })
})
