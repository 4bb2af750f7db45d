import type { Room } from '@shared/cave/cave'

/** Coloured pencils, faint enough to belong to a town without colour, and none like lamplight or danger. */
const TONES = ['#86c5f4', '#a3de8f', '#dba6f0', '#f0ea82', '#66e0d0', '#f7a8c4', '#a9adff', '#eef1f6']
/** Of a warning or a total, while it is lit. */
export const PLAIN_TONE = '#ffe9b8'

/**
 * A tone for each statement, given their rooms in the order of hearing. Each takes the tone that was last used
 * longest ago, passing over those of its neighbours on the map, and later statements never change it.
 */
export function tonesFor(statements: readonly (readonly Room[])[]): string[] {
  const tones: string[] = []
  for (const rooms of statements) {
    const costOf = (tone: string) => {
      const last = tones.lastIndexOf(tone)
      const meets = statements[last]?.some((room) => rooms.includes(room))
      return last + (meets ? TONES.length / 2 : 0)
    }
    tones.push(TONES.reduce((best, tone) => (costOf(tone) < costOf(best) ? tone : best)))
  }
  return tones
}
