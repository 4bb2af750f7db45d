import type { Tally } from '../../chase/records/timeline'
import { TURF } from './numbers'
import type { Side, TurfEvent } from './terms'

/** By seat. */
export function talliesOf(sides: readonly Side[], events: readonly TurfEvent[]): Tally[] {
  const tallies = sides.map(() => ({ kills: 0, deaths: 0, collections: 0, points: 0 }))
  for (const event of events) {
    const own = tallies[event.seat]!
    if (event.type === 'collected') {
      own.collections++
      own.points += TURF.points.shop
    } else if (event.type === 'died') {
      own.deaths++
      tallies[event.killer]!.kills++
      tallies[event.killer]!.points += sides[event.seat] === 'human' ? TURF.points.meal : TURF.points.hit
    }
  }
  return tallies
}

export type Award = 'most-points' | 'most-kills' | 'most-collections' | 'fewest-deaths'

const MEASURES: Record<Award, (figures: Tally) => number> = {
  'most-points': ({ points }) => points,
  'most-kills': ({ kills }) => kills,
  'most-collections': ({ collections }) => collections,
  'fewest-deaths': ({ deaths }) => -deaths,
}

/** `figures` are by seat. An award that would have to be shared is not given. */
export function awardsOf(figures: readonly Tally[]): { award: Award; seat: number }[] {
  return (Object.keys(MEASURES) as Award[]).flatMap((award) => {
    const values = figures.map(MEASURES[award])
    const best = Math.max(...values)
    return values.indexOf(best) === values.lastIndexOf(best) ? [{ award, seat: values.indexOf(best) }] : []
  })
}
