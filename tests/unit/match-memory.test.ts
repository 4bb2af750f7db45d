import { MatchNarrator } from '@shared/lan/story/narrator'
import { SPECIES } from '@shared/lan/terms'
import { expect, test } from 'vitest'
import { lanesOf } from '../../src-renderer/games/wumpi/lanes'
import { MATCH_KINDS } from '@shared/games'
import { beatsOf } from '../../src-renderer/games/wumpi/motion'
import { World } from '../simulation/world'
import { lanView } from '../support/lan-views'

test.each(SPECIES)('a real match as a %s gives a whole story, and a chart of every kill', (species) => {
  const world = new World(`chart ${species}`)
  const player = world.add(species)
  player.ask({ do: 'practice', level: 'hard' })
  player.ask({ do: 'autopilot' })
  const narrator = new MatchNarrator(MATCH_KINDS)
  const story = []
  world.until(() => {
    story.push(...narrator.tell(player.news.splice(0), player.view).map(({ text }) => text))
    return player.match.result?.final
  }, 600_000)
  expect(story.join(' ')).not.toMatch(/undefined|a stranger/)
  expect(story.length).toBeGreaterThan(5)

  const { match } = player
  const { lanes, kills } = lanesOf(match)
  const idAt = (place) => lanes[place].player.id
  expect(kills.map(({ victim, killer }) => [idAt(victim), idAt(killer)]).sort()).toEqual(
    match.players
      .flatMap(({ id, cause, killers }) => (cause === 'self' ? [] : killers.map((by) => [id, by])))
      .sort(),
  )
  expect(idAt(0)).toBe(match.result.winner)
  for (const { player, points } of lanes) {
    expect(points.flat().every((share) => share >= 0 && share <= 1)).toBe(true)
    expect(points.at(-1)[1] > 0).toBe(player.alive)
  }
})

test('the map keeps the dangers that stay put, marks a van that was met, and starts afresh each match', () => {
  const rides = Array.from({ length: 40 }, (_, seed) => seed).some((seed) => {
    const world = new World(`van ${seed}`)
    const player = world.add('human', { online: false })
    player.ask({ do: 'practice' })
    world.until(() => player.me)
    while (player.me.alive && !player.match.result) {
      const { senses, room: from, exits } = player.me
      const near = senses.flatMap(({ kind }) => ({ pit: 'pit', wombat: 'bats' })[kind] ?? [])
      expect(player.match.notes.visited[from]).toEqual(near)
      const room = world.dice.pick(exits)
      player.ask({ do: 'move', room })
      const ride = player.news.find(({ type }) => type === 'carried')
      if (!ride) continue
      expect(player.match.notes.marks[room]).toBe('bats')
      expect(beatsOf([{ type: 'moved', from, room }, ride], player.id, player.match)).toEqual([
        { type: 'walk', from, to: room },
        { type: 'ride', from: room, to: ride.room },
      ])
      player.ask({ do: 'leave' })
      player.ask({ do: 'practice' })
      expect(player.match.notes).toMatchObject({ marks: {}, moves: 0 })
      return true
    }
    return false
  })
  expect(rides).toBe(true)
})

test('each death is drawn as what it was', () => {
  const drawn = (cause) => beatsOf([{ type: 'died', victim: 'me', cause }], 'me', lanView().match)[0]?.type
  const causes = ['eaten', 'shot', 'self', 'pit', 'boredom', 'hunger', 'left']
  expect(causes.map(drawn)).toEqual(['eaten', 'hit', 'hit', 'fall', 'slump', 'slump', undefined])
})
