import { WAITS } from '@shared/games/wumpi/match/wire'
import { Dice } from '@shared/base/random'
import { shareOf } from '@shared/games/wumpi/attack'
import type { Mind } from '@shared/games/wumpi/bots/mind'
import { mindFor, Pilot } from '@shared/games/wumpi/bots/pilot'
import { dealBirths, dealHazards } from '@shared/games/wumpi/deal'
import { Individual } from '@shared/games/wumpi/individual'
import { RULES } from '@shared/games/wumpi/numbers'
import type { DeathCause } from '@shared/chase/terms'
import type { BotLevel, Species } from '@shared/lan/terms'

export interface Contender {
  species: Species
  mind: (dice: Dice) => Mind
}

export const bot = (species: Species, level: BotLevel = 'hard'): Contender => ({
  species,
  mind: (dice) => mindFor(species, level, dice),
})

export interface Bout {
  winner: number | null
  seconds: number
  deaths: DeathCause[]
}

/** A match under the real rules and minds with no packets between them, fast enough to play by the thousand. */
function playBout(seed: string, contenders: Contender[]): Bout {
  const { times } = RULES
  const dice = Dice.from(seed)
  const births = dealBirths(
    dice.between(2 ** 44, 2 ** 48 - 1).toString(16),
    contenders.map(({ species }) => species),
  )
  const everyone = births.map((birth, seat) => ({
    seat,
    body: new Individual(birth, dealHazards(birth, dice), times, dice),
    pilot: new Pilot(contenders[seat].mind(dice), times, dice),
    killers: [] as number[],
    diesAt: Infinity,
    wakeAt: 0,
  }))
  let living = everyone
  let dawnAt = times.dawn
  const deaths: DeathCause[] = []

  for (let clock = 0; ; clock = Math.min(...living.map(({ wakeAt }) => wakeAt))) {
    const stir = () => living.forEach((other) => (other.wakeAt = Math.min(other.wakeAt, clock + 1)))
    if (living.every(({ body }) => body.species === 'wumpus')) {
      dawnAt = Math.min(dawnAt, clock + times.dawnAfterHumans)
    }
    for (const player of living) {
      if (player.wakeAt > clock) continue
      const { body, pilot, killers } = player
      if (killers.length === 0) {
        body.advance(clock, dawnAt)
        const rivals = living
          .filter((other) => other !== player)
          .map(({ seat, body: { species, room, vitals, moves, resting } }) => {
            return { seat, species, room, energy: vitals.energy, moves, resting }
          })
        const deed = pilot.fly(body, clock, rivals, dawnAt)
        if (deed?.ok) {
          const { value } = deed
          const struck =
            value.type === 'fired' && value.struck && value.struck !== 'self' ? [value.struck] : []
          for (const { seat } of value.type === 'moved' ? value.prey : struck) {
            everyone[seat].killers.push(player.seat)
            everyone[seat].diesAt = Math.min(everyone[seat].diesAt, clock + WAITS.collect)
          }
          stir()
        }
      }
      player.wakeAt = killers.length > 0 ? player.diesAt : Math.min(body.nextChange(dawnAt), pilot.wakeAt)
      if (!body.fate && clock < player.diesAt) continue
      deaths.push(body.fate ?? (everyone[killers[0]].body.species === 'human' ? 'shot' : 'eaten'))
      living = living.filter((other) => other !== player)
      for (const killer of living.filter(
        (other) => killers.includes(other.seat) && other.killers.length === 0,
      )) {
        killer.body.vitals.win(shareOf(body.vitals.energy, killers.length))
      }
      stir()
    }
    if (living.length === 0 || (living.length === 1 && living[0].killers.length === 0)) {
      return { winner: living[0]?.seat ?? null, seconds: clock / 1000, deaths }
    }
  }
}

export const playBouts = (name: string, count: number, contenders: Contender[]) =>
  Array.from({ length: count }, (_, index) => playBout(`${name} ${index}`, contenders))

export const shareWonBy = (bouts: Bout[], ...seats: (number | null)[]) =>
  bouts.filter(({ winner }) => seats.includes(winner)).length / bouts.length
