import { Dice } from '@shared/base/random'
import { mindFor, Pilot } from '@shared/games/wumpi/bots/pilot'
import { Individual } from '@shared/games/wumpi/individual'
import { RULES } from '@shared/games/wumpi/numbers'
import type { Rival } from '@shared/games/wumpi/senses'
import { BOT_LEVELS, SPECIES, type BotLevel, type Species } from '@shared/lan/terms'
import { describe, expect, it } from 'vitest'
import { bot, playBouts, shareWonBy } from '../../simulation/arena'
import { amongHardBots, MINDLESS } from '../../simulation/mindless'

const rival = (species: Species, room: number, resting = false): Rival => {
  return { seat: 1, species, room, energy: 80, moves: 0, resting }
}

/** The first deed of a bot in room 1, among whoever is there at each moment. */
function firstDeed(species: Species, level: BotLevel, rivalsAt: (clock: number) => Rival[], energy = 100) {
  const dice = Dice.from('bot')
  const body = new Individual({ species, room: 1, energy }, { pits: [], wombats: [] }, RULES.times, dice)
  const pilot = new Pilot(mindFor(species, level, dice), RULES.times, dice)
  for (let clock = 0; ; clock += 10) {
    const deed = pilot.fly(body, clock, rivalsAt(clock), RULES.times.dawn)
    if (deed?.ok) return { clock, ...deed.value }
  }
}

describe.each(SPECIES)('a %s bot', (species) => {
  it.each(BOT_LEVELS)('takes over half a second to react, when %s', (level) => {
    expect(firstDeed(species, level, () => [rival('human', 2)]).clock).toBeGreaterThan(500)
  })

  it('cannot tell apart what a player could not', () => {
    const choices = [2, 5, 6].map((room) => firstDeed(species, 'hard', () => [rival('human', room)]))
    const aims = choices.map((deed) => [
      deed.clock,
      'flight' in deed ? deed.flight[0] : 'room' in deed && deed.room,
    ])
    expect(aims).toEqual([aims[0], aims[0], aims[0]])
  })

  it('wins more often when hard than when easy', () => {
    const [easy, hard] = BOT_LEVELS.map((level) =>
      shareWonBy(playBouts('level', 150, amongHardBots(bot(species, level))), 0),
    )
    expect(hard).toBeGreaterThan(easy)
  })
})

describe('a hard human bot', () => {
  it('shoots straight at a resting wumpus', () => {
    expect(firstDeed('human', 'hard', () => [rival('wumpus', 6, true)])).toMatchObject({ flight: [6] })
  })

  it('runs when it cannot pay for a shot', () => {
    const deed = firstDeed('human', 'hard', () => [rival('wumpus', 6, true)], 5)
    expect(deed.type === 'moved' && deed.room !== 6).toBe(true)
  })
})

describe('the balance', () => {
  it('is even between hard bots, who keep out of pits and mostly die by each other’s hand', () => {
    const bouts = playBouts('even', 300, amongHardBots(bot('human')))
    const deaths = bouts.flatMap((bout) => bout.deaths)
    const share = (...causes: string[]) =>
      deaths.filter((cause) => causes.includes(cause)).length / deaths.length
    expect(Math.abs(shareWonBy(bouts, 0, 2) - 0.5)).toBeLessThan(0.15)
    expect(shareWonBy(bouts, null)).toBeLessThan(0.05)
    expect(share('shot', 'eaten')).toBeGreaterThan(0.5)
    expect(share('pit', 'self')).toBeLessThan(0.02)
  })

  it.each(Object.entries(MINDLESS))('does not favour %s', (name, contender) => {
    expect(shareWonBy(playBouts(name, 600, amongHardBots(contender)), 0)).toBeLessThanOrEqual(0.3)
  })
})
