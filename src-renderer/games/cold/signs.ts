import type { Sign } from '@shared/games/cold/forms/forms'

/** An empty room has no picture that could not be misread. */
export const partsOf = (sign: Sign) =>
  sign.map((part) => (typeof part !== 'string' && part.icon === 'empty' ? 'empty' : part))

/** In ems, near enough to find a sign its place before it is drawn. */
export const widthOf = (sign: Sign, cop: boolean): number =>
  partsOf(sign).reduce(
    (sum, part) => sum + 0.2 + (typeof part === 'string' ? part.length * 0.43 + 0.1 : 1.1),
    cop ? 2.9 : 1.8,
  )
