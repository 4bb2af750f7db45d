import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { expectLedgersToBalance } from './ledger'
import { agree, agreeFinally, fateOf, me, must, startMatch, walk } from './matches'
import {
  cutOff,
  DROP_BROADCAST,
  DROP_MULTICAST,
  dropShare,
  lacksNamespaces,
  startMachine,
  startNetwork,
} from './namespaces'
import { allMeet, causes, diagnostics, routes, sees, until, type CommandPeer } from './peers'

const AGREEMENT_MS = 3000

/** The first peer, a wumpus, eats the others. */
async function playToTheEnd(peers: CommandPeer[], pace?: 'normal') {
  const [wumpus, ...humans] = peers
  await startMatch(peers, ['wumpus', ...humans.map(() => 'human' as const)], pace)
  for (const human of humans) {
    await walk(wumpus, me(human).room)
    await until(() => !me(human).alive, 'the human dies')
  }
}

describe.skipIf(lacksNamespaces()).concurrent('between network namespaces', () => {
  test('a peer stopped for 30 s dies on waking, and the other joins the group again', async ({
    onTestFinished,
  }) => {
    const lan = await startNetwork(onTestFinished)
    const peers = await Promise.all([1, 2].map((host) => lan.addPeer(host)))
    const [stayer, sleeper] = peers
    await startMatch(peers, ['wumpus', 'human'])
    sleeper.child.kill('SIGSTOP')
    await sleep(20_000)
    await lan.setRules('iifname port1 ip protocol igmp counter')
    await sleep(10_000)
    await until(() => lan.counted(), 'the group is joined again after the long silence', 5000)
    expect(stayer.state.match!.result).toEqual({ winner: stayer.state.id, final: false, walkover: true })
    expect(stayer.state.roster).toEqual([])

    sleeper.child.kill('SIGCONT')
    await agreeFinally(peers, AGREEMENT_MS)
    expect(sleeper.state.match!.result!.winner).toBe(stayer.state.id)
    await allMeet(peers, AGREEMENT_MS)
    expectLedgersToBalance(peers)
  })

  test.for([
    ['multicast', []],
    ['only typed addresses', [DROP_MULTICAST, DROP_BROADCAST]],
  ] as const)('a long partition heals, on a network with %s', async ([, rules], { onTestFinished }) => {
    const lan = await startNetwork(onTestFinished)
    await lan.setRules(...rules)
    const typed = rules.length > 0 ? ['--connect', lan.addressOf(1)] : []
    const peers = await Promise.all([lan.addPeer(1), lan.addPeer(2, ...typed), lan.addPeer(3, ...typed)])
    const [wumpus, eaten, apart] = peers
    await allMeet(peers)
    await startMatch(peers, ['wumpus', 'human', 'human'], 'normal')
    await lan.setRules(...cutOff(3), ...rules)
    await walk(wumpus, me(eaten).room, [me(apart).room])
    await until(() => peers.every(({ state }) => state.match!.result), 'each side counts the other out')
    expect(peers.map(({ state }) => state.match!.result!.final)).toEqual([false, false, false])
    expect(agree(peers)).toBe(false)

    await lan.setRules(...rules)
    await until(() => agree(peers), 'all agree', AGREEMENT_MS)
    // On a slow machine the cut may have lasted long enough for a walkover, which is then given up.
    if (fateOf(apart).cause !== 'left') expect(apart.state.match!.result).toBeNull()
    expect(fateOf(eaten, apart)).toMatchObject({ cause: 'eaten', killers: [wumpus.state.id] })
    await allMeet(peers, AGREEMENT_MS)
  })

  test('a killed game gives a walkover, and its player is listed once on coming back', async ({
    onTestFinished,
  }) => {
    const lan = await startNetwork(onTestFinished)
    const machine = await lan.addMachine(2)
    const [stayer, killed] = await Promise.all([lan.addPeer(1), machine.startPeer('--name', 'Kit')])
    await startMatch([stayer, killed], ['wumpus', 'human'])
    killed.child.kill('SIGKILL')
    await until(() => stayer.state.match!.result?.walkover, 'the result is settled', 30_000)
    expect(stayer.state.match!.result).toEqual({ winner: stayer.state.id, final: false, walkover: true })

    const back = await machine.startPeer('--name', 'Kit')
    await allMeet([stayer, back])
    await must(back, { do: 'sit', table: stayer.state.match!.table })
    await until(() => fateOf(back, stayer), 'the seat is given')
    expect(stayer.state.match!.players).toMatchObject([{ score: 1 }, { label: back.state.label, score: 0 }])
  })

  test('a cut in one direction stops both clocks, is told, and mends', async ({ onTestFinished }) => {
    const lan = await startNetwork(onTestFinished)
    const peers = await Promise.all([1, 2].map((host) => lan.addPeer(host)))
    const [hearing, deaf] = peers
    await startMatch(peers, ['wumpus', 'human'], 'normal')
    await lan.setRules(cutOff(2)[1])
    await until(() => fateOf(deaf, hearing).oneWay, 'the one who hears is told')
    await until(() => peers.every(({ state }) => state.match!.result?.final === false), 'both clocks stop')
    await lan.setRules()
    await until(() => peers.every(({ state }) => state.match!.phase === 'playing'), 'play goes on')
    expect(hearing.stderr).toMatch(/host2@.* is heard, but does not hear/)
  })

  test('a turf war at 20% loss ends with one score everywhere', async ({ onTestFinished }) => {
    const lan = await startNetwork(onTestFinished)
    await lan.setRules(dropShare(20))
    const peers = await Promise.all([1, 2, 3].map((host) => lan.addPeer(host)))
    await startMatch(peers, ['human', 'wumpus', 'wumpus'], 'normal', { game: 'turf', seconds: 30 })
    await Promise.all(peers.map((peer) => must(peer, { do: 'autopilot' })))
    await until(
      () => peers.every(({ state }) => state.match!.result?.final),
      'all hold a final result',
      60_000,
    )
    const [first, ...others] = peers.map(({ state: { match } }) => [match!.score!, match!.result] as const)
    expect(others).toEqual([first, first])
    expect(first[0].human + first[0].wumpus).toBeGreaterThan(0)
    expect(peers.map(({ stderr }) => stderr)).toEqual(['', '', ''])
  })

  test('a match is played at 30% loss, and the loss is reported', async ({ onTestFinished }) => {
    const lan = await startNetwork(onTestFinished)
    await lan.setRules(dropShare(30))
    const peers = await Promise.all([1, 2, 3].map((host) => lan.addPeer(host)))
    await allMeet(peers)
    await playToTheEnd(peers, 'normal')
    await until(async () => (await causes(peers[1])).includes('lossy'), 'the loss is noticed')

    await lan.setRules()
    await agreeFinally(peers, AGREEMENT_MS)
    expect(peers.slice(1).map((human) => fateOf(human).cause)).toEqual(['eaten', 'eaten'])
    expectLedgersToBalance(peers)
  })

  test('with multicast dropped, peers meet by broadcast and play by unicast', async ({ onTestFinished }) => {
    const lan = await startNetwork(onTestFinished)
    const countUnicast = 'meta pkttype other ip protocol udp counter'
    await lan.setRules(DROP_MULTICAST, countUnicast)
    const peers = await Promise.all([1, 2].map((host) => lan.addPeer(host)))
    await allMeet(peers, AGREEMENT_MS)
    await playToTheEnd(peers)
    await agreeFinally(peers, AGREEMENT_MS)
    expect(await routes(peers[0])).not.toContain('multicast')
    expectLedgersToBalance(peers)

    // Once multicast works, the copies stop.
    expect(await lan.counted()).toBeGreaterThan(0)
    await until(
      async () => {
        await lan.setRules(countUnicast)
        await sleep(2000)
        return (await lan.counted()) === 0
      },
      'unicast stops',
      500,
    )
  })

  test('with broadcast dropped too, one typed address joins three peers', async ({ onTestFinished }) => {
    const lan = await startNetwork(onTestFinished)
    await lan.setRules(DROP_MULTICAST, DROP_BROADCAST)
    const [known, second] = await Promise.all([lan.addPeer(1), lan.addPeer(2)])
    const third = await lan.addPeer(3, '--connect', known.state.network.addresses[0])
    await allMeet([known, third], AGREEMENT_MS)
    expect(second.state.roster).toEqual([])
    expect(await causes(second)).toEqual(['nobody'])
    await must(second, { do: 'connect', address: ' 10.0.0.1 ' })
    await allMeet([known, second, third], AGREEMENT_MS)

    // The one whose address was typed is nobody special.
    known.child.stdin.end()
    await playToTheEnd([second, third])
    await agreeFinally([second, third], AGREEMENT_MS)
    expect(await routes(second)).toEqual(['unicast'])
  })

  test('multicast and broadcast fail in the middle of a match', async ({ onTestFinished }) => {
    const lan = await startNetwork(onTestFinished)
    const peers = await Promise.all([1, 2].map((host) => lan.addPeer(host)))
    await startMatch(peers, ['wumpus', 'human'])
    await lan.setRules(DROP_MULTICAST, DROP_BROADCAST)
    await walk(peers[0], me(peers[1]).room)
    await agreeFinally(peers, AGREEMENT_MS)
    expect(fateOf(peers[1]).cause).toBe('eaten')
  })

  test.for([
    ['multicast', []],
    ['only typed addresses', [DROP_MULTICAST, DROP_BROADCAST]],
  ] as const)('an address changes mid-match, on a network with %s', async ([, rules], { onTestFinished }) => {
    const lan = await startNetwork(onTestFinished)
    await lan.setRules(...rules)
    const roamer = await lan.addMachine(1)
    const peers = await Promise.all([roamer.startPeer(), lan.addPeer(2, '--connect', lan.addressOf(1))])
    const [wumpus, human] = peers
    await startMatch(peers, ['wumpus', 'human'])
    await must(wumpus, { do: 'rest' })
    await roamer.run('ip address flush dev eth0; ip address add 10.0.0.77/24 dev eth0')
    const heardThere = async () => (await diagnostics(human)).peers[0]?.address.startsWith('10.0.0.77:')
    await until(heardThere, 'the new address is heard', AGREEMENT_MS)
    await walk(wumpus, me(human).room)
    await agreeFinally(peers, AGREEMENT_MS)
    expect(fateOf(human).cause).toBe('eaten')
    expect(wumpus.state.network.addresses).toEqual(['10.0.0.77'])
  })

  test('a host with two adapters meets peers on both, unless it is confined to one', async ({
    onTestFinished,
  }) => {
    const [wired, wireless] = await Promise.all([0, 1].map((number) => startNetwork(onTestFinished, number)))
    const machine = await wired.addMachine(1)
    await wireless.plugIn(machine, 1)
    const [both, confined, left, right] = await Promise.all([
      machine.startPeer(),
      machine.startPeer('--interface', wired.addressOf(1)),
      wired.addPeer(2),
      wireless.addPeer(2),
    ])
    await Promise.all([allMeet([both, confined, left], AGREEMENT_MS), allMeet([both, right], AGREEMENT_MS)])
    expect(await confined.ask({ do: 'connect', address: wireless.addressOf(2) })).toMatchObject({
      error: 'out-of-reach',
    })
    await until(
      async () => (await diagnostics(both)).peers.every(({ hearsUs }) => hearsUs),
      'reports are exchanged',
    )
    const { adapters } = await diagnostics(both)
    expect(adapters.map(({ name, joined, sent, heard }) => [name, joined, sent > 0, heard > 0])).toEqual([
      ['eth0', true, true, true],
      ['eth1', true, true, true],
    ])
    expect(both.state.roster).toHaveLength(3)
    expect([sees(confined, right), sees(right, confined)]).toEqual([false, false])
  })

  test('copies meet with no network, and notice a cable within 5 s', async ({ onTestFinished }) => {
    const lan = await startNetwork(onTestFinished)
    const machine = await startMachine(onTestFinished)
    const [one, other, far] = await Promise.all([machine.startPeer(), machine.startPeer(), lan.addPeer(2)])
    await allMeet([one, other], AGREEMENT_MS)
    expect(one.state.network.state).toBe('loopback')
    expect(await causes(one)).toEqual(['no-network'])

    await lan.plugIn(machine, 1)
    await allMeet([one, other, far], 5000)
    await until(() => one.state.network.state === 'listening', 'the status follows')
    await machine.run('ip link set eth0 down')
    await until(() => one.state.network.state === 'loopback', 'the pulled cable is noticed', 5000)
  })

  test('more adapters than one socket may join are all joined, and a refusal is noted', async ({
    onTestFinished,
  }) => {
    const lan = await startNetwork(onTestFinished)
    const machine = await startMachine(onTestFinished)
    await machine.run(`for n in $(seq 11); do
      ip link add name a$n up type veth peer name b$n; ip link set b$n up
      ip address add 172.16.$n.1/24 dev a$n; ip address add 172.17.$n.1/24 dev b$n
    done`)
    await lan.plugIn(machine, 1)
    const [crowded, far] = await Promise.all([machine.startPeer(), lan.addPeer(2)])
    await allMeet([crowded, far])
    const joined = async (peer) =>
      (await diagnostics(peer)).adapters.filter((adapter) => adapter.joined).length
    await until(async () => (await joined(crowded)) === 23, 'every adapter is joined')
    crowded.child.stdin.end()

    await machine.run('echo 3 > /proc/sys/net/ipv4/igmp_max_memberships')
    const refused = await machine.startPeer()
    await allMeet([refused, far])
    expect(await joined(refused)).toBe(6)
    expect((await diagnostics(refused)).report).toContain('cannot join the group: ENOBUFS')
  })

  test('packets that go one way are told from nobody being there', async ({ onTestFinished }) => {
    const lan = await startNetwork(onTestFinished)
    await lan.setRules('oifname port2 ip protocol udp drop')
    const deafMachine = await lan.addMachine(2)
    const [hearing, deaf] = await Promise.all([lan.addPeer(1), deafMachine.startPeer()])
    await until(async () => (await causes(hearing)).includes('one-way'), 'the fault is named')
    expect(await causes(deaf)).toEqual(['nobody'])
    // Another copy on the deaf machine is no sign that all is well.
    const copy = await deafMachine.startPeer()
    await allMeet([deaf, copy])
    expect(await causes(copy)).toEqual(['nobody'])
    copy.child.stdin.end()

    // Where only multicast goes one way, unicast makes up for it.
    await lan.setRules(`oifname port2 ${DROP_MULTICAST}`, `oifname port2 ${DROP_BROADCAST}`)
    await allMeet([hearing, deaf], AGREEMENT_MS)
    await until(async () => (await causes(hearing)).includes('fine'), 'the fault is cleared')
  })

  test('with --interface 127.0.0.1 nothing leaves the machine', async ({ onTestFinished }) => {
    const lan = await startNetwork(onTestFinished)
    await lan.setRules('iifname port1 ether type ip counter')
    const machine = await lan.addMachine(1)
    await machine.run('ip route add default via 10.0.0.2')
    const [inside, caller] = await Promise.all([
      machine.startPeer('--interface', '127.0.0.1', '--connect', '10.0.0.2', '--connect', 'elsewhere.test'),
      lan.addPeer(2, '--connect', '10.0.0.1'),
    ])
    await until(async () => (await diagnostics(caller)).adapters[0].sent > 15, 'the caller has tried')
    expect(inside.stderr).toContain('10.0.0.2 is not called')
    expect(await causes(caller)).toEqual(['unanswered', 'nobody'])
    expect([inside.state.roster, caller.state.roster]).toEqual([[], []])
    expect(await lan.counted()).toBe(0)

    await allMeet([await machine.startPeer(), caller])
    expect(await lan.counted()).toBeGreaterThan(0)
  })
})
