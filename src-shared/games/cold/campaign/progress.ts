import type { ColdSummary } from '../play/record'
import { CASE_NUMBERS, CASES_A_CHAPTER, chapterIndexOf, LAST_CASE } from './chapters'
import type { Filed } from '../../../solo/record'

/** Each takes the ones before it, in the same attempt. */
export const STAMPS = ['Closed', 'No guess', 'No help'] as const

/** How many stamps each closed case has earned at best, by its number. */
export type Stamps = Readonly<Record<number, number>>

export interface CampaignProgress {
  stamps: Stamps
  /** The cases that are not closed and may be played, in order. */
  open: number[]
  /** The attempt to go on with, for each case that has an open one. */
  unfinished: Record<number, string>
}

export type CampaignAttempt = Pick<
  Filed<ColdSummary>,
  'attempt' | 'campaign' | 'outcome' | 'guesses' | 'assisted' | 'peeked' | 'dropped'
>

/** A case may be worked again for its stamps, but answers that were peeked at cannot be unseen. */
function stampsFor({ outcome, guesses, assisted }: CampaignAttempt, peekedBefore: boolean): number {
  if (outcome !== 'won') return 0
  return guesses !== 0 ? 1 : assisted || peekedBefore ? 2 : 3
}

/** The file whose ending turns the story. Every page of the last chapter tells of it. */
const THE_TURN = 24
const givesAwayTheTurn = (number: number, stamps: Stamps) =>
  !stamps[THE_TURN] && chapterIndexOf(number) === chapterIndexOf(THE_TURN + 1)

/** The first two that are not closed, and a third unless it would end a chapter or begin one. */
function openCases(stamps: Stamps): number[] {
  const [first, second, third] = CASE_NUMBERS.filter(
    (number) => !stamps[number] && !givesAwayTheTurn(number, stamps),
  )
  const alongside =
    third && third % CASES_A_CHAPTER !== 0 && chapterIndexOf(third) === chapterIndexOf(second!)
  return [first, second, alongside ? third : undefined].filter((number) => number !== undefined)
}

/** What was stored, with all that the attempts add to it. They come newest first. */
export function progressFrom(stored: Stamps, attempts: readonly CampaignAttempt[]): CampaignProgress {
  const stamps = { ...stored }
  const unfinished: Record<number, string> = {}
  const peekedAt = new Set<number>()
  for (const attempt of attempts.toReversed()) {
    const number = attempt.campaign
    if (!number || number > LAST_CASE) continue
    const earned = stampsFor(attempt, peekedAt.has(number))
    if (earned > (stamps[number] ?? 0)) stamps[number] = earned
    if (attempt.peeked) peekedAt.add(number)
    if (!attempt.outcome && !attempt.dropped) unfinished[number] = attempt.attempt
  }
  return { stamps, open: openCases(stamps), unfinished }
}

export const isPlayable = ({ stamps, open, unfinished }: CampaignProgress, number: number): boolean =>
  number in stamps || number in unfinished || open.includes(number)

/** The case to offer after this one, or at the start. Null once all are closed. */
export function nextCase({ open }: CampaignProgress, after = 0): number | null {
  return open.find((number) => number > after) ?? open.find((number) => number !== after) ?? open[0] ?? null
}
