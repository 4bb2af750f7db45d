import type { Dice } from '../../../base/random'
import type { BotLevel } from '../../../lan/terms'
import type { Territory } from '../../../chase/territory'
import type { Board } from '../board'
import { gistOf, intelFor, type Intel } from '../intel'
import type { Side, TurfAction, TurfEvent } from '../terms'
import { BossMind } from './boss'
import { DetectiveMind } from './detective'
import { TRAITS, type TurfMind } from './mind'
import { Reflexes } from '../../../chase/reflexes'

export const turfMindFor = (side: Side, level: BotLevel, territory: Territory, dice: Dice): TurfMind =>
  new (side === 'human' ? DetectiveMind : BossMind)(territory, TRAITS[side][level], dice)

/** Stands between the board and a mind, which gets a player's intel, each after a person's reaction time. */
export class TurfPilot {
  private readonly reflexes: Reflexes<{ intel: Intel; did: TurfEvent | null }>

  constructor(
    private readonly seat: number,
    private readonly mind: TurfMind,
    dice: Dice,
  ) {
    this.reflexes = new Reflexes(
      { reaction: mind.reaction, notice: ({ intel, did }) => mind.notice(intel, did) },
      dice,
    )
  }

  get wakeAt(): number {
    return this.reflexes.wakeAt
  }

  /** Call at the start, and whenever the board has taken an event, with that event. */
  look(board: Board, clock: number, event: TurfEvent | null): void {
    const intel = intelFor(board, this.seat, clock)
    const did = event?.seat === this.seat ? event : null
    this.reflexes.see(clock, gistOf(intel), !!did, { intel, did })
    if (did?.type === 'collected') this.reflexes.prompt(clock)
  }

  /** The action to take now, if there is one. */
  think(board: Board, clock: number): TurfAction | null {
    const { reflexes, mind } = this
    const { state, waitUntil, collecting } = board.fighters[this.seat]!
    // The end of his own collection is no news to a boss, who has watched the bar fill.
    const isBehind = () => reflexes.pending.some(({ did }) => did && did.type !== 'collected')
    const freeAt = () => (state === 'alive' && collecting === null && !isBehind() ? waitUntil : Infinity)
    if (!reflexes.isDue(clock, freeAt)) return null
    const [now, noticed] = [intelFor(board, this.seat, clock), reflexes.noticed!]
    // With nothing unnoticed, all that has changed is the time.
    if (reflexes.pending.length === 0) mind.notice((noticed.intel = now), null)
    return mind.decide({ ...noticed.intel, shops: now.shops, lead: now.lead && noticed.intel.lead })
  }
}
