import type { Dice } from '../../../base/random'
import type { Times } from '../numbers'
import type { BotLevel } from '../../../lan/terms'

/** What the levels mean for either species. An easy bot lets a newcomer get their bearings. */
const LEVELS = {
  easy: { reaction: [2500, 4000], opening: 0.9 },
  medium: { reaction: [1300, 2200], opening: 0.3 },
  hard: { reaction: [550, 950], opening: 0 },
} as const

interface Traits {
  /** The chance of attacking rather than fleeing. */
  nerve: number
  /** The least and the most of the time before idleness that it spends in ambush. */
  patience: readonly [number, number]
  /** How much chance sways a choice. */
  whim: number
}

/** The side of a mind that is not reasoning: how soon, how boldly and how steadily it acts. */
export class Temper {
  readonly reaction
  private readonly opening
  private ambush: { from: number; share: number } | null = null

  constructor(
    level: BotLevel,
    private readonly traits: Traits,
    private readonly dice: Dice,
  ) {
    this.reaction = LEVELS[level].reaction
    this.opening = LEVELS[level].opening
  }

  /** An ambush begins with the match, and again with each action. */
  notice(clock: number, acted: boolean): void {
    if (this.ambush && !acted) return
    const [least, most] = this.traits.patience
    this.ambush = { from: clock, share: least + (most - least) * this.chance() }
  }

  isSettlingIn(clock: number, times: Times): boolean {
    return clock < this.opening * times.idleAfter
  }

  /** Whoever shares the room has to step next door sooner or later, which is worth the longest wait. */
  isLyingInWait(clock: number, times: Times, company: boolean): boolean {
    const { from, share } = this.ambush!
    return clock < from + (company ? 0.9 : share) * times.idleAfter
  }

  dares(): boolean {
    return this.chance() <= this.traits.nerve
  }

  whim(): number {
    return this.traits.whim * this.chance()
  }

  private chance(): number {
    return this.dice.between(0, 1000) / 1000
  }
}
