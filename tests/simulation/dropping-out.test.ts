import { TURF } from '@shared/games/turf/numbers'
import { TIMING } from '@shared/lan/wire/limits'
import { describe, expect, it } from 'vitest'
import { entryPacket } from './payloads'
import * as wumpi from './stage'
import { errorOf, newsOf, signedBy, untilFinal } from './stage'
import { begin, collect, play, scoreOf, walk } from './turf-stage'
import { World, type Machine } from './world'

const logged = ({ finished }: Machine) => finished.at(-1)?.result
const wins = ({ match }: Machine) => match.players.map(({ score }) => score)

describe('in a turf duel', () => {
  function bossAhead(terms = {}) {
    const { world, players } = play(['human', 'wumpus'], terms)
    collect(world, players[1])
    return { world, players, ann: players[0], bob: players[1] }
  }

  it('a boss who scores and leaves loses at once, by walkover', () => {
    const { world, ann, bob } = bossAhead()
    const { id } = bob.match
    bob.ask({ do: 'leave' })
    world.run(100)
    expect(ann.match).toMatchObject({
      resultText: 'The police win by walkover.',
      result: { side: 'human', final: true },
    })
    expect([logged(ann), logged(bob), wins(ann)]).toEqual(['walkover', 'lost', [1, 0]])
    expect([ann.record(), bob.record(id)]).toMatchObject([
      { winners: [0], walkover: true, outcome: 'walkover' },
      { winners: [0], walkover: true, outcome: 'lost' },
    ])
    expect(ann.match.players[1]).toMatchObject({ gone: true, cause: 'left' })
  })

  it('one who scores and vanishes loses after 25 s', () => {
    const { world, ann, bob } = bossAhead()
    bob.state = 'gone'
    world.run(TIMING.outOfContact + 10)
    expect([ann.match.phase, ann.match.turf.own.intel.enemies]).toEqual(['playing', 0])
    world.run(TIMING.walkover - TIMING.outOfContact)
    expect([ann.match.result, logged(ann)]).toEqual([
      { winner: null, side: 'human', final: false, walkover: true },
      'walkover',
    ])
  })

  it.each([
    ['is cut off where the other hears a third machine', true, { side: 1 }, 'human'],
    ['sends but does not hear', false, { deaf: true }, 'human'],
    ['sleeps', false, { state: 'asleep' }, 'human'],
    ['is cut off, and nothing shows which of the two was', false, { side: 1 }, null],
  ])('one who leads and then for 30 s %s does not win', (_, witnessed, fault, side) => {
    const { world, players, bob } = bossAhead()
    if (witnessed) world.add()
    Object.assign(bob, fault)
    world.run(30_000)
    Object.assign(bob, { side: 0, deaf: false, state: 'running' })
    world.run(3000)
    for (const { match } of players) expect(match.result).toMatchObject({ side, final: true })
  })

  it('a leader cannot hide in one short drop after another', () => {
    const { world, players, bob } = bossAhead({ seconds: 120 })
    world.add()
    for (let drops = 0; drops < 3; drops++) {
      expect(bob.match.result).toBeNull()
      bob.side = 1
      world.run(10_000)
      bob.side = 0
      world.run(3000)
    }
    expect(players.map(logged)).toEqual(['walkover', 'lost'])
  })

  it.each([{ side: 1 }, { deaf: true }, { state: 'asleep' }])(
    'the 12 s for which a leader shelters with %o are played at the end',
    (fault) => {
      const { world, players, ann, bob } = bossAhead()
      world.until(() => ann.match.elapsedMs >= 50_000)
      Object.assign(bob, fault)
      world.run(12_000)
      Object.assign(bob, { side: 0, deaf: false, state: 'running' })
      world.run(2000)
      expect(players.map(({ match }) => match.phase)).toEqual(['playing', 'playing'])
      walk(ann, bob.me.room, 1)
      expect(errorOf(ann.ask({ do: 'shoot', path: [bob.me.room] }))).toBeNull()
      untilFinal(world, players)
      expect(players.map(logged)).toEqual(['won', 'lost'])
      expect(ann.record().length).toBe(bob.record().length)
      expect(Math.abs(ann.record().length - 72_000)).toBeLessThan(2000)
    },
  )

  it('a leader who was on the map at the bell has won, though he is never heard again', () => {
    const { world, ann, bob } = bossAhead()
    world.until(() => ann.match.elapsedMs >= 59_000)
    bob.state = 'gone'
    world.run(40_000)
    expect(ann.match.result).toMatchObject({ side: 'wumpus' })
  })

  it.each([
    [20_000, 'human'],
    [59_000, 'wumpus'],
  ])('a latecomer agrees about a leader who vanished after %i ms', (at, side) => {
    const { world, ann, bob } = bossAhead()
    world.until(() => ann.match.elapsedMs >= at)
    bob.state = 'gone'
    world.run(90_000 - at)
    const watcher = world.add()
    world.run(2000)
    watcher.ask({ do: 'watch', table: ann.match.table })
    world.run(TIMING.walkover)
    for (const { match } of [ann, watcher]) expect(match.result).toMatchObject({ side })
  })

  it('a leader who sleeps through the last 40 s has lost', () => {
    const { world, players, ann, bob } = bossAhead()
    world.until(() => ann.match.elapsedMs >= 20_000)
    bob.state = 'asleep'
    world.run(90_000)
    bob.state = 'running'
    untilFinal(world, players)
    expect(players.map(logged)).toEqual(['walkover', 'lost'])
  })

  it.each([{ side: 1 }, { deaf: true }])('no shop pays a boss with %o, and the table is told', (fault) => {
    const { world, players } = play(['human', 'wumpus'])
    const [ann, bob] = players
    walk(bob, bob.match.turf.shops.at(-1).room)
    world.run(TURF.times.move)
    Object.assign(bob, fault)
    expect(errorOf(bob.ask({ do: 'collect' }))).toBeNull()
    world.run(9000)
    expect([scoreOf(bob).wumpus, newsOf(ann, 'vanished').length]).toEqual([0, 1])
    expect(newsOf(ann, 'one-way').length).toBe(Number('deaf' in fault))
    bob.ask({ do: 'move', room: bob.me.exits[0] })
    Object.assign(bob, { side: 0, deaf: false })
    untilFinal(world, players)
    expect(scoreOf(ann)).toEqual({ human: 0, wumpus: 0 })
  })

  it.each([0, 1])(
    'a drop of 4 s over the bell by seat %i, and a rematch, keep the winner’s point',
    (seat) => {
      const { world, players } = bossAhead({ seconds: 30, firstTo: 3 })
      world.until(() => players[0].match.elapsedMs >= 29_000)
      players[seat].side = 1
      world.run(4000)
      for (const player of players) player.post({ do: 'ready' })
      players[seat].side = 0
      world.until(() => players.every(({ match }) => match.phase === 'playing'))
      for (const player of players) expect(wins(player)).toEqual([0, 1])
      expect(players.map(logged)).toEqual(['lost', 'won'])
    },
  )

  it('one who was out of touch at the bell, and is then heard, is not left for dead', () => {
    const { world, players, ann, bob } = bossAhead({ seconds: 30 })
    world.until(() => ann.match.elapsedMs >= 23_000)
    bob.side = 1
    world.run(8000)
    bob.side = 0
    untilFinal(world, players)
    for (const { match } of players) expect(match.players.map(({ alive }) => alive)).toEqual([true, true])
  })

  it('a death that answers no attack scores nothing', () => {
    const { world, players } = play(['human', 'wumpus'])
    const [ann, liar] = players
    ann.ask({ do: 'move', room: ann.me.exits[0] })
    const entries = [{ type: 'died', at: 5, subject: 0, further: 0, victims: 0 }]
    ann.receive(signedBy(liar, entryPacket(liar.signers[0], ann.match, { seat: 1, first: 0, entries })))
    world.run(10)
    expect([scoreOf(ann).human, ann.match.players[1].doubts]).toEqual([0, ['death']])
  })
})

