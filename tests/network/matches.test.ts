import { readMatchRecord } from '@shared/lan/records/read-record'
import { distance } from '@shared/games/wumpi/district'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { expectLedgersToBalance } from './ledger'
import { wayBetween } from '../support/ways'
import { agree, agreeFinally, closeIn, fateOf, me, must, startMatch, walk } from './matches'
import { allMeet, freePort, onLoopback, startPeer, startSession, until, type SessionPeer } from './peers'
import { setTempo } from '../support/tempo'
import { MATCH_KINDS } from '@shared/games'

beforeAll(() => setTempo(2))
afterAll(() => setTempo(1))

async function sessions(cleanup, names: string[]) {
  const port = await freePort()
  const players = await Promise.all(names.map((name) => startSession(cleanup, name, { port })))
  await allMeet(players)
  return players
}

const canFire = (...humans: SessionPeer[]) =>
  until(
    () =>
      humans.every(({ session }) => {
        const { waitMs, senses } = session.state().view.match!.me!
        return waitMs === 0 && senses.some(({ kind }) => kind === 'human' || kind === 'wumpus')
      }),
    'the humans can fire',
  )

describe.concurrent('matches on real sockets', () => {
  test('a wumpus eats a human, in front of a watcher', async ({ onTestFinished }) => {
    const args = onLoopback(await freePort())
    const peers = await Promise.all([1, 2, 3].map(() => startPeer(onTestFinished, args)))
    const [wumpus, human, watcher] = peers
    await allMeet(peers)
    await startMatch([wumpus, human], ['wumpus', 'human'])
    await must(watcher, { do: 'watch', table: human.state.match!.table })
    expect(await human.ask({ do: 'rest' })).toMatchObject({ ok: false, message: expect.any(String) })

    expect(await watcher.ask({ do: 'record' })).toMatchObject({ ok: false, error: 'no-record' })

    await walk(wumpus, me(human).room)
    await agreeFinally(peers)
    for (const peer of peers) {
      const { record } = await peer.ask({ do: 'record' })
      expect(readMatchRecord(JSON.stringify(record), MATCH_KINDS).value).toMatchObject({
        game: 'classic',
        winners: [0],
      })
      expect(record.events).toContainEqual(expect.objectContaining({ type: 'died', seat: 1, killer: 0 }))
    }
    expect(watcher.state.match).toMatchObject({
      phase: 'over',
      me: null,
      result: { winner: wumpus.state.id },
    })
    expect(fateOf(human, watcher)).toMatchObject({ alive: false, cause: 'eaten', killers: [wumpus.state.id] })
    expect(me(human)).toMatchObject({ alive: false, energy: 0 })
    expect(wumpus.state.match!.ledger!.won).toBeGreaterThan(0)
    expectLedgersToBalance([wumpus, human])
    // No clock runs in the state, so no event repeats the one before it.
    const lines = human.states.map((state) => JSON.stringify(state))
    expect(lines.filter((line, index) => line === lines[index - 1])).toEqual([])
  })

  test('two humans shoot one wumpus together, and get equal shares', async ({ onTestFinished }) => {
    const players = await sessions(onTestFinished, ['Sam', 'Kit', 'Boss'])
    const [sam, kit, boss] = players
    await startMatch(players, ['human', 'human', 'wumpus'])
    await closeIn(sam, kit, 2)
    const rooms = [me(sam).room, me(kit).room]
    const [between] = wayBetween(rooms[0], rooms[1])
    await walk(boss, between, rooms)
    await canFire(sam, kit)
    await Promise.all([sam, kit].map((human) => must(human, { do: 'shoot', path: [between] })))

    await until(() => !me(boss).alive && agree(players), 'all have the obituary')
    expect(fateOf(boss).killers.toSorted()).toEqual([sam.state.id, kit.state.id].sort())
    const half = Math.floor(boss.state.match!.ledger!.lost / 2)
    expect(half).toBeGreaterThan(0)
    expect([sam, kit].map(({ state }) => state.match!.ledger!.won)).toEqual([half, half])
    await kit.session.close()
    await agreeFinally([sam, boss])
    expect(sam.state.match!.result!.winner).toBe(sam.state.id)
    expect(fateOf(kit, sam).cause).toBe('left')
    expectLedgersToBalance([sam, boss])
  })

  test('two who kill each other draw, and neither takes a share', async ({ onTestFinished }) => {
    const players = await sessions(onTestFinished, ['Sam', 'Kit', 'Lou'])
    await startMatch(players, ['human', 'human', 'human'])
    // Of three who start at least three rooms apart, some two are exactly that.
    const pair = players
      .map((one, seat) => [one, players[(seat + 1) % 3]])
      .find(([one, other]) => distance(me(one).room, me(other).room) === 3)!
    const [one, other] = pair
    await players.find((player) => !pair.includes(player))!.session.close()
    await closeIn(one, other, 1)
    await canFire(one, other)
    await Promise.all([
      must(one, { do: 'shoot', path: [me(other).room] }),
      must(other, { do: 'shoot', path: [me(one).room] }),
    ])

    await agreeFinally(pair)
    expect(one.state.match!.result).toEqual({ winner: null, final: true })
    expect(fateOf(one, other)).toMatchObject({ cause: 'shot', killers: [other.state.id] })
    expect(fateOf(other, one)).toMatchObject({ cause: 'shot', killers: [one.state.id] })
    expect(pair.map(({ state }) => state.match!.ledger!.won)).toEqual([0, 0])
    expectLedgersToBalance(pair)
  })
})
