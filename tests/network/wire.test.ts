import { addressFrom, DEFAULT_GROUP, ipv6GroupOf } from '@shared/lan/network/address'
import {
  decodeLinkReport,
  encodeLinkReport,
  filterOf,
  mayHold,
  MOST_INTRODUCTIONS,
  ROUNDS,
} from '@shared/lan/network/link-report'
import { ROUTES } from '@shared/lan/network/status'
import { parseTypedAddress } from '@shared/lan/network/typed-address'
import { LIMITS } from '@shared/lan/wire/limits'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { sleepAwareClock } from '../../src-main/lan/clock'
import { Envelopes, keyFrom } from '../../src-main/lan/envelope'

const ids = fc.uint8Array({ minLength: 8, maxLength: 8 }).map((bytes) => Buffer.from(bytes).toString('hex'))
const rounds = fc.nat(ROUNDS - 1)

describe('typed addresses', () => {
  test.for([
    [' 192.168.1.20 ', '192.168.1.20', null],
    ['192.168.1.20 : 2000', '192.168.1.20', 2000],
    ['192.168.1.20 2000', '192.168.1.20', 2000],
    ['Grinch.local:1', 'grinch.local', 1],
    ['localhost', '127.0.0.1', null],
    ['::1', '127.0.0.1', null],
    ['192.168.1.20/24', '192.168.1.20', null],
    ['FD00:0:0::0020', 'fd00::20', null],
    ['fd00::20 2000', 'fd00::20', 2000],
    ['[fd00::20]', 'fd00::20', null],
    [' [ fd00::20 ] : 2000', 'fd00::20', 2000],
    ['[fe80::1%br_lan]:2000', 'fe80::1', 2000],
    ['fe80::1/64', 'fe80::1', null],
    ['::ffff:192.168.1.20', '192.168.1.20', null],
  ])('"%s" is read', ([typed, host, port]) => {
    expect(parseTypedAddress(typed as string)).toEqual({ ok: true, value: { host, port } })
  })

  test.for([
    '',
    '192.168.1',
    '192.168.1.256',
    '192.168.01.2',
    '239.255.19.72',
    '0.0.0.0',
    '255.255.255.255',
    '::',
    'ff02::1',
    'fd00::1::2',
    '[fd00::20',
    '[fd00::20]:x',
    'a:0',
    'a:65536',
    'a:b',
  ])('"%s" is refused', (typed) =>
    expect(parseTypedAddress(typed)).toMatchObject({ ok: false, error: 'bad-address' }),
  )
})

describe('link reports', () => {
  test('come back as they were written, and their filters never miss a member', () => {
    const listOf = (address) =>
      fc.array(fc.record({ id: ids, address, port: fc.nat(65535) }), { maxLength: MOST_INTRODUCTIONS / 2 })
    const ipv6 = fc.uint8Array({ minLength: 16, maxLength: 16 }).map(addressFrom)
    const introductions = fc.tuple(listOf(fc.ipV4()), listOf(ipv6)).map((lists) => lists.flat())
    const others = fc.record({
      wantsIpv6: fc.boolean(),
      ownPort: fc.nat(65535),
      heardOnlyByBroadcast: fc.option(fc.uint8Array({ minLength: 32, maxLength: 32 })),
    })
    fc.assert(
      fc.property(fc.array(ids), rounds, introductions, others, (heard, round, introductions, others) => {
        const report = {
          round,
          heard: filterOf(heard, round),
          heardByMulticast: filterOf([], round),
          introductions,
          ...others,
        }
        const body = encodeLinkReport(report)
        expect(decodeLinkReport(body)).toEqual(report)
        expect(decodeLinkReport(body.subarray(0, -1))).toBeNull()
        for (const id of heard) {
          expect([report.heard, report.heardByMulticast].map((filter) => mayHold(filter, round, id))).toEqual(
            [true, false],
          )
        }
      }),
    )
  })

  test('fit a packet at their longest', () => {
    const heard = filterOf([], 0)
    const introductions = Array(MOST_INTRODUCTIONS).fill({
      id: '07'.repeat(8),
      address: 'fd00::1',
      port: 1024,
    })
    const filters = { heard, heardByMulticast: heard, heardOnlyByBroadcast: heard }
    const longest = encodeLinkReport({ round: 0, ...filters, wantsIpv6: true, ownPort: 1, introductions })
    expect(longest.length).toBeLessThanOrEqual(LIMITS.transportBytes)
  })
})

test('the IPv6 group never changes', () => expect(ipv6GroupOf(DEFAULT_GROUP)).toBe('ff12::efff:1348'))

describe('envelopes', async () => {
  const key = await keyFrom('swordfish')
  const packets = fc.uint8Array({ minLength: 106, maxLength: LIMITS.packetBytes })

  test('the key of a passphrase never changes', () => {
    expect(key!.toString('hex')).toBe('0a0b3e7d91377c666e290d2b2d9b208d7ee0e0908d1c9094642dbc5d20458f0b')
  })

  test('carry the longest packet in under 1,200 bytes', () => {
    expect(
      new Envelopes(DEFAULT_GROUP, key).wrap(new Uint8Array(LIMITS.packetBytes), 'unicast').length,
    ).toBeLessThan(1200)
  })

  test('give back the packet and its route', () => {
    const groups = fc.constantFrom(DEFAULT_GROUP, '239.1.2.3')
    fc.assert(
      fc.property(
        packets,
        fc.constantFrom(...ROUTES),
        groups,
        fc.constantFrom(key, null),
        (packet, route, group, key) => {
          const envelopes = new Envelopes(group, key)
          const datagram = Buffer.from(envelopes.wrap(packet, route))
          expect(envelopes.unwrap(datagram)).toEqual({ packet: Buffer.from(packet), route, readable: true })
        },
      ),
    )
  })

  test('that are sealed give nothing to obey once a bit is flipped', () => {
    const envelopes = new Envelopes(DEFAULT_GROUP, key)
    fc.assert(
      fc.property(packets, fc.oneof(fc.nat(71), fc.nat()), (packet, bit) => {
        const datagram = Buffer.from(envelopes.wrap(packet, 'unicast'))
        datagram[(bit >>> 3) % datagram.length] ^= 1 << (bit % 8)
        expect(envelopes.unwrap(datagram)).not.toHaveProperty('readable', true)
      }),
    )
  })
})

test('the clock counts sleep, but not a change of the date', () => {
  const time = { steady: 0, wall: 1e12, sinceBoot: 5000 }
  const clock = sleepAwareClock({
    steady: () => time.steady,
    wall: () => time.wall,
    sinceBoot: () => time.sinceBoot,
  })
  const after = (steady: number, wall: number, sinceBoot: number) => {
    time.steady += steady
    time.wall += wall
    time.sinceBoot += sinceBoot
    return clock()
  }
  expect(after(1000, 3_600_000, 1000)).toBe(1000)
  expect(after(1000, 61_000, 61_000)).toBe(62_000)
  expect(after(1000, -3_600_000, 1000)).toBe(63_000)
})