describe('in a larger turf war', () => {
  it.each(['leave', 'quit'])(
    'a seat whose player chose to %s goes to a bot, and its player has lost',
    (how) => {
      const { world, players } = play(['human', 'wumpus', 'human', 'wumpus'])
      const [ann, bob, cat, dan] = players
      world.run(3000)
      if (how === 'quit') dan.quit()
      else dan.ask({ do: 'leave' })
      world.run(1000)
      expect(ann.match.players[3]).toMatchObject({ alive: true, gone: true, piloted: true })
      untilFinal(world, [ann, bob, cat])
      expect(ann.match.turf.tallies[3].points).toBeGreaterThan(0)
      expect([scoreOf(bob), ann.match.resultText]).toEqual([scoreOf(ann), 'The mob wins.'])
      expect([logged(bob), logged(dan), wins(ann)]).toEqual(['won', 'lost', [0, 1, 0, 0]])
    },
  )

  it('those who claimed it in a cut watch the rest, if a comrade has played on', () => {
    const { world, players } = play(['human', 'human', 'human', 'wumpus', 'wumpus', 'wumpus'])
    const [ann, bob] = players
    ann.side = bob.side = 1
    world.run(30_000)
    expect(ann.match.result).toMatchObject({ side: 'human', walkover: true })
    ann.side = bob.side = 0
    world.run(3000)
    for (const { match } of players) expect([match.phase, match.result]).toEqual(['playing', null])
    expect([ann.match.me, newsOf(ann, 'overturned').length]).toEqual([null, 1])
    expect(ann.match.turf.overview.at).toBe(ann.match.elapsedMs - TURF.times.lateView)
    collect(world, players[3])
    untilFinal(world, players)
    expect(players.map(logged)).toEqual(['lost', 'lost', 'lost', 'won', 'won', 'won'])
  })

  it('a watcher who missed a drop has no result during the time added for it', () => {
    const { world, players, table } = play(['human', 'wumpus'])
    players[1].side = 1
    world.run(15_000)
    players[1].side = 0
    const watcher = world.add()
    world.run(2000)
    watcher.ask({ do: 'watch', table })
    world.until(() => players[0].match.elapsedMs >= 68_000, 70_000)
    expect([...players, watcher].map(({ match }) => match.phase)).toEqual(['playing', 'playing', 'playing'])
    untilFinal(world, [...players, watcher])
  })

  it('one who is cut off alone for 40 s plays on', () => {
    const { world, players } = play(['human', 'wumpus', 'human', 'wumpus'])
    players[3].side = 1
    world.run(40_000)
    players[3].side = 0
    world.run(3000)
    expect(errorOf(players[3].ask({ do: 'move', room: players[3].me.exits[0] }))).toBeNull()
    untilFinal(world, players)
    for (const player of players) expect(player.record().length).toBe(60_000)
  })
})

