import type { Dice } from '../base/random'

/** How often a mind that chose to stand still thinks again. */
const PONDER_MS = 700

export interface Senses<Sight> {
  /** The least and the most milliseconds between a thing happening and the mind knowing of it. */
  readonly reaction: readonly [number, number]
  notice(sight: Sight): void
}

/** Hands a bot's mind each of a player's sights after a person's reaction time, and says when it may think. */
export class Reflexes<Sight> {
  noticed: Sight | null = null
  private readonly unnoticed: { at: number; sight: Sight }[] = []
  private lastSeen = ''
  private thinkAt = Infinity

  constructor(
    private readonly mind: Senses<Sight>,
    private readonly dice: Dice,
  ) {}

  get wakeAt(): number {
    return Math.min(this.thinkAt, this.unnoticed[0]?.at ?? Infinity)
  }

  get pending(): Sight[] {
    return this.unnoticed.map(({ sight }) => sight)
  }

  /** Nothing is seen unless it has acted or `gist` has changed: an unseen move must not prompt it, or its timing would tell. */
  see(clock: number, gist: string, acted: boolean, sight: Sight): void {
    if (gist === this.lastSeen && !acted) return
    this.lastSeen = gist
    const at = Math.max(clock + this.dice.between(...this.mind.reaction), this.unnoticed.at(-1)?.at ?? 0)
    this.unnoticed.push({ at, sight })
  }

  prompt(clock: number): void {
    this.thinkAt = clock
  }

  /** Whether to decide now. `freeAt` is asked once the mind has caught up, and is when it could next act. */
  isDue(clock: number, freeAt: () => number): boolean {
    while (this.unnoticed[0] && this.unnoticed[0].at <= clock) {
      this.noticed = this.unnoticed.shift()!.sight
      this.mind.notice(this.noticed)
      this.thinkAt = clock
    }
    this.thinkAt = this.noticed ? Math.max(this.thinkAt, freeAt()) : Infinity
    if (clock < this.thinkAt) return false
    this.thinkAt = clock + PONDER_MS
    return true
  }
}

export function best<T>(options: readonly T[], worth: (option: T) => number): T {
  const worths = options.map(worth)
  return options[worths.indexOf(Math.max(...worths))]!
}
