import type { Room } from '../../../cave/cave'
import type { Dice } from '../../../base/random'
import { best } from '../../../chase/reflexes'
import type { Territory } from '../../../chase/territory'
import type { Intel } from '../intel'
import { TURF } from '../numbers'
import type { TurfAction } from '../terms'
import { chanceFrom, selfIn, type Traits, type TurfMind } from './mind'
import { Suspicion } from '../suspicion'

export const BOSS_WEIGHTS = {
  /** The least chance of a meal that is worth a pounce. */
  leastChance: 0.5,
  /** What a room gains for a detective next door who can fire first. A lone boss loses more by giving up shops. */
  closing: { alone: -0.2, together: -0.92 },
  /** What it gains for one who will still be reloading. */
  rushing: 1,
  /** What it gains for one further off. */
  stalking: 0.03,
  /** What a room gains for a shop. With 0 he never collects. */
  greed: 1,
}

/** A lone detective who smells a boss fires within about this long, and a miss tells which door he is behind. */
const SHOT_EXPECTED_MS = 2800
const SURE = 0.95
/** When nobody has scored for this long, a mob grows as bold as a lone boss over as long again. Else it never tries a guarded shop. */
const PATIENCE_MS = 12_000

/** Pounces on an even chance, and otherwise makes the round of the shops, clear of any detective who is not reloading. */
export class BossMind implements TurfMind {
  readonly reaction
  private readonly police: Suspicion
  /** Where and since when he has smelt somebody next door. */
  private contact: { room: Room; since: number } | null = null
  private lull = { points: 0, since: 0 }

  constructor(
    private readonly territory: Territory,
    private readonly traits: Traits,
    private readonly dice: Dice,
    private readonly weights = BOSS_WEIGHTS,
  ) {
    this.reaction = traits.reaction
    this.police = new Suspicion(territory, traits.attention)
  }

  notice(intel: Intel): void {
    this.police.notice(intel)
    const points = intel.score.human + intel.score.wumpus
    if (points !== this.lull.points) this.lull = { points, since: intel.clock }
    const { room, smell } = selfIn(intel)
    if (!smell?.nextDoor) this.contact = null
    else if (this.contact?.room !== room) this.contact = { room, since: intel.clock }
  }

  decide(intel: Intel): TurfAction | null {
    const { territory, police, traits } = this
    const { room, smell } = selfIn(intel)
    if (chanceFrom(this.dice) < traits.dawdling) return null
    const exits = territory.exits(room)
    const lair = best(exits, (exit) => police.in(exit) + traits.haste * chanceFrom(this.dice))
    if (police.in(lair) < SURE && this.expectsAShot(intel)) return null
    if (police.in(lair) >= this.weights.leastChance - traits.haste / 2)
      return chanceFrom(this.dice) < traits.nerve ? { do: 'move', room: lair } : null

    const unpaid = this.weights.greed > 0 ? intel.shops.filter(({ paid }) => !paid) : []
    const unwatched = smell!.here + smell!.nextDoor === 0
    if (
      unwatched &&
      unpaid.some((shop) => shop.room === room && shop.closesAt > intel.clock + this.reaction[1])
    )
      return { do: 'collect' }
    return {
      do: 'move',
      room: best(exits, (exit) => this.worthOf(exit, unpaid, intel) + traits.whim * chanceFrom(this.dice)),
    }
  }

  /** In a duel nobody else can fire meanwhile, so it is better to listen than to guess. */
  private expectsAShot({ clock, comrades }: Intel): boolean {
    const { contact, traits } = this
    return (
      !!traits.wily &&
      traits.attention.noises &&
      comrades.length === 1 &&
      !!contact &&
      clock < contact.since + SHOT_EXPECTED_MS
    )
  }

  private worthOf(stand: Room, unpaid: Intel['shops'], { clock, comrades }: Intel): number {
    const { territory, police, weights, traits } = this
    const { alone, together } = weights.closing
    const patience = Math.min(1, Math.max(0, 2 - (clock - this.lull.since) / PATIENCE_MS))
    const closing = comrades.length > 1 ? alone + patience * (together - alone) : alone
    const nextDoorTo = (room: Room) =>
      traits.nerve * (police.isBusy(room, clock + TURF.times.move) ? weights.rushing : closing)
    let worth = 0
    for (const { room, closesAt } of unpaid) {
      const distance = territory.distance(stand, room)
      if (clock + (distance + 1) * TURF.times.move < closesAt)
        worth = Math.max(worth, weights.greed / (1 + distance))
    }
    for (const room of territory.rooms) {
      const distance = territory.distance(stand, room)
      worth +=
        police.in(room) *
        (distance === 0 ? 1 : distance === 1 ? nextDoorTo(room) : weights.stalking / distance)
    }
    return worth
  }
}
