import type { Dice } from '../../../base/random'
import type { BotLevel } from '../../../lan/terms'
import type { Board } from '../board'
import { intelFor, type Intel } from '../intel'
import type { Side, TurfAction, TurfEvent } from '../terms'
import type { Territory } from '../territory'
import { BossMind } from './boss'
import { DetectiveMind } from './detective'
import { TRAITS, type TurfMind } from './mind'

export const turfMindFor = (side: Side, level: BotLevel, territory: Territory, dice: Dice): TurfMind =>
  new (side === 'human' ? DetectiveMind : BossMind)(territory, TRAITS[side][level], dice)

/** How often a mind that chose to stand still looks again. */
const PONDER_MS = 700

/** Stands between the board and a mind, which gets a player's intel, each after a person's reaction time. */
export class TurfPilot {
  private readonly unnoticed: { at: number; intel: Intel; did: TurfEvent | null }[] = []
  private noticed: Intel | null = null
  private lastSeen = ''
  private thinkAt = Infinity

  constructor(
    private readonly seat: number,
    private readonly mind: TurfMind,
    private readonly dice: Dice,
  ) {}

  get wakeAt(): number {
    return Math.min(this.thinkAt, this.unnoticed[0]?.at ?? Infinity)
  }

  /** Call at the start, and whenever the board has taken an event, with that event. */
  look(board: Board, clock: number, event: TurfEvent | null): void {
    const intel = intelFor(board, this.seat, clock)
    const did = event?.seat === this.seat ? event : null
    // An enemy's unseen move must not prompt it, or its timing would tell.
    let seen = `${intel.enemies} ${intel.noises.at(-1)?.at} ${intel.tracks.at(-1)?.at} ${intel.shops[0]?.number}`
    for (const { room, smell } of intel.comrades) seen += ` ${room} ${smell?.here} ${smell?.nextDoor}`
    if (seen === this.lastSeen && !did) return
    this.lastSeen = seen
    const at = Math.max(clock + this.dice.between(...this.mind.reaction), this.unnoticed.at(-1)?.at ?? 0)
    this.unnoticed.push({ at, intel, did })
    if (did?.type === 'collected') this.thinkAt = clock
  }

  /** The action to take now, if there is one. */
  think(board: Board, clock: number): TurfAction | null {
    while (this.unnoticed[0] && this.unnoticed[0].at <= clock) {
      const { intel, did } = this.unnoticed.shift()!
      this.noticed = intel
      this.mind.notice(intel, did)
      this.thinkAt = clock
    }
    const { state, waitUntil, collecting } = board.fighters[this.seat]!
    // The end of his own collection is no news to a boss, who has watched the bar fill.
    const behind = this.unnoticed.some(({ did }) => did && did.type !== 'collected')
    const able = this.noticed && !behind && state === 'alive' && collecting === null
    this.thinkAt = able ? Math.max(this.thinkAt, waitUntil) : Infinity
    if (clock < this.thinkAt) return null
    this.thinkAt = clock + PONDER_MS
    const now = intelFor(board, this.seat, clock)
    // With nothing unnoticed, all that has changed is the time.
    if (this.unnoticed.length === 0) this.mind.notice((this.noticed = now), null)
    return this.mind.decide({ ...this.noticed!, shops: now.shops, lead: now.lead && this.noticed!.lead })
  }
}
