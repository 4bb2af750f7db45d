import { MATCH_KINDS } from '@shared/games'
import { readMatchRecord } from '@shared/lan/records/read-record'
import { cardOf } from '@shared/lan/records/search'
import { TIMING } from '@shared/lan/wire/limits'
import { expect, it } from 'vitest'
import { play } from './stage'
import { World, type Machine } from './world'

/** The log, the record as it is read back, and its card. */
function accountsOf(machine: Machine, id: string) {
  const record = readMatchRecord(JSON.stringify(machine.record(id)), MATCH_KINDS).value
  const { outcome, result } = cardOf(record, MATCH_KINDS)
  return {
    outcomes: [machine.finished.findLast((each) => each.id === id).result, record.outcome, outcome],
    result,
  }
}

it.each([0, 10_000])('a death against bots, and a new match %i ms later, is a loss', (wait) => {
  const world = new World('lost')
  const ann = world.add('human', { online: false })
  ann.ask({ do: 'practice' })
  const { id } = ann.match
  world.until(() => ann.match.me?.alive === false, 400_000)
  world.run(wait)
  ann.ask({ do: 'practice' })
  world.run(30_000)
  expect(accountsOf(ann, id).outcomes).toEqual(['lost', 'lost', 'lost'])
})

it.each(['wumpi', 'turf'])('walking out on bots in %s is a loss, whatever the score', (game) => {
  const world = new World('ahead')
  const ann = world.add('wumpus', { online: false })
  ann.ask({ do: 'practice', game })
  ann.ask({ do: 'autopilot' })
  const { id } = ann.match
  world.until(() =>
    game === 'turf' ? ann.match.turf.score.wumpus > ann.match.turf.score.human : ann.match.elapsedMs > 2000,
  )
  ann.ask({ do: 'leave' })
  world.run(30_000)
  expect(accountsOf(ann, id)).toEqual({
    outcomes: ['lost', 'lost', 'lost'],
    result: expect.stringMatching(/^It was left/),
  })
})

it.each(['wumpi', 'turf'])('a walkover in %s is called one everywhere', (game) => {
  const { world, players } = play(['human', 'wumpus'], { game })
  const [ann, bob] = players
  bob.state = 'gone'
  world.run(TIMING.walkover + 100)
  expect(accountsOf(ann, ann.match.id)).toEqual({
    outcomes: ['walkover', 'walkover', 'walkover'],
    result: expect.stringContaining('won by walkover.'),
  })
  expect([ann.match.outcome, ann.match.resultText]).toEqual([
    'walkover',
    expect.stringContaining('by walkover'),
  ])
})

it.each(['wumpi', 'turf'])('%s at a tempo of 8 plays out in an eighth of the time', (game) => {
  const world = new World('tempo')
  world.tempo = 8
  const [ann, bob] = [world.add('human'), world.add('wumpus')]
  bob.ask({ do: 'sit', table: ann.ask({ do: 'open', game }).value.table })
  for (const player of [ann, bob]) for (const wish of ['autopilot', 'ready']) player.ask({ do: wish })
  const began = world.now
  world.until(() => ann.match.result?.final && bob.match.result?.final)
  expect(world.now - began).toBeCloseTo((3000 + ann.match.elapsedMs) / 8, -3)
  expect(ann.finished[0].kills + bob.finished[0].kills).toBeGreaterThan(0)
  expect(ann.match.players.flatMap(({ doubts }) => doubts)).toEqual([])
})
