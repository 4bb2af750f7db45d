import { LIMITS } from '@shared/lan/wire/limits'
import { readMessage, writePacket } from '@shared/lan/wire/packet'
import { describePacket } from '@shared/lan/wire/trace'
import { expect, it } from 'vitest'
import { operationOf, seat } from './stage'
import { absurd, damaged } from './strangers'
import { MATCH_KINDS } from '@shared/games'

const PACKETS = 100_000
const ROUNDS = 10

/** How many things can be reached from a value, which unlike the heap's size is the same on every run. */
function weigh(root: object) {
  const seen = new Set<unknown>([root])
  let weight = 0
  for (const value of seen) {
    const parts =
      value instanceof Map ? [...value].flat() : value instanceof Set ? [...value] : Object.values(value!)
    weight += parts.length
    for (const part of parts)
      if (typeof part === 'object' && part && !ArrayBuffer.isView(part)) seen.add(part)
  }
  return weight
}

/** A target, its bot and two other players at a table, with a recording of each kind of packet that they send. */
function siege(seed: string, game = 'wumpi') {
  const { world, players } = seat(['human', 'wumpus', 'human'], { seed, pace: 'fast', game })
  const recorded = new Map<string, Uint8Array[]>()
  world.onSend = (_, datagram) => {
    expect(readMessage(datagram), 'what an honest peer sends can be read').not.toBeNull()
    const operation = operationOf(datagram)
    recorded.set(operation, [...(recorded.get(operation) ?? []).slice(-20), datagram])
  }
  world.add().quit()
  players[0].ask({ do: 'bot' })
  const carryOn = () => {
    world.run(500)
    for (const player of players) {
      player.post(player.view.match ? { do: 'ready' } : { do: 'quick', game })
      player.post({ do: 'autopilot' })
    }
  }
  for (let turn = 0; turn < 100; turn++) carryOn()
  const sample = () => world.dice.pick(world.dice.pick([...recorded.values()]))
  return { world, players, carryOn, sample }
}

it('changes nothing for 40,000 damaged packets', () => {
  const { world, players, sample } = siege('damage')
  const [target] = players
  const before = JSON.stringify(target.view)
  const believed = new Set<string>()
  for (let count = 0; count < 0.4 * PACKETS; count++) {
    const packet = damaged(sample(), world.dice)
    believed.add(target.receive(packet).kind)
    if (count % 20 === 0) expect(describePacket(packet, MATCH_KINDS)).not.toMatch(/\p{Cc}/u)
  }
  expect([...believed].sort()).toEqual(['dropped', 'duplicate', 'own'])
  expect(JSON.stringify(target.view)).toBe(before)
})

it('stays standing, and small, under 60,000 well-signed absurd packets', () => {
  const accepted = new Set<string>()
  for (let round = 0; round < ROUNDS; round++) {
    const { world, players, carryOn, sample } = siege(`absurd ${round}`, round < 7 ? 'wumpi' : 'turf')
    const { dice, keys } = world
    const target = players[round % 2]
    const insiders = players.filter((player) => player !== target).map(({ signers }) => signers[0])
    const regulars = Array.from({ length: 5 }, () => keys.create())
    for (let sequence = 10_000; sequence < 10_000 + (0.6 * PACKETS) / ROUNDS; sequence++) {
      const outsider = dice.between(0, 2) === 0
      const signer = outsider ? dice.pick([keys.create(), ...regulars]) : dice.pick(insiders)
      const message = absurd(sample(), sample(), signer, dice)
      // An insider who says goodbye is never heard again, which would end the test early.
      if (message.operation === 'goodbye' && !outsider) message.operation = 'entry' as never
      if (message.operation === 'entry') message.body.record ??= new Uint8Array()
      const verdict = target.receive(writePacket(signer, sequence, message))
      if (verdict.kind === 'accepted') accepted.add(verdict.operation)
      if (sequence % 100 === 0) carryOn()
    }
    expect(target.view.roster.length).toBeLessThanOrEqual(LIMITS.peers + 1)
    expect(weigh(target.hub)).toBeLessThan(100_000)
  }
  expect([...accepted]).toEqual(
    expect.arrayContaining(['hello', 'state', 'play', 'entry', 'start', 'goodbye']),
  )
})

it('stops growing under a flood of new keys, goodbyes and moves', () => {
  const { world, players, sample } = siege('flood')
  const [target, insider] = players
  let sequence = 10_000
  const flood = () => {
    for (let count = 0; count < 5000; count++) {
      const signer = count % 4 === 0 ? insider.signers[0] : world.keys.create()
      const message =
        count % 4 === 1 ? { operation: 'goodbye', body: { record: null } } : readMessage(sample())
      target.receive(writePacket(signer, ++sequence, message as never))
    }
    return weigh(target.hub)
  }
  const full = flood()
  expect(flood()).toBeLessThan(1.2 * full)
})
