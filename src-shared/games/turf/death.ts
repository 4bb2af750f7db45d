import type { Room } from '../../cave/cave'
import type { TurfDeath } from './view'
import { TURF } from './numbers'
import type { Side, TurfEvent } from './terms'

const ROOMS_TOLD = 4

interface Circumstances {
  /** Where the killer began the match. */
  start: Room
  /** They include the `attack`. */
  events: readonly TurfEvent[]
  attack: TurfEvent
  victim: { seat: number; side: Side }
  /** Whether the killer's side smelt the victim. */
  smelt: boolean
  at: number
}

/** Where the killer came from, and what gave the victim away. */
export function explainDeath({ start, events, attack, victim, smelt, at }: Circumstances): TurfDeath {
  let way = [start]
  for (const event of events.slice(0, events.indexOf(attack) + 1)) {
    if (event.seat !== attack.seat) continue
    if (event.type === 'moved') way.push(event.room)
    else if (event.type === 'returned') way = [event.room]
  }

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
  return {
    at,
    killer: attack.seat,
    way: way.slice(-ROOMS_TOLD),
    flight: attack.type === 'fired' ? attack.flight : [],
    giveaway: noise ?? (smelt ? 'smell' : 'guess'),
  }
}
