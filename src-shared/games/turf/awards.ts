export type Award = 'most-points' | 'most-kills' | 'most-collections' | 'fewest-deaths'

interface Figures {
  points: number
  kills: number
  collections: number
  deaths: number
}

const MEASURES: Record<Award, (figures: Figures) => number> = {
  'most-points': ({ points }) => points,
  'most-kills': ({ kills }) => kills,
  'most-collections': ({ collections }) => collections,
  'fewest-deaths': ({ deaths }) => -deaths,
}

/** `figures` are by seat. An award that would have to be shared is not given. */
export function awardsOf(figures: readonly Figures[]): { award: Award; seat: number }[] {
  return (Object.keys(MEASURES) as Award[]).flatMap((award) => {
    const values = figures.map(MEASURES[award])
    const best = Math.max(...values)
    return values.indexOf(best) === values.lastIndexOf(best) ? [{ award, seat: values.indexOf(best) }] : []
  })
}
