import { RULES } from '@shared/games/wumpi/numbers'
import { describe, expect, it } from 'vitest'
import { errorOf, newsOf, operationOf, play, seat, tableOf, untilFinal } from './stage'
import { World } from './world'
import { SPECIES_TITLES } from '@shared/lan/terms'

const ids = (those: { id: string }[]) => those.map(({ id }) => id)

describe('a table', () => {
  it('seats its opener and its guests, who may change species', () => {
    const { world, players, table } = seat(['human', 'human'])
    const [ann, bob] = players
    expect(errorOf(ann.ask({ do: 'sit', table, species: 'wumpus' }))).toBeNull()
    world.run(10)
    for (const { match } of players) {
      expect(match).toMatchObject({ table, phase: 'seating', me: null, result: null, ledger: null })
      expect(match.players).toMatchObject([
        { id: ann.id, species: 'wumpus', alive: true },
        { id: bob.id, species: 'human', alive: true },
      ])
    }
    expect(bob.view.roster).toMatchObject([{ status: 'seated', table }])
  })

  it('has 8 seats, and refuses the loser of a race for the last', () => {
    const { world, players, table } = seat(Array(7).fill('human'))
    const rivals = [world.add(), world.add()]
    world.run(200)
    const posted = rivals.map((rival) => rival.post({ do: 'sit', table }))
    world.run(200)
    const errors = rivals.map((rival, index) => errorOf(rival.replies.get(posted[index])!))
    expect(errors.toSorted()).toEqual([null, 'table-full'])
    expect(players[0].match.players).toHaveLength(8)
    expect(errorOf(players[0].ask({ do: 'bot' }))).toBe('table-full')
    expect(errorOf(world.add().ask({ do: 'sit', table }))).toBe('table-full')
  })

  it('counts down once everyone is ready and there are two', () => {
    const { world, players, table } = seat(['human'])
    const [ann] = players
    ann.ask({ do: 'ready' })
    const bob = world.add()
    bob.ask({ do: 'sit', table })
    world.run(5000)
    expect(ann.match.phase).toBe('seating')
    bob.ask({ do: 'ready' })
    world.run(10)
    expect([ann.match.phase, bob.match.phase, bob.me]).toEqual(['countdown', 'countdown', null])
    expect(errorOf(bob.ask({ do: 'move', room: 1 }))).toBe('not-started')
    world.run(RULES.times.countdown)
    expect([ann.match.phase, bob.match.phase]).toEqual(['playing', 'playing'])
    expect(ann.match.players.map(({ ready }) => ready)).toEqual([false, false])
  })

  it('lets the opener alone start without the unready, who then watch', () => {
    const { world, players } = seat(['human', 'wumpus', 'human'])
    const [ann, bob, cat] = players
    expect(errorOf(ann.ask({ do: 'start' }))).toBe('too-few')
    bob.ask({ do: 'ready' })
    expect(errorOf(bob.ask({ do: 'start' }))).toBe('not-opener')
    expect(errorOf(ann.ask({ do: 'start' }))).toBeNull()
    world.run(4000)
    expect(cat.match).toMatchObject({ phase: 'playing', me: null, seated: false })
    expect(ids(cat.match.players)).toEqual([ann.id, bob.id])
    expect(errorOf(cat.ask({ do: 'rest' }))).toBe('watching')
  })

  it('lets the opener alone add and remove bots', () => {
    const { world, players } = seat(['human', 'wumpus'])
    const [ann, bob] = players
    expect(errorOf(bob.ask({ do: 'bot' }))).toBe('not-opener')
    ann.ask({ do: 'bot', species: 'wumpus', level: 'easy' })
    world.run(10)
    const bot = bob.match.players[2]
    expect(bot).toMatchObject({ species: 'wumpus', bot: 'easy', ready: true })
    expect(errorOf(ann.ask({ do: 'unbot', id: bob.id }))).toBe('no-such-bot')
    ann.ask({ do: 'unbot', id: bot.id })
    world.run(10)
    expect([ids(bob.match.players), ids(bob.view.roster)]).toEqual([[ann.id, bob.id], [ann.id]])
  })

  it('halves every time at the fast pace', () => {
    const { players } = play(['wumpus', 'human'], { pace: 'fast' })
    players[0].ask({ do: 'rest' })
    expect(players[0].me.waitMs).toBe(RULES.times.wumpusAction / 2)
    const { dawnMs, elapsedMs } = players[1].match
    expect(dawnMs! + elapsedMs).toBe(RULES.times.dawn / 2)
  })

  it('closes with a message if the opener leaves before the start', () => {
    const { world, players } = seat(['human', 'wumpus'])
    players[0].ask({ do: 'leave' })
    world.run(10)
    expect(players[1].view.match).toBeNull()
    expect(newsOf(players[1], 'table-closed')[0].message).toMatch(/opener has left/)
  })

  it('refuses a seat once started, but lets a latecomer watch and sit down for the next match', () => {
    const { world, players, table } = play(['human', 'wumpus'])
    const cat = world.add()
    expect(errorOf(cat.ask({ do: 'sit', table }))).toBe('table-started')
    expect(cat.view.match).toBeNull()
    cat.ask({ do: 'watch', table })
    expect(cat.match.phase).toBe('playing')
    untilFinal(world, [...players, cat])
    expect(cat.match.result).toEqual(players[0].match.result)
    cat.ask({ do: 'sit', table })
    for (const player of [...players, cat]) player.ask({ do: 'ready' })
    world.run(4000)
    expect(cat.me.alive).toBe(true)
  })

  it('plays a rematch on one click each, and keeps the score', () => {
    const { world, players } = play(['human', 'wumpus'])
    for (let played = 1; played <= 10; played++) {
      for (const player of players) player.ask({ do: 'autopilot' })
      untilFinal(world, players)
      world.run(1000)
      const wins = players.map(({ finished }) => finished.filter(({ result }) => result === 'won').length)
      for (const { match, finished } of players) {
        expect([match.phase, finished.length]).toEqual(['over', played])
        expect(match.players.map(({ score }) => score)).toEqual(wins)
      }
      for (const player of players) player.ask({ do: 'ready' })
      world.run(10)
    }
  })

  it('outlives an opener who leaves after the start', () => {
    const { world, players, table } = play(['human', 'wumpus', 'human'])
    const [ann, ...others] = players
    ann.quit()
    untilFinal(world, others)
    for (const player of others) player.ask({ do: 'ready' })
    world.run(4000)
    expect(others.map(({ match }) => match)).toMatchObject([
      { table, phase: 'playing', opener: true },
      { table, phase: 'playing', opener: false },
    ])
  })

  it('lets the dead leave for another table, and not the living', () => {
    const { world, players } = play(['human', 'human', 'wumpus', 'wumpus'])
    expect(errorOf(players[1].ask({ do: 'open' }))).toBe('in-a-match')
    for (const wumpus of players.slice(2)) wumpus.ask({ do: 'rest' })
    world.until(() => !players[1].me.alive)
    const table = tableOf(players[1].ask({ do: 'open' }))
    expect(players[1].match).toMatchObject({ table, phase: 'seating' })
    expect(players[1].finished).toMatchObject([{ result: 'lost', cause: 'boredom' }])
  })

  it('refuses what needs a table, and a table that there is not', () => {
    const ann = new World('alone').add()
    expect(errorOf(ann.ask({ do: 'sit', table: 'nonsense' }))).toBe('no-such-table')
    expect(errorOf(ann.ask({ do: 'ready' }))).toBe('not-at-a-table')
    expect(errorOf(ann.ask({ do: 'rest' }))).toBe('not-in-a-match')
  })
})

