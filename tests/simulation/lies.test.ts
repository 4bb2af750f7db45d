import { shareOf } from '@shared/games/wumpi/attack'
import { distance, ROOMS } from '@shared/games/wumpi/district'
import { RULES } from '@shared/games/wumpi/numbers'
import { energyIn } from '@shared/games/wumpi/vitals'
import { describe, expect, it } from 'vitest'
import { approach, newsOf, operationOf, play, signedBy, tap } from './stage'
import type { Machine } from './world'
import { BARE_ENDING, entryPacket, playPacket, withProgress } from './payloads'
import { CLAIMS } from '@shared/chase/story/facts'

/** Each is told once, in the table's words. */
function doubts(machine: Machine) {
  const held = machine.match.players.flatMap((player) => player.doubts)
  expect(newsOf(machine, 'doubted').map(({ claim }) => claim)).toEqual(held.map((doubt) => CLAIMS[doubt]))
  return held
}

/** The victim's game stops as the boss comes in, so that the test can sign its ending. */
function pounce(world, boss: Machine, victim: Machine, others: Machine[]) {
  const { room } = victim.me
  approach(world, boss, room, { avoiding: others.map(({ me }) => me.room) })
  victim.state = 'gone'
  boss.ask({ do: 'move', room })
}

describe('a false ending', () => {
  function eatenWith(changes: object, cause = 'eaten', attacked = true) {
    const { world, players } = play(['wumpus', 'human', 'wumpus'])
    const [ann, liar, cat] = players
    if (attacked) pounce(world, ann, liar, players)
    const ledger = { born: 100, rested: 0, won: 0, spent: 10, lost: 0, ...changes }
    ledger.lost = energyIn(ledger)
    const killers = cause === 'eaten' ? [0] : []
    const share = shareOf(ledger.lost, killers.length)
    const ending = { ...BARE_ENDING, clock: 2000, cause, killers, blows: killers.map(() => 1), share, ledger }
    liar.state = 'gone'
    world.broadcast(liar, signedBy(liar, entryPacket(liar.signers[0], ann.match, ending)))
    world.run(5000)
    return { ann, cat }
  }

  it.each([
    [{}, []],
    [{ born: 8000 }, ['energy']],
    [{ rested: 500 }, ['energy']],
    [{ won: 150 }, ['energy']],
  ])('with %o gives no more than the deal allows, and the table is told', (changes, expected) => {
    const { ann, cat } = eatenWith(changes)
    expect([ann.match.ledger!.won, cat.match.players[1].share]).toEqual([90, 90])
    for (const player of [ann, cat]) {
      expect([doubts(player), player.match.players[1].doubts]).toEqual([expected, expected])
      expect(player.match.players[1].alive).toBe(false)
    }
  })

  it('that names a killer who never attacked pays him nothing', () => {
    const { ann } = eatenWith({}, 'eaten', false)
    expect([ann.match.ledger!.won, doubts(ann), ann.match.players[1].alive]).toEqual([0, ['death'], false])
    ann.quit()
    expect(ann.finished).toMatchObject([{ kills: 0 }])
  })

  it('of a death that its species cannot die is still a death', () => {
    const { cat } = eatenWith({}, 'hunger')
    expect([doubts(cat), cat.match.players[1].alive]).toEqual([['death'], false])
  })
})

it('an honest killer gets the rest of a share once the ending that bears it out arrives', () => {
  const { world, players } = play(['wumpus', 'wumpus', 'human', 'human'], { pace: 'fast' })
  const [ann, , cat, dan] = players
  const sign = (victim: Machine, cause: string, killer: number, won: number) => {
    const ledger = { born: 100, rested: 0, won, spent: 20, lost: 80 + won }
    const ending = {
      ...BARE_ENDING,
      clock: 1000,
      cause,
      killers: [killer],
      blows: [1],
      share: ledger.lost,
      ledger,
    }
    victim.state = 'gone'
    ann.receive(signedBy(victim, entryPacket(victim.signers[0], ann.match, ending)))
  }
  pounce(world, ann, cat, players)
  sign(cat, 'eaten', 0, 80)
  expect(ann.match.ledger!.won).toBe(80)
  dan.state = 'gone'
  world.run(5000)
  sign(dan, 'shot', 2, 0)
  expect([ann.match.ledger!.won, doubts(ann)]).toEqual([160, []])
})

describe('a false state', () => {
  /** The wumpus says that it has come to the human's room, five alleys away, and eats there. */
  function leap(moves: number) {
    const { world, players } = play(['wumpus', 'human'])
    const [liar, bob] = players
    const sent = tap(world, liar, 'state')
    world.run(16_000)
    const { room } = bob.me
    expect(distance(liar.me.room, room)).toBe(5)
    const leapt = (progress) => ({ ...progress, individual: { ...progress.individual, room, moves } })
    const kill = {
      room,
      energy: liar.me.energy,
      moves,
      attack: 1,
      flight: [],
      victims: [{ seat: 1, room, moves: 0 }],
    }
    liar.state = 'gone'
    bob.receive(signedBy(liar, withProgress(sent.at(-1)!.datagram, leapt)))
    bob.receive(signedBy(liar, playPacket(bob.match, { type: 'kill', ...kill })))
    world.run(500)
    return bob
  }

  it.each([
    [0, 'place'],
    [1, 'place'],
    [5, 'speed'],
  ])('five alleys away after %i moves is not smelt and eats nobody', (moves, doubt) => {
    const bob = leap(moves)
    expect([bob.me.alive, doubts(bob)]).toEqual([true, [doubt]])
    expect(bob.me.senses.filter(({ kind }) => kind === 'wumpus')).toEqual([])
  })

  it('with more energy than anybody has supplied is doubted', () => {
    const { world, players } = play(['wumpus', 'human'])
    const [liar, bob] = players
    const sent = tap(world, liar, 'state')
    world.run(2000)
    const energy = RULES.wumpus.bornMost + RULES.wumpus.restAbove + 1
    const fattened = (progress) => ({ ...progress, individual: { ...progress.individual, energy } })
    liar.state = 'gone'
    bob.receive(signedBy(liar, withProgress(sent.at(-1)!.datagram, fattened)))
    world.run(1500)
    expect(doubts(bob)).toEqual(['energy'])
  })

  it('is not suspected of one who crossed the map while its packets were lost', () => {
    const { world, players } = play(['wumpus', 'human'], { pace: 'fast' })
    const [ann, bob] = players
    world.blocks = (from, _to, datagram) => from === ann && operationOf(datagram) === 'state'
    approach(world, ann, bob.me.room)
    world.blocks = () => false
    world.run(1200)
    expect(ROOMS.filter((room) => distance(room, bob.me.room) === 1)).toContain(ann.me.room)
    expect([doubts(bob), bob.me.senses[0].kind]).toEqual([[], 'wumpus'])
  })
})
