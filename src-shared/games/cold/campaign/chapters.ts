// All that the map says of the campaign. The cases themselves are in cases/, and are read only to be played.

export const CAMPAIGN_TITLE = 'The Yobtown Files'

export const PROLOGUE = [
  'The Wumpus has been shot before. The colour comes back for a night, and by breakfast the man in the morgue is nobody, in a very good coat.',
  'Down in Records, old Mr Lull gave me a peppermint and a tailor’s order book. Thirty coats, each with a piece of the city’s colour sewn into the lining; whoever wears one is the Wumpus. Lull had a cold file on every coat, and could spare me one round a file.',
]

export const EPILOGUE =
  'Thirty coats hang in the evidence store with their linings out. People complain about the glare.'

export interface Chapter {
  quarter: string
  lieutenant: string
  opening: string
  titles: readonly string[]
}

export const CHAPTERS: readonly Chapter[] = [
  {
    quarter: 'The Waterfront',
    lieutenant: 'Bosun Gaff',
    opening:
      'Yobtown has five quarters, and somebody pockets the difference. This one is Bosun Gaff’s, who took the blue.',
    titles: ['Low Water', 'Whelks', 'The Lamplighter', 'Fresh Fish Daily', 'The Foghorn', 'A Length of Rope'],
  },
  {
    quarter: 'Pawnside',
    lieutenant: 'Uncle Tuppence',
    opening:
      'Uncle Tuppence will lend on anything. Pawnside put up its green one hard winter, and lost the ticket.',
    titles: ['A Matched Pair', 'The Difference', 'Rooms to Let', 'Stocktaking', 'Thin Walls', 'Unredeemed'],
  },
  {
    quarter: 'The Lights',
    lieutenant: 'Dandy Valentine',
    opening:
      'Dandy Valentine owns every band and bulb in the Lights. He keeps the red for his own buttonhole.',
    titles: [
      'The Understudy',
      'Three-Card Trick',
      'Ten Cents a Dance',
      'The Long Number',
      'House Lights',
      'The Last Waltz',
    ],
  },
  {
    quarter: 'The Works',
    lieutenant: 'Doctor Clinker',
    opening:
      'This is where Doctor Clinker boils the colour out of things. For the first time, there are police about.',
    titles: ['Two Constables', 'Sick Pay', 'The Night Shift', 'Good Cop', 'The Payroll', 'Exactly One'],
  },
  {
    quarter: 'The Hill',
    lieutenant: 'Commissioner Thrale',
    opening:
      'Commissioner Thrale keeps the peace on the Hill, and the violet. Nobody is handing me files any more.',
    titles: [
      'No File',
      'A Whip-Round',
      'Visiting Hours',
      'The Final Fitting',
      'The Commissioner Regrets',
      'The Four-Ten',
    ],
  },
]

export const CASES_A_CHAPTER = 6
export const LAST_CASE = CHAPTERS.length * CASES_A_CHAPTER
export const CASE_NUMBERS = Array.from({ length: LAST_CASE }, (_, index) => index + 1)

/** From 0. */
export const chapterIndexOf = (number: number): number => Math.floor((number - 1) / CASES_A_CHAPTER)
export const chapterOf = (number: number): Chapter => CHAPTERS[chapterIndexOf(number)]!
export const titleOf = (number: number): string => chapterOf(number).titles[(number - 1) % CASES_A_CHAPTER]!
