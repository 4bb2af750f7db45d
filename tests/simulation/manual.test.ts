import { LIMITS } from '@shared/lan/wire/limits'
import { OPERATIONS } from '@shared/lan/wire/messages'
import { readMessage, writePacket, writeRecord } from '@shared/lan/wire/packet'
import { describePacket } from '@shared/lan/wire/trace'
import { Board } from '@shared/games/turf/board'
import { TURF } from '@shared/games/turf/numbers'
import { territoryFor } from '@shared/games/turf/territory'
import { dealBirths } from '@shared/games/wumpi/deal'
import { RULES } from '@shared/games/wumpi/numbers'
import { createPublicKey, verify } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { EXAMPLES } from './examples'
import { World } from './world'
import { MATCH_KINDS } from '@shared/games'

const page = (name: string) =>
  readFileSync(new URL(`../../docs/reference/${name}.md`, import.meta.url), 'utf8')

describe('docs/reference/protocol.md', () => {
  const blocks = [...page('protocol').matchAll(/```hex (\w+)\n([^`]+)```/g)]
  const shown = Object.fromEntries(blocks.map(([, name, hex]) => [name, hex.replace(/\s/g, '')]))

  it.each(Object.entries(EXAMPLES))('shows the very bytes of a %s', (name, packet) => {
    expect(shown[name]).toBe(Buffer.from(packet).toString('hex'))
    const bytes = Buffer.from(shown[name], 'hex')
    const x = bytes.subarray(6, 38).toString('base64url')
    const key = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' })
    expect(verify(null, bytes.subarray(0, -64), key, bytes.subarray(-64))).toBe(true)
    expect(readMessage(bytes)!.operation).toBe(name)
  })

  it('gives the deal of its example, and the code of every operation', () => {
    expect(dealBirths('0123456789abcdef', ['human', 'wumpus'])).toMatchObject([
      { room: 2 },
      { room: 18, energy: 62 },
    ])
    for (const [name, { code }] of Object.entries(OPERATIONS)) {
      expect(page('protocol')).toMatch(new RegExp(`\\| ${code} +\\| \`${name}\``))
    }
  })

  it('gives the districts of a turf war, and the deal of its example', () => {
    for (const { district, rooms, cave } of [2, 6, 8].map(territoryFor)) {
      const [, listed] = new RegExp(`\`\`\`text ${district}\n([^\`]+)`).exec(page('protocol'))
      expect(listed.trim().split(/\s/)).toEqual(rooms.map((room) => `${room}:${cave[room - 1]}`))
    }
    const { fighters, shops } = new Board({
      seed: '0123456789abcdef',
      seconds: 180,
      sides: ['human', 'wumpus'],
    })
    const [ann, bob, ...first] = [...fighters, ...shops].map(({ room }) => room)
    expect(page('protocol').replaceAll('\n', ' ')).toContain(
      `room ${ann} and Bob in ${bob}, and the first four shops in ${first.slice(0, 3).join(', ')} and ${first[3]}.`,
    )
  })

  it('is right that the largest start fits a packet', () => {
    const signer = new World('largest').keys.create()
    const label = '探'.repeat(LIMITS.labelBytes / 3)
    const seats = [...'01234567'].map((digit) => {
      return { id: digit.repeat(16), pledge: 1, species: 'human' as const, bot: null, score: 0, label }
    })
    const record = writeRecord(signer, 'start-record', {
      table: '0'.repeat(20),
      game: 1,
      terms: new Uint8Array(LIMITS.termsBytes),
      tempo: 1,
      number: 0,
      seed: '0'.repeat(16),
      seats,
    })
    const packet = writePacket(signer, 1, { operation: 'start', body: { age: 0, record: record.bytes } })
    expect(packet.length).toBeLessThanOrEqual(LIMITS.packetBytes)
  })
})

it('traces a packet with the record inside it', () => {
  expect(describePacket(EXAMPLES.entry, MATCH_KINDS)).toMatch(/^8a88e3dd7409f195 #31 entry .*"cause":"eaten"/)
})

it('docs/reference/match-rules.md gives the numbers that the game plays by', () => {
  const { human, wumpus, times } = RULES
  const s = (time: number) => `${time / 1000} s`
  for (const fact of [
    `| ${human.born} `,
    `| ${wumpus.bornLeast} to ${wumpus.bornMost} `,
    `costs ${human.moveCost}, then waits ${s(times.humanMove)}`,
    `costs ${human.shotCost} plus ${human.shotCostPerRoom} a room, then waits ${s(times.shot)}`,
    `costs ${wumpus.moveCost}, then waits ${s(times.wumpusAction)}`,
    `gains 1 every ${s(times.restEvery)}, up to ${wumpus.restAbove} above`,
    `| ${s(times.gettingUp)} `,
    `1 every ${s(times.boredomEvery)}, always`,
    `1 every ${s(times.idleEvery)}, after ${s(times.idleAfter)}`,
    `at ${s(times.dawn)}, or ${s(times.dawnAfterHumans)} after`,
    `1 more every ${s(times.dawnEvery)}`,
    `| ${s(times.countdown)} `,
    `| ${s(times.lateView)} late`,
    `| ${TURF.seconds.usual} s, or as the opener chooses from ${TURF.seconds.least} to ${TURF.seconds.most}`,
    `| waits ${s(TURF.times.move)}`,
    `scores ${TURF.points.meal} for each detective`,
    `up to ${TURF.longestShot} rooms, scores ${TURF.points.hit} for the first boss, then waits ${s(TURF.times.shot)}, or ${s(TURF.times.shotInADuel)}`,
    `lasts ${s(TURF.times.lead)}`,
    `${TURF.shops} at a time, and one is replaced every ${s(TURF.times.shop)}`,
    `takes ${s(TURF.times.collect)} and scores ${TURF.points.shop}`,
    `back in ${s(TURF.times.dead)}, ${TURF.returnDistance} alleys from the enemy where that can be, and safe for ${s(TURF.times.safe)}`,
    `on the map for ${s(TURF.times.fade)}`,
  ]) {
    expect(page('match-rules')).toContain(fact)
  }
})