describe.each(['wumpi', 'turf'])('in a duel of %s', (game) => {
  it.each([0, 1])('seat %i, whose own Wi-Fi is off for 30 s, loses', (off) => {
    const { world, players } = wumpi.play(['human', 'wumpus'], { game })
    players[off].side = 1
    players[off].hub.setUnplugged(true)
    world.run(30_000)
    players[off].side = 0
    players[off].hub.setUnplugged(false)
    untilFinal(world, players)
    expect(logged(players[off])).toBe('lost')
    expect(wins(players[off])).toEqual([off, 1 - off])
  })
})

describe.each(['wumpi', 'turf', 'inside-man'])('a guest who opened a table of %s and is away', (game) => {
  function opened() {
    const world = new World('away')
    const [ann, bob] = [world.add('human'), world.add('wumpus')]
    const key = ann.hub.addGuest(world.now, { name: 'Gus', species: 'wumpus' })
    const ask = (request) => (ann.hub.request(world.now, request, key), ann.poll(), world.run(200))
    const setAway = (away) => (ann.hub.setAway(world.now, away, key), ann.poll(), world.run(200))
    const match = () => ann.hub.view(world.now, key).match
    ask({ do: 'open', game })
    setAway(true)
    return { world, ann, bob, ask, setAway, match, table: match().table }
  }
  const dealt = ({ players }) =>
    players.filter(({ inMatch, bot }) => inMatch && !bot).map(({ label }) => label.split('@')[0])

  it('is not dealt in, watches on waking, and plays the next', () => {
    const { world, ann, bob, ask, setAway, match, table } = opened()
    for (const player of [ann, bob]) player.ask({ do: 'sit', table })
    ann.ask({ do: 'ready' })
    bob.ask({ do: 'ready' })
    world.until(() => bob.match.phase === 'playing')
    setAway(false)
    expect([dealt(bob.match), match()]).toMatchObject([
      ['p0', 'p1'],
      { phase: 'playing', opener: true, atStake: false },
    ])
    for (const player of [ann, bob]) player.ask({ do: 'autopilot' })
    untilFinal(world, [ann, bob])
    ask({ do: 'ready' })
    begin(world, [ann, bob])
    expect(dealt(bob.match)).toEqual(['Gus', 'p0', 'p1'])
  })

  it('is nobody’s opponent, and draws no Quick play', () => {
    const { world, ann, bob, table } = opened()
    bob.ask({ do: 'sit', table })
    bob.ask({ do: 'ready' })
    ann.ask({ do: 'quick', game })
    world.run(3000)
    expect([bob.match.phase, ann.match.table === table]).toEqual(['seating', false])
  })
})

