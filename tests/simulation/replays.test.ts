import { readMatchRecord as readRecord } from '@shared/lan/records/read-record'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { runCommand } from '../support/command'
import { PROJECT, scratchFolder } from '../support/scratch'
import { play, untilFinal } from './stage'
import { World } from './world'
import { whereaboutsAt } from '@shared/chase/records/timeline'
import { MATCH_KINDS } from '@shared/games'
import { talliesOf } from '@shared/games/turf/awards'
import * as turf from '@shared/games/turf/record'
import * as wumpi from '@shared/games/wumpi/record'
import { replayOf } from '../../src-renderer/games/turf/pictures'

const readMatchRecord = (text) => readRecord(text, MATCH_KINDS)

function played(seed, terms) {
  const world = new World(seed)
  const player = world.add('human', { online: false })
  player.ask({ do: 'practice', level: 'hard', ...terms })
  player.ask({ do: 'autopilot', level: 'hard' })
  world.until(() => player.match?.result?.final, 900_000)
  const text = JSON.stringify(player.record())
  const read = readMatchRecord(text)
  expect(read).toMatchObject({ ok: true })
  return { match: player.match, record: read.value, text }
}

test('a turf war of eight stays under 200 KiB, and plays back to its score', () => {
  const { match, record, text } = played('replay', { game: 'turf', aSide: 4 })
  expect([record.length, text.length < 200 * 1024]).toEqual([180_000, true])
  expect(turf.boardAt(record, record.length).score).toEqual(match.turf.score)
  expect(talliesOf(turf.setupOf(record).sides, record.events)).toEqual(match.turf.tallies)
  const deaths = turf.deathsOf(record)
  expect(deaths.length).toBeGreaterThan(10)
  for (const { at, victim, approach: how } of deaths) {
    const { room } = whereaboutsAt(turf.startsOf(record), record.events, at)[victim]
    expect((how.flight.length > 0 ? how.flight : how.way).at(-1)).toBe(room)
  }
  expect(replayOf(record)(60_000, null).people).toHaveLength(8)
  expect(replayOf(record)(60_000, 1).people.map(({ side }) => side)).toEqual(Array(4).fill('wumpus'))
})

test('last one standing stays under 200 KiB, with eight who keep moving for three minutes', () => {
  // Bots would kill each other too soon. Here a detective paces his doorstep, and the bosses roam clear of it.
  const { world, players } = play(['human', ...Array(7).fill('wumpus')])
  const [detective, ...bosses] = players
  const beat = [detective.me.room, detective.me.exits[0]]
  for (let step = 1; detective.match.elapsedMs < 180_000; step++) {
    if (step % 3 === 0) detective.post({ do: 'move', room: beat.find((room) => room !== detective.me.room) })
    for (const boss of bosses) {
      const taken = [...beat, ...(detective.me.alive ? [] : bosses.map(({ me }) => me.room))]
      const free = boss.me.exits.filter((room) => !taken.includes(room))
      boss.post(
        boss.me.energy > 5 && free.length > 0 ? { do: 'move', room: world.dice.pick(free) } : { do: 'rest' },
      )
    }
    world.run(3000)
  }
  untilFinal(world, players)
  const text = JSON.stringify(detective.record())
  const { length, seats, events } = readMatchRecord(text).value
  expect(seats).toHaveLength(8)
  expect(length).toBeGreaterThan(180_000)
  expect(events.length).toBeGreaterThan(400)
  expect(Buffer.byteLength(text)).toBeLessThan(200 * 1024)
})

test.each(['one', 'two', 'three'])('last one standing %s plays back to its end', (seed) => {
  const { match, record } = played(seed, {})
  const end = whereaboutsAt(record.starts, record.events, record.length)
  expect(end.map(({ room, alive }) => [room, alive])).toEqual(
    match.players.map(({ room, alive }) => [room, alive]),
  )
  expect(record.winners.map((seat) => match.players[seat].id)).toEqual([match.result.winner].filter(Boolean))
  for (const { victim, killer } of wumpi.deathsOf(record))
    expect(match.players[killer]?.id).toBe(match.players[victim].killers[0])
})

describe.each(['turf', 'classic'])('the stored sample of a %s match', (game) => {
  const file = join(PROJECT, 'tests', 'fixtures', `${game}-match-v1.json`)
  const sample = () => JSON.parse(readFileSync(file, 'utf8'))
  const refusalOf = (changes) => readMatchRecord(JSON.stringify({ ...sample(), ...changes })).message

  test('is printed, with each death explained and names as text', () => {
    const { status, stdout } = runCommand(['replay', file])
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/(shot|eaten) by \w+.*(came from|came by) \d+[^]*won\./),
    ])
    const hostile = join(scratchFolder(), 'match.json')
    const seats = sample().seats.map((seat) => ({ ...seat, label: '\x1b[2Jclear' }))
    writeFileSync(hostile, JSON.stringify({ ...sample(), seats }))
    expect(runCommand(['replay', hostile]).stdout).toMatch(/^[^\p{Cc}]*\[2Jclear/mu)
    expect(runCommand(['replay', hostile]).stdout).not.toContain('\x1b')
  })

  test('is refused when it contradicts itself', () => {
    const { events, seats, winners } = sample()
    const at = events.findIndex(({ type }) => type === 'died')
    const death = events[at]
    expect(refusalOf({ events: events.toSpliced(at, 0, death) })).toMatch(/one death too many/)
    expect(refusalOf({ events: events.with(at, { ...death, killer: death.seat }) })).toMatch(
      /killer who cannot be/,
    )
    expect(refusalOf({ winners: [...seats.keys()].filter((seat) => !winners.includes(seat)) })).toMatch(
      /winner/,
    )
    const lives = Array(5000).fill([death, { ...death, type: 'returned', room: 1 }])
    expect(refusalOf({ events: lives.flat() })).toMatch(/one death too many/)
    if (game === 'turf')
      expect(refusalOf({ seats: seats.map((seat) => ({ ...seat, species: 'human' })) })).toMatch(/not equal/)
  })

  test('is refused, with the cause, when damaged, newer or too large', () => {
    expect(refusalOf({ events: [{ type: 'moved', seat: 0, at: 1, room: 99 }] })).toMatch(/^Event 1 /)
    expect(refusalOf({ events: sample().events.toReversed() })).toMatch(/out of order/)
    expect(refusalOf({ winners: [7] })).toMatch(/seat/)
    expect(refusalOf({ version: 3 })).toMatch(/newer release/)
    expect(refusalOf({ padding: ' '.repeat(2 ** 21) })).toMatch(/2 MiB/)
    expect(readMatchRecord(readFileSync(file, 'utf8').slice(0, 300)).message).toMatch(/cut short/)
  })
})
