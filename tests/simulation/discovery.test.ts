import { LIMITS } from '@shared/lan/wire/limits'
import { idOf, writePacket } from '@shared/lan/wire/packet'
import { describe, expect, it } from 'vitest'
import { newsOf, play, tap } from './stage'
import { IDLE_STATE } from './strangers'
import { World } from './world'

function pair() {
  const world = new World('pair')
  const ann = world.add('human', { name: 'ann' })
  world.run(5000)
  const bob = world.add('wumpus', { name: 'bob' })
  world.run(150)
  return { world, ann, bob }
}

describe('the roster', () => {
  it('shows a newcomer and those already there to each other within 150 ms', () => {
    const { ann, bob } = pair()
    const entry = { status: 'idle', table: null, bot: null, case: null }
    expect(ann.view.roster).toEqual([{ ...entry, id: bob.id, label: 'bob@sim', species: 'wumpus' }])
    expect(bob.view.roster).toEqual([{ ...entry, id: ann.id, label: 'ann@sim', species: 'human' }])
    expect(ann.news).toEqual([{ type: 'joined', label: 'bob@sim' }])
  })

  it('follows a change of name, species or solo case at once', () => {
    const { world, ann, bob } = pair()
    ann.hub.setProfile(world.now, { name: 'Annie', species: 'wumpus' })
    ann.hub.setActivity(world.now, { solo: { code: 'WN-10057-ABCDE' } })
    ann.poll()
    world.run(5)
    const expected = { label: 'Annie@sim', species: 'wumpus', status: 'solo', case: 'WN-10057-ABCDE' }
    expect(bob.view.roster).toMatchObject([expected])
    ann.hub.setActivity(world.now, { solo: { code: `WN-${'0'.repeat(200)}` } })
    ann.poll()
    world.run(5)
    expect(bob.view.roster).toMatchObject([{ status: 'solo', case: null }])
  })

  it('tells apart those with one label, and one who imitates the mark', () => {
    const world = new World('twins')
    const twins = ['sam', 'sam', 'Sam'].map((name) => world.add('human', { name }))
    const watcher = world.add()
    world.run(200)
    const label = `sam@sim #${twins[0].id.slice(0, 4)}`
    watcher.receive(
      writePacket(world.keys.create(), 1, { operation: 'state', body: { ...IDLE_STATE, label } }),
    )
    const labels = watcher.view.roster.map((entry) => entry.label.toLowerCase())
    expect(new Set(labels).size).toBe(4)
    expect(labels).toContain(label)
  })

  it('shows a label as short, plain text', () => {
    const { world, ann } = pair()
    const label = '\u001b[2J\u202Eevil\n@<b>host</b>'
    ann.receive(writePacket(world.keys.create(), 1, { operation: 'state', body: { ...IDLE_STATE, label } }))
    world.add('human', { name: '探'.repeat(200) })
    world.run(10)
    const labels = ann.view.roster.slice(1).map((entry) => entry.label)
    expect(labels).toEqual(['\uFFFD[2J\uFFFDevil\uFFFD@<b>host</b>', `${'探'.repeat(31)}…`])
  })

  it('marks a silent peer after 5 s and drops it after 15', () => {
    const { world, ann, bob } = pair()
    const sent = tap(world, bob, 'state')
    world.until(() => sent.length > 0)
    bob.state = 'gone'
    const statusAfter = (time: number) => (world.run(time), ann.view.roster[0]?.status)
    expect([4990, 20, 9980, 20].map(statusAfter)).toEqual([
      'idle',
      'out-of-contact',
      'out-of-contact',
      undefined,
    ])
    expect(ann.receive(sent[0].datagram).kind).toBe('duplicate')
    expect(ann.view.roster).toEqual([])
  })

  it('takes a goodbye for ever, and the same player back under a new key', () => {
    const { world, ann, bob } = pair()
    const oldId = bob.id
    bob.goOffline()
    world.run(5)
    expect([ann.view.roster, bob.view.roster]).toEqual([[], []])
    expect(newsOf(ann, 'departed')).toHaveLength(1)
    const late = writePacket(bob.signers[0], 9999, { operation: 'state', body: IDLE_STATE })
    expect(ann.receive(late)).toEqual({ kind: 'dropped', reason: 'departed' })
    bob.goOnline()
    world.run(150)
    expect(bob.id).not.toBe(oldId)
    expect(ann.view.roster).toMatchObject([{ id: bob.id }])
    expect(bob.view.roster).toMatchObject([{ id: ann.id }])
  })

  it('keeps the state with the highest sequence number', () => {
    const { world, ann } = pair()
    const signer = world.keys.create()
    const say = (sequence: number, label: string) =>
      ann.receive(writePacket(signer, sequence, { operation: 'state', body: { ...IDLE_STATE, label } }))
    expect([say(7, 'new'), say(6, 'old')]).toMatchObject([{ newest: true }, { newest: false }])
    expect(ann.view.roster[1].label).toBe('new')
  })

  it('lists a peer of another version as needing an update', () => {
    const { world, ann } = pair()
    const signer = world.keys.create()
    const packet = writePacket(signer, 1, { operation: 'state', body: IDLE_STATE }).fill(0xee, 42, 50)
    packet[4] = 1
    expect(ann.receive(packet)).toEqual({ kind: 'dropped', reason: 'bad-signature' })
    packet.set(signer.sign(packet.subarray(0, -64)), packet.length - 64)
    expect(ann.receive(packet)).toEqual({ kind: 'other-version', id: idOf(signer.key), version: 1 })
    expect(ann.view.roster[1].status).toBe('needs-update')
  })

  it('never counts its own sleep as the silence of others', () => {
    const { world, ann, bob } = pair()
    ann.state = 'asleep'
    world.run(60_000)
    ann.state = 'running'
    expect(ann.view.roster).toMatchObject([{ id: bob.id, status: 'idle' }])
  })

  it('hands the transport its own messages, once each', () => {
    const { ann, bob } = pair()
    const packet = bob.hub.transport(Uint8Array.of(1, 2, 3))
    expect(ann.receive(packet)).toEqual({
      kind: 'transport',
      id: bob.id,
      sequence: 1,
      body: Uint8Array.of(1, 2, 3),
    })
    expect([ann.receive(packet).kind, bob.receive(packet).kind]).toEqual(['duplicate', 'own'])
  })

  it('verifies about half of what a crowd says, and misses no change', () => {
    const world = new World('crowd')
    const [ann, bob] = Array.from({ length: 20 }, () => world.add())
    world.run(3000)
    const verdicts = []
    const receive = ann.hub.receive.bind(ann.hub)
    ann.hub.receive = (...heard) => verdicts[verdicts.push(receive(...heard)) - 1]
    world.run(10_000)
    expect(verdicts.filter(({ kind }) => kind === 'unread').length / verdicts.length).toBeCloseTo(0.5, 1)
    for (const name of ['one', 'two']) {
      bob.hub.setProfile(world.now, { name })
      bob.poll()
      world.run(5)
      expect(ann.view.roster.find(({ id }) => id === bob.id)).toMatchObject({
        label: `${name}@sim`,
        status: 'idle',
      })
    }
  })

  it('stops at its limit, and keeps the peers of the match through a flood of new keys', () => {
    const { world, players } = play(['human', 'wumpus'])
    const [ann, bob] = players
    bob.side = 1
    world.run(6000)
    for (let count = 0; count < 3 * LIMITS.peers; count++) {
      const signer = world.keys.create()
      for (const sequence of [1, 2])
        ann.receive(writePacket(signer, sequence, { operation: 'state', body: IDLE_STATE }))
    }
    expect(ann.view.roster).toHaveLength(LIMITS.peers)
    expect(ann.view.roster[0].id).toBe(bob.id)
  })
})