it('in last one standing, a boss who does not hear eats nobody', () => {
  const { world, players } = wumpi.play(['wumpus', 'human'])
  const [boss, detective] = players
  wumpi.approach(world, boss, detective.me.room)
  boss.deaf = true
  world.run(9000)
  boss.ask({ do: 'move', room: detective.me.room })
  world.run(500)
  expect([detective.me.alive, newsOf(detective, 'one-way').length]).toEqual([true, 1])
})

describe('a guest who is away', () => {
  function withGuest(game = 'turf') {
    const { world, players } = play(['human', 'wumpus'], { game, seconds: 30 })
    const [ann] = players
    untilFinal(world, players)
    const key = ann.hub.addGuest(world.now, { name: 'Gus', species: 'wumpus' })
    const ask = (request) => (ann.hub.request(world.now, request, key), ann.poll(), world.run(200))
    const setAway = (away) => (ann.hub.setAway(world.now, away, key), ann.poll(), world.run(200))
    ask({ do: 'sit', table: ann.match.table })
    return {
      world,
      players,
      ask,
      setAway,
      seen: () => players[1].match.players.find(({ label }) => label.startsWith('Gus')),
    }
  }

  it('is not waited for, and has the seat back afterwards', () => {
    const { world, players, setAway, seen } = withGuest()
    setAway(true)
    expect(seen()).toMatchObject({ away: true, atTable: true })
    begin(world, players)
    expect(seen()).toBeUndefined()
    untilFinal(world, players)
    world.run(500)
    expect(seen()).toMatchObject({ away: true, atTable: true })
  })

  it.each(['wumpi', 'turf'])('is played by a bot in %s, until they are back', (game) => {
    const { world, players, ask, setAway, seen } = withGuest(game)
    ask({ do: 'ready' })
    begin(world, players)
    setAway(true)
    world.run(5000)
    expect(seen()).toMatchObject({ away: true, piloted: true })
    setAway(false)
    expect(seen()).toMatchObject({ away: false, piloted: false })
  })
})

it.each(['wumpi', 'turf'])('a stage is on no roster, and is shown nobody’s room until %s ends', (game) => {
  const { world, players, table } = wumpi.play(['human', 'wumpus', 'human', 'wumpus'], { game })
  const [ann, bob] = players
  const key = ann.hub.addGuest(world.now, { name: 'Big screen', species: 'human', stage: true })
  ann.hub.request(world.now, { do: 'watch', table }, key)
  for (const player of players) player.ask({ do: 'autopilot' })
  const shown = () => ann.hub.view(world.now, key).match
  for (world.run(500); !shown().result; world.run(1000)) {
    expect(shown().players.map(({ room }) => room)).toEqual([null, null, null, null])
    expect(shown().turf?.overview.fighters ?? []).toEqual([])
    expect(shown().turf?.score).toEqual(ann.match.turf?.score)
  }
  expect(shown().players.map(({ room }) => room)).not.toContain(null)
  expect(JSON.stringify([ann.view.roster, bob.view.roster, bob.news])).not.toContain('Big screen')
})
