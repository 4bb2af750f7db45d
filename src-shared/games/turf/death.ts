import type { Giveaway } from '../../chase/records/timeline'
import { TURF } from './numbers'
import type { Side, TurfEvent } from './terms'

/** `events` are those before the death, and `smelt` is whether the killer's side smelt the victim. */
export function giveawayOf(
  events: readonly TurfEvent[],
  victim: { seat: number; side: Side },
  smelt: boolean,
  at: number,
): Giveaway {
  const noiseOf = (event: TurfEvent) => {
    if (event.at <= at - TURF.times.fade) return null
    if (event.type === 'died') return event.killer === victim.seat && victim.side === 'wumpus' ? 'meal' : null
    if (event.seat !== victim.seat) return null
    return event.type === 'fired' ? 'shot' : event.type === 'collected' ? 'alarm' : null
  }
  const noisy = events.findLastIndex(noiseOf)
  const movesSince = events
    .slice(noisy + 1)
    .filter(({ seat, type }) => seat === victim.seat && type === 'moved')
  // Two rooms on, a noise says less than a smell.
  const noise = noisy < 0 || (smelt && movesSince.length > 1) ? null : noiseOf(events[noisy]!)
  return noise ?? (smelt ? 'smell' : 'guess')
}