describe('the start record', () => {
  it('is relayed by anyone to a seat that missed it', () => {
    const { world, players } = seat(['human', 'wumpus', 'human'])
    const [ann, , cat] = players
    world.blocks = (from, to, datagram) => from === ann && to === cat && operationOf(datagram) === 'start'
    for (const player of players) player.ask({ do: 'ready' })
    world.run(RULES.times.countdown + 20)
    expect(cat.match).toMatchObject({ id: ann.match.id, phase: 'playing' })
  })

  it('never quotes a pledge that was offered to an earlier host', () => {
    const { world, players } = play(['human', 'wumpus', 'human'])
    const [ann, bob, cat] = players
    untilFinal(world, players)
    cat.ask({ do: 'ready' })
    world.run(500)
    world.blocks = (_from, to) => to === cat
    ann.ask({ do: 'leave' })
    bob.ask({ do: 'ready' })
    world.run(500)
    expect(bob.match).toMatchObject({ opener: true, phase: 'over' })
    world.blocks = () => false
    world.run(5000)
    expect([bob.me.alive, cat.me.alive, cat.match.phase]).toEqual([true, true, 'playing'])
  })

  it('is answered with an obituary by one who has left in the meantime', () => {
    const { world, players } = seat(['human', 'wumpus'])
    const [ann, bob] = players
    bob.ask({ do: 'ready' })
    world.run(10)
    bob.ask({ do: 'leave' })
    ann.ask({ do: 'ready' })
    world.run(20)
    expect(ann.match.players[1]).toMatchObject({ alive: false, cause: 'left' })
    expect(ann.match.result).toEqual({ winner: ann.id, final: true })
    expect(bob.view.match).toBeNull()
  })
})

