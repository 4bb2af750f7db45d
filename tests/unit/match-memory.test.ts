import { MatchNarrator } from '@shared/lan/story/narrator'
import { SPECIES } from '@shared/lan/terms'
import { expect, test } from 'vitest'
import { lanesOf } from '../../src-renderer/games/wumpi/lanes'
import { followTrail, FRESH_TRAIL } from '../../src-shared/lan/session/match-trail'
import { beatsOf } from '../../src-renderer/games/wumpi/motion'
import { World } from '../simulation/world'
import { lanView } from '../support/lan-views'

test.each(SPECIES)('a real match as a %s gives a whole story, and a chart of every kill', (species) => {
  const world = new World(`chart ${species}`)
  const player = world.add(species)
  player.ask({ do: 'practice', level: 'hard' })
  player.ask({ do: 'autopilot' })
  const narrator = new MatchNarrator()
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
  const senses = ['wumpus', 'pit', 'wombat'].map((kind) => ({ kind, where: 'adjacent' }))
  const first = followTrail(FRESH_TRAIL, [], lanView({ me: { senses } }))
  const ride = [
    { type: 'moved', from: 6, room: 7 },
    { type: 'carried', room: 12 },
  ]
  const second = followTrail(first, ride, lanView({ me: { room: 12 } }))
  expect(second.visited).toEqual({ 6: ['pit', 'bats'], 12: [] })
  expect(second.marks).toEqual({ 7: 'bats' })
  expect(beatsOf(ride, lanView())).toEqual([
    { type: 'walk', from: 6, to: 7 },
    { type: 'ride', from: 7, to: 12 },
  ])
  expect(followTrail(second, [], lanView({ id: 'rematch' }))).toMatchObject({
    marks: {},
    moves: 0,
  })
})

test('each death is drawn as what it was', () => {
  const drawn = (cause) => beatsOf([{ type: 'died', victim: 'me', cause }], lanView())[0]?.type
  const causes = ['eaten', 'shot', 'self', 'pit', 'boredom', 'hunger', 'left']
  expect(causes.map(drawn)).toEqual(['eaten', 'hit', 'hit', 'fall', 'slump', 'slump', undefined])
})
