import type { Kind } from '../terms'

/** What a form or by-law says of itself when it is first met. */
export interface Lesson {
  /** The same for all statements that it explains. */
  id: string
  title: string
  text: string
  /** Two small maps for the statement in `example`. */
  picture: {
    example: string
    /** A `row` is joined by alleys, a `ring` is a block, and a `star` is its first room with the three next door. */
    shape: 'row' | 'ring' | 'star'
    fits: Kind[]
    breaks: Kind[]
  }
}

const LETTERS: Record<string, Kind> = { W: 'wumpus', F: 'pit', V: 'bats', '.': 'empty' }

/** A map is written a letter to a room, as in `F.V`. */
export function picture(
  example: string,
  shape: Lesson['picture']['shape'],
  fits: string,
  breaks: string,
): Lesson['picture'] {
  const kindsIn = (map: string) => [...map].map((letter) => LETTERS[letter]!)
  return { example, shape, fits: kindsIn(fits), breaks: kindsIn(breaks) }
}
