import type { Room } from '../../../cave/cave'
import type { Dice } from '../../../base/random'
import { exitsFrom } from '../district'
import { RULES, type Times } from '../numbers'
import { best } from '../../../chase/reflexes'
import type { ChaseAction } from '../../../chase/terms'
import type { BotLevel } from '../../../lan/terms'
import { countOf, type Mind, type Sight } from './mind'
import { Scent } from './scent'
import { Temper } from './temper'

/** `napBelow` is a share of the energy at birth. */
const TRAITS = {
  easy: { nerve: 0.3, patience: [0.2, 0.7], whim: 1.2, napBelow: 0.7 },
  medium: { nerve: 0.7, patience: [0.2, 0.8], whim: 0.5, napBelow: 0.5 },
  hard: { nerve: 1, patience: [0.2, 0.9], whim: 0.1, napBelow: 0.3 },
} as const

/** A mob boss: stalks and ambushes humans, then eats his own kind if he is strong and hides if he is not. */
export class WumpusMind implements Mind {
  readonly reaction
  private readonly temper
  private readonly humans = new Scent('human')
  private readonly wumpi = new Scent('wumpus')
  private born: number | null = null
  private readonly napBelow
  /** How many wumpi were alive when he last walked in on one that he could not eat. */
  private outweighedAmong: number | null = null

  constructor(level: BotLevel, dice: Dice) {
    this.napBelow = TRAITS[level].napBelow
    this.temper = new Temper(level, TRAITS[level], dice)
    this.reaction = this.temper.reaction
  }

  notice(sight: Sight): void {
    const { did, living, senses } = sight
    this.humans.notice(sight)
    this.wumpi.notice(sight)
    if (did?.type === 'moved' && living.human === 0 && countOf(senses, 'wumpus', 'here') > 0) {
      this.outweighedAmong = living.wumpus
    }
    this.temper.notice(sight.clock, did !== null)
    this.born ??= sight.energy
  }

  decide(sight: Sight, clock: number, times: Times): ChaseAction | null {
    if (this.temper.isSettlingIn(clock, times)) return null
    return sight.living.human > 0 ? this.amongHumans(sight, clock, times) : this.amongWumpi(sight, clock)
  }

  private amongHumans(sight: Sight, clock: number, times: Times): ChaseAction | null {
    const { room, senses, energy, resting } = sight
    if (countOf(senses, 'human', 'adjacent') > 0) {
      const appetite = this.temper.dares() ? 3 : -6
      return this.go(room, (exit) => appetite * this.humans.in(exit))
    }

    const company = countOf(senses, 'human', 'here') > 0
    const hungry = energy < this.born! * (this.napBelow + (resting ? 0.2 : 0))
    if (hungry && !company && clock < sight.dawnAt) return resting ? null : { do: 'rest' }
    if (this.temper.isLyingInWait(clock, times, company)) return null
    return this.go(room, (exit) => this.humans.around(exit))
  }

  private amongWumpi({ room, senses, energy, resting, living, dawnAt }: Sight, clock: number) {
    const { bornLeast, bornMost, restAbove } = RULES.wumpus
    const strong = energy > (bornLeast + bornMost) / 2 + restAbove && this.outweighedAmong !== living.wumpus
    const near = countOf(senses, 'wumpus', 'adjacent') > 0
    if (strong) return this.go(room, (exit) => (near ? 3 * this.wumpi.in(exit) : this.wumpi.around(exit)))
    if (near && energy > 3 * RULES.wumpus.moveCost) {
      return this.go(room, (exit) => -3 * this.wumpi.in(exit))
    }
    const gains = clock < dawnAt && energy < this.born! + restAbove
    return resting || (!gains && near) ? null : { do: 'rest' as const }
  }

  private go(from: Room, draw: (exit: Room) => number): ChaseAction {
    return {
      do: 'move',
      room: best(exitsFrom(from), (exit) => draw(exit) + this.temper.whim()),
    }
  }
}