describe('Quick play', () => {
  it.each([
    [2, 0],
    [9, 0],
    [17, 0],
    [30, 0],
    [30, 0.3],
  ])('sorts out %i who press it at once, with loss %f', (count, loss) => {
    const world = new World(`class of ${count}`)
    world.weather = { loss, repeats: 0, delay: [1, 30] }
    const pupils = Array.from({ length: count }, () => world.add())
    world.run(1000)
    for (const pupil of pupils) pupil.post({ do: 'quick' })
    world.run(loss ? 10_000 : 4000)
    const tables = new Set(pupils.map(({ match }) => match.table))
    expect(tables.size).toBeLessThanOrEqual(Math.ceil(count / 8) + 1)
    for (const pupil of pupils) pupil.post({ do: 'ready' })
    world.run(loss ? 10_000 : 3500)
    expect(pupils.filter(({ match }) => match.me)).toHaveLength(count)
  })

  it('takes a free seat rather than opening a table', () => {
    const { world, table } = seat(['human'])
    const bob = world.add()
    world.run(200)
    expect(tableOf(bob.ask({ do: 'quick' }))).toBe(table)
  })
})

describe('a match against bots', () => {
  it.each(['human', 'wumpus'] as const)('is played by a lone %s with no network', (species) => {
    const world = new World('practice')
    const ann = world.add('human', { online: false })
    ann.ask({ do: 'practice', species })
    ann.ask({ do: 'autopilot' })
    untilFinal(world, [ann])
    expect(ann.finished).toMatchObject([{ role: SPECIES_TITLES[species], people: 0, bots: 3 }])
    expect(ann.bytesSent).toBe(0)
    ann.ask({ do: 'ready' })
    expect(ann.match).toMatchObject({ phase: 'countdown', autopilot: false })
    ann.ask({ do: 'leave' })
    expect(ann.view.roster).toEqual([])
  })

  it('goes on while the network is switched off and on', () => {
    const world = new World('switch')
    const [ann, bob] = [world.add('wumpus'), world.add()]
    ann.ask({ do: 'practice' })
    world.run(3500)
    const { id } = ann.view
    for (let switches = 0; switches < 2; switches++) {
      ann.goOffline()
      world.run(100)
      expect(bob.view.roster).toEqual([])
      ann.goOnline()
      world.run(200)
      expect(bob.view.roster).toMatchObject([{ id: ann.id, status: 'playing' }])
    }
    expect(ann.view).toMatchObject({ id, match: { phase: 'playing', me: { alive: true } } })
    untilFinal(world, [ann])
    const table = tableOf(bob.ask({ do: 'open' }))
    expect(errorOf(ann.ask({ do: 'sit', table }))).toBeNull()
    expect([ann.view.id, ids(ann.view.roster)]).toEqual([ann.id, [bob.id]])
    expect(ids(bob.match.players)).toEqual([bob.id, ann.id])
  })

  it('can still be joined if it was being set up when the network came back', () => {
    const { world, players } = seat(['human'])
    const [ann] = players
    ann.ask({ do: 'bot' })
    ann.goOffline()
    ann.goOnline()
    expect(errorOf(world.add().ask({ do: 'sit', table: ann.match.table }))).toBeNull()
    expect(ann.match.players.map(({ bot }) => bot)).toEqual([null, 'hard', null])
  })

  it('is finished by the bots of an opener who has left, for the sake of the other people', () => {
    const { world, players } = seat(['human', 'wumpus'])
    const [ann, bob] = players
    ann.ask({ do: 'bot' })
    for (const player of players) player.ask({ do: 'ready' })
    world.run(3500)
    ann.ask({ do: 'leave' })
    world.run(1000)
    expect(bob.match.players.map(({ alive }) => alive)).toEqual([false, true, true])
    untilFinal(world, [bob])
    world.run(100)
    expect(ids(bob.view.roster)).toEqual([ann.id])
  })
})
