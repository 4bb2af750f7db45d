import type { Dice } from '../../random'
import type { Times } from '../numbers'
import type { BotLevel, MatchAction, Species } from '../terms'
import { HumanMind } from './human'
import type { Mind, Sight } from './mind'
import { WumpusMind } from './wumpus'

export const mindFor = (species: Species, level: BotLevel, dice: Dice): Mind =>
  species === 'human' ? new HumanMind(level, dice) : new WumpusMind(level, dice)

/** How often a mind that chose to stand still thinks again. */
const PONDER_MS = 700

/** Stands between a match and a mind, and lets each sight through only after a person's reaction time. */
export class Pilot {
  private readonly unnoticed: { at: number; sight: Sight }[] = []
  private noticed: Sight | null = null
  private lastShown = ''
  private thinkAt = Infinity

  constructor(
    private readonly mind: Mind,
    private readonly times: Times,
    private readonly dice: Dice,
  ) {}

  show(sight: Sight): void {
    const gist = JSON.stringify([sight.room, sight.senses, sight.living])
    if (gist === this.lastShown && !sight.did) return
    this.lastShown = gist
    const at = Math.max(
      sight.clock + this.dice.between(...this.mind.reaction),
      this.unnoticed.at(-1)?.at ?? 0,
    )
    this.unnoticed.push({ at, sight })
  }

  /** `energy` and `waitUntil` are current, since a player can see both coming. */
  decide(clock: number, energy: number, waitUntil: number): MatchAction | null {
    while (this.unnoticed[0] && this.unnoticed[0].at <= clock) {
      this.noticed = this.unnoticed.shift()!.sight
      this.mind.notice(this.noticed)
      this.thinkAt = clock
    }
    if (!this.noticed || this.unnoticed.some(({ sight }) => sight.did)) this.thinkAt = Infinity
    else this.thinkAt = Math.max(this.thinkAt, waitUntil)
    if (clock < this.thinkAt) return null
    this.thinkAt = clock + PONDER_MS
    return this.mind.decide({ ...this.noticed!, energy }, clock, this.times)
  }

  get wakeAt(): number {
    return Math.min(this.thinkAt, this.unnoticed[0]?.at ?? Infinity)
  }
}