describe('what a peer sends', () => {
  const idleRate = (peers: number) => {
    const world = new World('idle')
    const [first] = Array.from({ length: peers }, () => world.add())
    world.run(10_000)
    return first.bytesSent / 10
  }

  it('stays far under 1 KB/s when idle, however many listen', () => {
    expect(idleRate(2)).toBeLessThan(250)
    expect(idleRate(40)).toBeLessThan(250)
  })

  it('cannot be driven over 1 KB/s by hellos', () => {
    const { world, ann } = pair()
    const before = ann.bytesSent
    const signer = world.keys.create()
    for (let sequence = 1; sequence <= 3000; sequence++) {
      ann.receive(writePacket(signer, sequence, { operation: 'hello', body: IDLE_STATE }))
      world.run(10)
    }
    expect((ann.bytesSent - before) / 30).toBeLessThan(1000)
  })

  it('stays under 3 KB/s at a full table that loses 30% of packets', () => {
    const { world, players } = play([
      'human',
      'wumpus',
      'human',
      'wumpus',
      'human',
      'wumpus',
      'human',
      'wumpus',
    ])
    world.weather = { ...world.weather, loss: 0.3 }
    for (const player of players) player.bytesSent = 0
    for (const player of players) player.ask({ do: 'autopilot' })
    world.run(20_000)
    expect(Math.max(...players.map(({ bytesSent }) => bytesSent)) / 20).toBeLessThan(3000)
  })
})

it('the roster carries a cold case and a closed daily one', () => {
  const world = new World('cold')
  const [ann, bob] = [world.add(), world.add()]
  const announce = (activity) => {
    ann.hub.setActivity(world.now, activity)
    ann.poll()
    world.run(1000)
  }

  const daily = { date: '2026-03-01', seconds: 250, proved: 5, hinted: 1, guessed: 0 }
  announce({ solo: { code: 'WN-1', grade: 3 }, daily })
  expect(bob.view.roster[0]).toMatchObject({ status: 'solo', coldCase: { grade: 3 }, daily })
  announce({ solo: null, daily: null })
  expect(Object.keys(bob.view.roster[0])).not.toContain('daily')
})
