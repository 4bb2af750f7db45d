import { MATCH_KINDS } from '@shared/games'
import { MatchNarrator } from '@shared/lan/story/narrator'
import { TIMING } from '@shared/lan/wire/limits'
import { TURF } from '@shared/games/turf/numbers'
import { describe, expect, it } from 'vitest'
import { peerState } from '../../src-main/terminal/lan/peer-state'
import { errorOf, newsOf, operationOf, signedBy, untilFinal } from './stage'
import { World } from './world'
import { situationText } from '@shared/games/turf/story/facts'
import { boardAt } from '@shared/games/turf/record'
import { entryPacket } from './payloads'
import { begin, collect, play, scoreOf, seat, sidesOf, walk } from './turf-stage'
import { waitingText } from '../../src-renderer/match/readiness'

describe('a turf war', () => {
  it('scores a meal within 300 ms, explains it, and brings the dead back safe', () => {
    const { world, players } = play(['human', 'wumpus'])
    const [ann, bob] = players
    const { room } = ann.me
    walk(bob, room)
    world.run(20)
    expect(players.map(scoreOf)).toEqual([0, 1].map(() => ({ human: 0, wumpus: 2 })))
    expect(ann.match.turf!.own!.death).toMatchObject({ killer: 1, flight: [], giveaway: 'smell' })
    expect(ann.match.turf!.own!.death!.way.at(-1)).toBe(room)
    expect(peerState({ view: ann.view }).match!.me!.killedBy).toMatchObject([{ killer: bob.id, flight: [] }])
    expect(errorOf(ann.ask({ do: 'move', room: ann.me.exits[0] }))).toBe('dead')
    world.run(TURF.times.dead)
    expect([ann.me.alive, ann.me.senses, ann.match.turf!.own!.death]).toEqual([true, [], null])
    expect(bob.match.turf!.tallies[1]).toEqual({ kills: 1, deaths: 0, collections: 0, points: 2 })
  })

  it.each([0, 4, 8])(
    'credits a kill within 300 ms, with the attack lost %i times of eight losses',
    (lost) => {
      const { world, players } = play(['human', 'wumpus'])
      const [ann, bob] = players
      const { room } = ann.me
      walk(bob, room, 1)
      world.run(TURF.times.move)
      const toLose = new Map([
        [bob, lost],
        [ann, 8 - lost],
      ])
      world.blocks = (from, _to, datagram) =>
        operationOf(datagram) === 'entry' && toLose.set(from, toLose.get(from)! - 1).get(from)! >= 0
      bob.post({ do: 'move', room })
      world.run(300)
      expect([scoreOf(bob).wumpus, ...[...toLose.values()].map((left) => left < 0)]).toEqual([2, true, true])
    },
  )

  it('goes on repeating a death after a remark', () => {
    const { world, players } = play(['human', 'wumpus'])
    const [ann, bob] = players
    const { room } = ann.me
    walk(bob, room, 1)
    world.run(TURF.times.move)
    const mendsAt = world.now + 200
    world.blocks = (from) => from === ann && world.now < mendsAt
    bob.post({ do: 'move', room })
    world.run(10)
    expect(errorOf(ann.ask({ do: 'say', remark: 'sorry' }))).toBeNull()
    world.run(290)
    expect(scoreOf(bob).wumpus).toBe(2)
  })

  it('lets a detective fire only on a lead, and hides the enemy until the end', () => {
    const { world, players } = play(['human', 'wumpus'])
    const [ann, bob] = players
    expect(errorOf(ann.ask({ do: 'shoot', path: [ann.me.exits[0]] }))).toBe('no-lead')
    walk(bob, ann.me.room, 1)
    world.run(20)
    expect(ann.match.players[1].room).toBeNull()
    ann.ask({ do: 'shoot', path: [bob.me.room] })
    world.run(20)
    expect(scoreOf(bob)).toEqual({ human: 2, wumpus: 0 })
    untilFinal(world, players)
    expect(ann.match.players[1].room).toBe(bob.me.room)
    for (const { match } of players) {
      expect(match.result).toEqual({ winner: null, side: 'human', final: true })
      expect([match.elapsedMs, match.players.map(({ score }) => score)]).toEqual([60_000, [1, 0]])
    }
    expect(players.map(({ finished }) => finished)).toMatchObject([
      [{ game: 'turf', result: 'won', kills: 1 }],
      [{ result: 'lost' }],
    ])
  })

  it('spares one who had left the room, and says that the attack missed', () => {
    const { world, players } = play(['human', 'wumpus'])
    const [ann, bob] = players
    const { room } = ann.me
    walk(bob, room, 1)
    world.run(TURF.times.move)
    world.blocks = (from) => from === ann
    ann.ask({ do: 'move', room: ann.me.exits.find((exit) => exit !== bob.me.room)! })
    world.run(TIMING.dodge + 10)
    bob.ask({ do: 'move', room })
    world.blocks = () => false
    world.run(50)
    expect([ann.me.alive, newsOf(bob, 'missed').length]).toEqual([true, 1])
  })

  it('pays a shop once, and rings its alarm for all', () => {
    const { world, players } = play(['human', 'wumpus'])
    const [ann, bob] = players
    collect(world, bob)
    expect(newsOf(ann, 'collected')).toEqual([{ type: 'collected', player: bob.id, room: bob.me.room }])
    expect([scoreOf(ann).wumpus, ann.match.turf!.own!.intel.lead]).toEqual([1, true])
    expect(errorOf(bob.ask({ do: 'collect' }))).toBe('already-collected')
  })

  it('shows signals to the side alone', () => {
    const { world, players } = play(['human', 'human', 'wumpus', 'wumpus'])
    players[0].ask({ do: 'point', room: 7 })
    expect(errorOf(players[0].ask({ do: 'say', remark: 'help' }))).toBe('too-soon')
    world.run(20)
    expect(players.map((player) => newsOf(player, 'pointed').length)).toEqual([1, 1, 0, 0])
  })

  it('comes to one score within 3 s of a long cut, and a latecomer learns it all', () => {
    const { world, players, table } = play(['human', 'wumpus', 'human', 'wumpus'], { seconds: 180 })
    for (const player of players) player.ask({ do: 'autopilot' })
    players[2].side = players[3].side = 1
    world.run(185_000)
    expect(players[0].match.turf.tallies).not.toEqual(players[2].match.turf.tallies)
    players[2].side = players[3].side = 0
    world.run(3000)
    const watcher = world.add()
    watcher.ask({ do: 'watch', table })
    world.run(3000)
    for (const machine of [...players, watcher]) {
      expect([scoreOf(machine), machine.match.result!.final]).toEqual([scoreOf(players[0]), true])
    }
    expect(boardAt(watcher.record(), Infinity).score).toEqual(scoreOf(watcher))
  })

  it.each([
    [{ type: 'moved', subject: 99 }, 'place'],
    [{ type: 'collected', subject: 0 }, 'collection'],
    [{ type: 'died', subject: 9 }, 'death'],
  ] as const)('does not believe %o, and tells the table', (claim, doubt) => {
    const { world, players } = play(['human', 'wumpus'])
    const [ann, liar] = players
    const entries = [{ ...claim, at: 0, further: 0, victims: 0 }]
    ann.receive(signedBy(liar, entryPacket(liar.signers[0], ann.match, { seat: 1, first: 0, entries })))
    world.run(10)
    expect([scoreOf(ann), ann.match.players[1].doubts]).toEqual([{ human: 0, wumpus: 0 }, [doubt]])
  })

  it.each(['human', 'wumpus'] as const)('against bots tells a %s a whole story', (species) => {
    const world = new World(`story ${species}`)
    const ann = world.add(species, { online: false })
    ann.ask({ do: 'practice', game: 'turf', aSide: 3, level: 'medium', seconds: 180 })
    ann.ask({ do: 'autopilot', level: 'easy' })
    const [narrator, story] = [new MatchNarrator(MATCH_KINDS), [] as string[]]
    world.until(() => {
      const lines = ann.news.length > 0 ? narrator.tell(ann.news.splice(0), ann.view) : []
      if (lines.length > 0) story.push(...lines.map(({ text }) => text), situationText(ann.view))
      return ann.finished.length > 0
    }, 190_000)
    const { deaths } = ann.match.turf!.tallies[ann.match.players.findIndex(({ id }) => id === ann.id)]
    expect(deaths).toBeGreaterThan(0)
    expect(story.join(' ')).not.toMatch(/undefined|null|a stranger|[{}]|[Ee]nergy|[Dd]awn/)
    expect(
      story.filter((line) => /gave you away|You were smelt|good guess/.test(line)).length,
    ).toBeGreaterThanOrEqual(deaths)
    expect(ann.match.turf!.district).toBe('four-corners')
  })
})

