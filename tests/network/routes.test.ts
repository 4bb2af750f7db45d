import { endpointText } from '@shared/lan/network/address'
import { CALL_TRIES } from '@shared/lan/network/calls'
import { filterOf } from '@shared/lan/network/link-report'
import { RateLimit } from '@shared/lan/network/rate-limit'
import { MOST_UNICAST, Routes } from '@shared/lan/network/routes'
import type { Route } from '@shared/lan/network/status'
import { createHash } from 'node:crypto'
import { describe, expect, test } from 'vitest'

const idOf = (host: number) => createHash('sha256').update(String(host)).digest('hex').slice(0, 16)
const at = (host: number) => ({ address: `10.0.${host >> 8}.${host & 255}`, port: 40_000 })
const US = idOf(0)

function hear(routes: Routes, now: number, host: number, route: Route, sequence = now + 1) {
  const arrival = { from: at(host), route }
  const peer = routes.meet(now, idOf(host))
  peer?.hear(now, arrival, 'game', sequence)
  return peer!
}

const reportOf = (hosts: number[]) => {
  const heard = filterOf(hosts.map(idOf), 0)
  return { round: 0, heard, heardByMulticast: heard, introductions: [], ownPort: 0 }
}

describe('routes', () => {
  test('where multicast works, nobody gets unicast and no address is passed on', () => {
    const routes = new Routes()
    const hosts = Array.from({ length: 64 }, (_, host) => host)
    for (const now of [0, 2000]) {
      for (const host of hosts.slice(1)) hear(routes, now, host, 'multicast').read(now, reportOf(hosts), US)
    }
    expect([
      routes.fallbacks(2000).unicast,
      routes.calls(2000),
      routes.writeReport(2000, 0).introductions,
    ]).toEqual([[], [], []])
  })

  test('addresses are passed on only until their owners hear each other', () => {
    const routes = new Routes()
    const [one, other] = [hear(routes, 0, 1, 'unicast'), hear(routes, 0, 2, 'multicast')]
    one.read(0, reportOf([0]), US)
    other.read(0, reportOf([0]), US)
    expect(routes.writeReport(0, 0).introductions).toEqual(
      [1, 2].map((host) => ({ id: idOf(host), ...at(host) })),
    )
    one.read(0, reportOf([0, 2]), US)
    other.read(0, reportOf([0, 1]), US)
    expect(routes.writeReport(0, 0).introductions).toEqual([])
  })

  test('a passed address is tried a few times, and only if it could be a neighbour', () => {
    const routes = new Routes()
    const implausible = [
      '8.8.8.8',
      '127.0.0.1',
      '169.254.1.1',
      '224.0.0.1',
      '255.255.255.255',
      '0.0.0.0',
      '2001:db8::1',
      'fe80::1',
      '::1',
      '::ffff:a00:2',
      'ff02::1',
    ]
    const passed = [
      at(2),
      { ...at(3), port: 53 },
      ...implausible.map((address) => ({ address, port: 40_000 })),
    ]
    const called: string[] = []
    for (let now = 0; now < 60_000; now += 1000) {
      routes.introduce(
        now,
        at(1),
        passed.map((endpoint) => ({ id: idOf(2), ...endpoint })),
      )
      called.push(...routes.calls(now).map(endpointText))
    }
    expect(called).toEqual(Array(CALL_TRIES).fill('10.0.0.2:40000'))
  })

  test('a recording moves no address, and does not pass for working multicast', () => {
    const routes = new Routes()
    const peer = hear(routes, 0, 1, 'unicast', 10)
    peer.hear(10, { from: at(9), route: 'multicast' }, 'game', 9)
    peer.hearAgain(20, { from: at(9), route: 'multicast' }, 10)
    peer.hearAgain(3500, { from: at(1), route: 'multicast' }, 10)
    expect(routes.fallbacks(3500).unicast).toEqual([at(1)])
  })

  test('multicast that lags behind its copies by unicast still counts as working', () => {
    const routes = new Routes()
    hear(routes, 0, 1, 'unicast', 10)
    hear(routes, 1000, 1, 'unicast', 11).hearAgain(1900, { from: at(1), route: 'multicast' }, 10)
    expect(routes.fallbacks(1900).unicast).toEqual([])
  })

  test('peers that do not hear us are called a few at a time, in turn', () => {
    const routes = new Routes()
    for (const now of [0, 2000]) {
      for (const host of [1, 2, 3, 4]) hear(routes, now, host, 'multicast').read(now, reportOf([]), US)
    }
    expect(routes.fallbacks(2000).unicast).toEqual([])
    expect([routes.calls(2000), routes.calls(3000)]).toEqual([[1, 2].map(at), [3, 4].map(at)])
  })

  test('loss is the share of sequence numbers that never came', () => {
    const routes = new Routes()
    for (const sequence of [1, 2, 4, 3, 6, 8, 9, 10]) hear(routes, 0, 1, 'multicast', sequence)
    expect(routes.get(idOf(1))!.loss).toBeCloseTo(0.2)
  })

  test('every other report may be passed over, but only while all is well', () => {
    const routes = new Routes()
    const [well, deaf] = [[0], []].map((heard, host) => {
      const peer = routes.meet(0, idOf(host + 1))!
      peer.hear(0, { from: at(host + 1), route: 'multicast' }, 'reports', 1)
      peer.read(0, reportOf(heard), US)
      return peer
    })
    expect([
      well.hasNothingToReport(2000),
      well.hasNothingToReport(4000),
      deaf.hasNothingToReport(2000),
    ]).toEqual([true, false, false])
  })

  test('a packet that was left unread is not lost', () => {
    const routes = new Routes()
    for (const sequence of [1, 3, 5, 7])
      hear(routes, 0, 1, 'multicast', sequence).passOver(0, { from: at(1), route: 'multicast' }, sequence + 1)
    expect(routes.get(idOf(1))!.loss).toBe(0)
  })

  test('strangers cannot crowd out an old acquaintance', () => {
    const routes = new Routes()
    for (let host = 1; host < 2000; host++) hear(routes, 0, host, 'unicast')
    expect(routes.present(0).length).toBeLessThan(1000)
    expect(routes.fallbacks(0).unicast).toHaveLength(MOST_UNICAST)
    expect(routes.fallbacks(0).unicast[0]).toEqual(at(1))
  })
})

