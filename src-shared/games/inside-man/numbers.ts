export const NIGHTS = 3
export const LIT_ROOMS = 5
export const POINTS_TO_WIN = 3

/** In milliseconds, at the normal pace. */
export const TIMES = {
  /** Long enough to look at one's role. */
  countdown: 8000,
  tips: 25_000,
  /** On top of that, the first time that the buttons are seen. */
  firstTips: 15_000,
  /** For each tip to come up, before the time to vote. */
  eachTip: 3000,
  vote: 60_000,
  reveal: 15_000,
  accuse: 45_000,
  /** To change one's mind, once everybody has chosen. */
  grace: { tips: 2000, vote: 6000, accuse: 3000 },
}
export const FAST = 5

/** The chances are in hundredths. */
export interface TableOdds {
  bought: number
  /** That one honest player's informant is wrong tonight. */
  wrong: number
  /** That a wrong informant leaves his room no longer ahead, as a lie would. Without this, a spoilt night would prove a lie. */
  muddle: number
  /** That two rooms run his close, and not one. */
  twoRivals: number
  /** That his room leads by two tips and not one, so that a lie may do nothing. Each further 100 is one tip more. */
  wideLead: number
  /** How many rooms a tip rules out, unless the night needs more. One of these is drawn for each. */
  strikes: readonly number[]
}

/** By the number of seats. `npm run bench -- inside-man` shows what they come to. */
export const TABLES: Record<number, TableOdds> = {
  4: { bought: 1, wrong: 32, muddle: 20, twoRivals: 40, wideLead: 82, strikes: [2, 2, 3] },
  5: { bought: 1, wrong: 63, muddle: 19, twoRivals: 50, wideLead: 68, strikes: [2, 2, 2, 3] },
  6: { bought: 1, wrong: 62, muddle: 19, twoRivals: 100, wideLead: 72, strikes: [2] },
  7: { bought: 2, wrong: 38, muddle: 20, twoRivals: 0, wideLead: 108, strikes: [2] },
  8: { bought: 2, wrong: 40, muddle: 22, twoRivals: 0, wideLead: 102, strikes: [2] },
}