describe('a table for a turf war', () => {
  it('evens the sides with bots, and sends them away when people come', () => {
    const { world, players, table } = play(['human', 'human'], { seconds: 30 })
    expect(sidesOf(players[1])).toEqual(['human', 'human', 'wumpus bot', 'wumpus bot'])
    untilFinal(world, players)
    const cat = world.add('wumpus')
    cat.ask({ do: 'sit', table })
    begin(world, [...players, cat])
    expect(sidesOf(cat)).toEqual(['human', 'human', 'wumpus', 'wumpus bot'])
    expect(cat.view.roster.filter(({ bot }) => bot)).toMatchObject([{ bot: 'medium' }])
  })

  it('gives a filler’s seat to a person', () => {
    const { world, players, table } = play(['human', 'human', 'human', 'human'], { seconds: 30 })
    untilFinal(world, players)
    const cat = world.add('wumpus')
    world.run(500)
    expect(cat.view.tables).toMatchObject([{ seated: 4 }])
    expect(errorOf(cat.ask({ do: 'sit', table }))).toBeNull()
    begin(world, [...players, cat])
    expect(sidesOf(cat).slice(4)).toEqual(['wumpus', 'wumpus bot', 'wumpus bot', 'wumpus bot'])
  })

  it('tells one who is ready alone what is missing, and starts with bots if asked', () => {
    const [ann] = seat(['human']).players
    ann.ask({ do: 'ready' })
    expect(waitingText(ann.view)).toMatch(/^Nobody else is here.*start with bots/)
    ann.ask({ do: 'start', bots: 'easy' })
    expect([ann.match.phase, sidesOf(ann)]).toEqual([
      'countdown',
      ['human', 'wumpus bot', 'human bot', 'wumpus bot'],
    ])
  })

  it.each(['stays', 'leaves'])('counts no earlier win towards a series, if the opener %s', (opener) => {
    const { world, players } = play(['human', 'wumpus'], { seconds: 30 })
    const wins = () => players[1].match.players.map(({ score }) => score)
    collect(world, players[1])
    untilFinal(world, players)
    expect(wins()).toEqual([0, 1])
    players[0].ask({ do: 'terms', firstTo: 3 })
    world.run(100)
    expect(wins()).toEqual([0, 0])
    if (opener === 'leaves') {
      players[0].ask({ do: 'leave' })
      world.run(300)
      players[0].ask({ do: 'sit', table: players[1].match.table })
    }
    begin(world, players)
    expect(wins()).toEqual([0, 0])
  })

  it('puts a fifth detective in the mob', () => {
    const { players } = play(['human', 'human', 'human', 'human', 'human'])
    expect([players[4].me.species, players[4].match.players.length]).toEqual(['wumpus', 8])
  })

  it('plays first to two, and then starts the scores again', () => {
    const { world, players } = seat(['human', 'wumpus'], { seconds: 30, firstTo: 2 })
    const scores = []
    for (let round = 0; round < 3; round++) {
      begin(world, players)
      collect(world, players[1])
      untilFinal(world, players)
      scores.push(players[1].match.players[1].score)
    }
    expect([players[1].match.firstTo, scores]).toEqual([2, [1, 2, 1]])
  })

  it('is kept apart from the other game by Quick play', () => {
    const world = new World('quick')
    const games = ['turf', 'wumpi', 'turf', 'wumpi'] as const
    const players = games.map(() => world.add())
    players.forEach((player, index) => player.post({ do: 'quick', game: games[index] }))
    world.run(5000)
    expect(players.map(({ match }) => [match.game, match.players.length])).toEqual(
      games.map((game) => [game, 2]),
    )
  })
})
