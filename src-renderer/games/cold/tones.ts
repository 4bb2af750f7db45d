import type { Room } from '@shared/cave/cave'

/** Coloured pencils, none like lamplight or danger. Each has a pale shade, a strong one and a dusty one. */
const PENCILS = [
  ['#86c5f4', '#2f9bff', '#7f9db8'],
  ['#a3de8f', '#3fc446', '#8da583'],
  ['#dba6f0', '#c56bff', '#a88fb5'],
  ['#f0ea82', '#c2d414', '#aaa66b'],
  ['#66e0d0', '#10b5ad', '#78a8a2'],
  ['#f7a8c4', '#ff66c4', '#bd8c9f'],
  ['#a9adff', '#8580ff', '#8f91bd'],
  ['#eef1f6', '#c0a58c', '#9b9fa6'],
]
/** Of a warning or a total, while it is lit. */
export const PLAIN_TONE = '#ffe9b8'

/**
 * A tone of its own for each statement, given their rooms in the order of hearing. Every pencil is used in one shade
 * before any in the next, and a statement passes over those of its neighbours on the map. Later ones never change it.
 */
export function tonesFor(statements: readonly (readonly Room[])[]): string[] {
  const users = PENCILS.map((): (readonly Room[])[] => [])
  return statements.map((rooms) => {
    const costOf = (used: (readonly Room[])[]) =>
      used.length + (used.flat().some((room) => rooms.includes(room)) ? 0.5 : 0)
    const least = users.reduce((best, used) => (costOf(used) < costOf(best) ? used : best))
    const shades = PENCILS[users.indexOf(least)]!
    return shades[(least.push(rooms) - 1) % shades.length]!
  })
}
