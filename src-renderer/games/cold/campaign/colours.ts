import { chapterIndexOf } from '@shared/games/cold/campaign/chapters'

/** Blue, green, red, gold and violet: what each lieutenant took. */
const QUARTER_HUES = [208, 152, 348, 30, 270]
const SHIFTS = [0, -16, 12, 6, -9, 17, -4]

/** The colour that a case gives back. Its buildings differ a little, by their index. */
export const hueOf = (number: number, building = 0): number =>
  QUARTER_HUES[chapterIndexOf(number)]! + SHIFTS[(number + 2 * building) % SHIFTS.length]!