describe('rate limits', () => {
  /** Ten seconds of 10,000 forgeries a second, and how many of a real peer's 10 a second get through them. */
  function flood(
    sourceOf: (count: number) => string,
    forgeriesLookFamiliar: boolean,
    peerIsFamiliar: boolean,
  ) {
    const limit = new RateLimit()
    const offer = (now: number, source: string, familiar: boolean, genuine: boolean) => {
      const budget = limit.admit(now, source, familiar)
      if (budget) limit.charge(now, source, budget, genuine)
      return budget ? 1 : 0
    }
    let [checked, heard] = [0, 0]
    for (let count = 0; count < 100_000; count++) {
      checked += offer(count / 10, sourceOf(count), forgeriesLookFamiliar, false)
      if (count % 1000 === 999) heard += offer(count / 10, 'peer', peerIsFamiliar, true)
    }
    return { checked, heard }
  }

  test.for([
    ['ever new ports', (count: number) => `port ${count}`, false, true],
    ['its own port', () => 'peer', false, true],
    ['other known peers', (count: number) => `port ${count % 10}`, true, true],
    ['a hundred ports, though it is a newcomer', (count: number) => `port ${count % 100}`, false, false],
  ] as const)('a peer loses nothing to a flood from %s', ([, sourceOf, looksFamiliar, known]) => {
    const { checked, heard } = flood(sourceOf, looksFamiliar, known)
    expect(heard).toBe(100)
    expect(checked).toBeLessThan(20_000)
  })

  test('remember a bounded number of sources', () => {
    const limit = new RateLimit()
    const mayCheck = () => limit.admit(0, 'first', true) === 'assured'
    while (mayCheck()) limit.charge(0, 'first', 'assured', true)
    for (let source = 0; source < 10_000; source++) limit.charge(0, String(source), 'assured', true)
    expect(mayCheck()).toBe(true)
  })
})
