import { MATCH_KINDS } from '@shared/games'
import { MatchNarrator } from '@shared/lan/story/narrator'
import { exitsFrom } from '@shared/games/wumpi/district'
import { describe, expect, it } from 'vitest'
import { peerState } from '../../src-main/terminal/lan/peer-state'
import { wayBetween } from '../support/ways'
import { approach, errorOf, newsOf, operationOf, play } from './stage'
import type { Machine } from './world'

const storyOfDeaths = (machine: Machine) =>
  new MatchNarrator(MATCH_KINDS)
    .tell(newsOf(machine, 'died'), machine.view)
    .map(({ text }) => text)
    .join(' ')

const printed = ({ view }: Machine) => peerState({ view }).match!.me!

/** A boss next door to a detective, and a third player who lives on. */
function standoff() {
  const { world, players } = play(['wumpus', 'human', 'wumpus'])
  const [boss, detective] = players
  approach(world, boss, detective.me.room, { avoiding: players.map(({ me }) => me.room) })
  return { world, players, boss, detective }
}

describe('a death in last one standing', () => {
  it('tells the victim, and nobody else, the way that a boss came', () => {
    const { world, players, boss, detective } = standoff()
    boss.ask({ do: 'move', room: detective.me.room })
    world.run(300)
    const moves = newsOf(boss, 'moved')
    const way = [moves[0].from, ...moves.map(({ room }) => room)].slice(-4)
    expect(way).toHaveLength(4)
    expect(storyOfDeaths(detective)).toContain(
      `He came by ${way[0]}, then ${way[1]}, then ${way[2]}. You were smelt.`,
    )
    expect(printed(detective).killedBy).toEqual([{ killer: boss.id, way, flight: [], giveaway: 'smell' }])
    for (const living of [boss, players[2]]) {
      expect(JSON.stringify([living.view, living.news])).not.toContain('giveaway')
      expect(storyOfDeaths(living)).not.toMatch(/came by|smelt/)
    }
  })

  it('tells a boss that resting gave him away', () => {
    const { world, boss, detective } = standoff()
    boss.ask({ do: 'rest' })
    world.run(50)
    detective.ask({ do: 'shoot', path: [boss.me.room] })
    world.run(300)
    expect(storyOfDeaths(boss)).toContain(`The shot came from ${detective.me.room}. You were resting`)
  })

  it('tells one who was out of smell that the shot was luck', () => {
    const { world, players, boss, detective } = standoff()
    const stranger = players[2]
    const [from, to] = [detective.me.room, stranger.me.room]
    const path = wayBetween(from, to, [boss.me.room])
    expect(errorOf(detective.ask({ do: 'shoot', path }))).toBeNull()
    world.run(300)
    expect(stranger.me.killedBy).toEqual([
      { killer: detective.id, way: [from], flight: path, giveaway: 'guess' },
    ])
    expect(storyOfDeaths(stranger)).toMatch(new RegExp(`came from ${from}, through ${path[0]}.* luck`))
  })

  it('names no door when the move before the attack was not heard', () => {
    const { world, players } = play(['wumpus', 'human'])
    const [boss, detective] = players
    approach(world, boss, detective.me.room, { short: 2 })
    world.blocks = (from, _to, datagram) => from === boss && operationOf(datagram) === 'state'
    approach(world, boss, detective.me.room)
    expect(exitsFrom(detective.me.room)).toContain(boss.me.room)
    boss.ask({ do: 'move', room: detective.me.room })
    world.run(300)
    expect(storyOfDeaths(detective)).toContain('He came by a door that you did not see.')
  })

  it('tells of each of two killers by name', () => {
    const { world, players } = play(['human', 'wumpus', 'wumpus'])
    const [detective, ...bosses] = players
    const { room } = detective.me
    for (const boss of bosses) approach(world, boss, room)
    const doors = bosses.map(({ me }) => me.room)
    for (const boss of bosses) boss.post({ do: 'move', room })
    world.run(300)
    for (const [index, { name }] of bosses.entries())
      expect(storyOfDeaths(detective)).toMatch(new RegExp(`${name}\\S* came by [^.]*\\b${doors[index]}\\.`))
  })
})
