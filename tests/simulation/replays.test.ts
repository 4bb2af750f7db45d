import { readMatchRecord as readRecord } from '@shared/lan/records/read-record'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { runCommand } from '../support/command'
import { PROJECT, scratchFolder } from '../support/scratch'
import { approach, play, untilFinal } from './stage'
import { World } from './world'
import { whereaboutsAt } from '@shared/chase/records/timeline'
import { MATCH_KINDS } from '@shared/games'
import { talliesOf } from '@shared/games/turf/awards'
import * as turf from '@shared/games/turf/record'
import * as wumpi from '@shared/games/wumpi/record'
import { pictureOfMatch, replayOf } from '../../src-renderer/games/turf/pictures'
import { seatName } from '@shared/lan/story/record'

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

test('“as they knew it” is the map that was really shown, between real peers', () => {
  const { world, players } = play(['human', 'wumpus', 'human', 'wumpus'], { game: 'turf' })
  for (const player of players) player.ask({ do: 'autopilot' })
  const [ann] = players
  const shown = []
  for (world.run(700); !ann.match.result; world.run(1370)) if (ann.me.alive) shown.push(ann.match)
  untilFinal(world, players)
  const { value: record } = readMatchRecord(JSON.stringify(ann.record()))
  const replay = replayOf(record)
  // An event that was still in the air is in the record a moment before it was on the screen.
  const moments = shown.filter(({ elapsedMs }) =>
    record.events.every(({ at }) => Math.abs(at - elapsedMs) > 10),
  )
  for (const match of [...moments, ...moments.slice(0, 9).reverse()])
    expect({ ...replay(match.elapsedMs, 0), ways: [] }).toEqual(pictureOfMatch(match))
  expect(moments.filter(({ turf }) => turf.own.suspects.length > 1).length).toBeGreaterThan(10)
})

test.each(['wumpi', 'turf'])(
  'in %s a death is tied to its attack, though the victim’s clock is behind',
  (game) => {
    const world = new World('skew')
    const [boss, detective] = [world.add('wumpus'), world.add('human')]
    detective.ask({ do: 'sit', table: boss.ask({ do: 'open', game }).value.table })
    world.weather = { loss: 0, repeats: 0, delay: [400, 400] }
    for (const player of [detective, boss]) player.ask({ do: 'ready' })
    world.until(() => detective.match.me)
    world.weather = { loss: 0, repeats: 0, delay: [1, 1] }
    const { room } = detective.me
    approach(world, boss, room, { short: 0 })
    untilFinal(world, [boss, detective])
    for (const player of [boss, detective]) {
      const { value: record } = readMatchRecord(JSON.stringify(player.record()))
      const [death] = (game === 'turf' ? turf : wumpi).deathsOf(record)
      const { attack, at } = record.events.find(({ type }) => type === 'died')
      expect([death.killer, death.approach.way.at(-1), record.events[attack].room]).toEqual([0, room, room])
      expect(at).toBeGreaterThanOrEqual(record.events[attack].at)
    }
  },
)

test('a late watcher of last one standing records every move and miss, just as the players do', () => {
  const { world, players, table } = play(['wumpus', 'human'])
  const [boss, detective] = players
  approach(world, boss, detective.me.room)
  const flight = [detective.me.exits.find((exit) => exit !== boss.me.room)]
  detective.ask({ do: 'shoot', path: flight })
  const watcher = world.add()
  watcher.ask({ do: 'watch', table })
  boss.ask({ do: 'move', room: detective.me.room })
  untilFinal(world, [...players, watcher])
  const stepsIn = (machine) => machine.record().events.map(({ at, ...step }) => step)
  expect(stepsIn(watcher)).toEqual(stepsIn(boss))
  expect(
    stepsIn(watcher)
      .map(({ type }) => type)
      .join(),
  ).toBe('moved,moved,moved,moved,fired,moved,died')
})

test('a late watcher shows no place for one who then vanished, until it was heard', () => {
  const { world, players, table } = play(['wumpus', 'wumpus'])
  const [ann, bob] = players
  for (const step of [0, 1]) bob.ask({ do: 'move', room: bob.me.exits[step] })
  world.run(2000)
  const watcher = world.add()
  watcher.ask({ do: 'watch', table })
  world.run(2000)
  const { room } = bob.me
  bob.state = 'gone'
  ann.ask({ do: 'rest' })
  world.until(() => watcher.match.result?.walkover)
  const { starts, events, length } = watcher.record()
  expect([1000, length].map((at) => whereaboutsAt(starts, events, at)[1].room)).toEqual([null, room])
})

test('namesakes are told apart', () => {
  const seats = ['Sam@den', 'sam@lab', 'Kit@den', 'Kit@den', 'Lou@den'].map((label) => ({ label }))
  expect(seats.map((_, seat) => seatName({ seats }, seat))).toEqual([
    'Sam@den',
    'sam@lab',
    'Kit (seat 3)',
    'Kit (seat 4)',
    'Lou',
  ])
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

  test('opens whole from version 1, and is then the stored sample of version 2', () => {
    const { value } = readMatchRecord(readFileSync(file, 'utf8'))
    expect(value).toMatchObject({ ...sample(), version: 2 })
    const stored = readFileSync(file.replace('v1', 'v2'), 'utf8')
    expect([JSON.parse(stored), readMatchRecord(stored).value]).toEqual([value, value])
  })

  test('opens again once exported, though version 1 stamped a death before its attack', () => {
    const { events } = readMatchRecord(JSON.stringify(sample())).value
    const at = events.findIndex(({ type }) => type === 'died')
    const { attack, ...death } = events[at]
    const early = sample()
      .events.toSpliced(at, 1)
      .toSpliced(attack, 0, { ...death, at: events[attack].at })
    const { value } = readMatchRecord(JSON.stringify({ ...sample(), events: early }))
    expect(value.events[attack].attack).toBe(attack + 1)
    expect(readMatchRecord(JSON.stringify(value))).toEqual({ ok: true, value })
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
    expect(refusalOf({ events: lives.flat() })).toMatch(game === 'turf' ? /one death too many/ : /^Event 2 /)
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
