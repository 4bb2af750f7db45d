import type { Room } from '../../../cave/cave'
import type { Dice } from '../../../base/random'
import { best } from '../../../chase/reflexes'
import type { Territory } from '../../../chase/territory'
import type { Intel } from '../intel'
import type { TurfAction, TurfEvent } from '../terms'
import { chanceFrom, selfIn, type Traits, type TurfMind } from './mind'
import { Suspicion } from '../suspicion'

const WEIGHTS = {
  /** The least chance of a hit that is worth a shot. */
  leastChance: 0.5,
  /** What a room loses for a boss next door, and gains for one further off. */
  dread: 0.46,
  stalking: 0.6,
  /** What it gains for being next door to a shop, loses for a comrade close by, and gains for needing no move. */
  shops: 0.65,
  crowding: 0.15,
  staying: 0.04,
  /** What is left of a shop's worth once it has paid every boss. One may still pass through. */
  spent: 0.5,
}

/** Fires on an even chance, and otherwise works to two alleys from the likeliest boss: in range, and out of reach. */
export class DetectiveMind implements TurfMind {
  readonly reaction
  private readonly bosses: Suspicion
  /** By shop, when its alarm has rung. */
  private readonly alarms = new Map<number, Set<number>>()

  constructor(
    private readonly territory: Territory,
    private readonly traits: Traits,
    private readonly dice: Dice,
  ) {
    this.reaction = traits.reaction
    this.bosses = new Suspicion(territory, traits.attention)
  }

  notice(intel: Intel, did: TurfEvent | null): void {
    if (did?.type === 'fired') this.bosses.clear(did.flight)
    this.bosses.notice(intel)
    if (this.traits.wily && this.traits.attention.noises) this.countAlarms(intel)
  }

  decide(intel: Intel): TurfAction | null {
    const { territory, bosses, traits } = this
    const { room } = selfIn(intel)
    if (chanceFrom(this.dice) < traits.dawdling) return null
    if (intel.lead) {
      const path = best(
        territory.shotsFrom(room),
        (rooms) => bosses.among(rooms) + traits.haste * chanceFrom(this.dice),
      )
      if (bosses.among(path) >= WEIGHTS.leastChance - traits.haste / 2) return { do: 'shoot', path }
    }
    const to = best(
      [room, ...territory.exits(room)],
      (each) =>
        this.worthOf(each, intel) +
        (each === room ? WEIGHTS.staying : 0) +
        traits.whim * chanceFrom(this.dice),
    )
    return to === room ? null : { do: 'move', room: to }
  }

  private countAlarms({ noises, shops }: Intel): void {
    for (const { kind, room, at } of noises) {
      const shop = kind === 'alarm' && shops.find((each) => each.room === room)
      if (shop) this.alarms.set(shop.number, (this.alarms.get(shop.number) ?? new Set<number>()).add(at))
    }
  }

  private worthOf(stand: Room, { shops, comrades, seat }: Intel): number {
    const { territory, bosses } = this
    let worth = 0
    for (const room of territory.rooms) {
      const distance = territory.distance(stand, room)
      worth +=
        bosses.in(room) *
        (distance === 1 ? -WEIGHTS.dread * this.traits.nerve : WEIGHTS.stalking / Math.max(2, distance))
    }
    for (const { number, room } of shops) {
      const spent = (this.alarms.get(number)?.size ?? 0) >= comrades.length
      worth +=
        (WEIGHTS.shops * (spent ? WEIGHTS.spent : 1)) / (1 + Math.abs(territory.distance(stand, room) - 1))
    }
    for (const other of comrades) {
      if (other.seat !== seat && other.smell && territory.distance(stand, other.room) < 2)
        worth -= WEIGHTS.crowding
    }
    return worth
  }
}
