import { listOf } from '../../../base/text'
import { CASE_NUMBERS, CASES_A_CHAPTER, chapterIndexOf } from './chapters'
import { isLesson, LAST_FILE, LESSON_NUMBERS } from './night-school'
import type { Filed } from '../../../solo/record'

/** Each takes the ones before it, in the same attempt. */
export const STAMPS = ['Closed', 'No guess', 'No help'] as const

/** How many stamps each closed case has earned at best, by its number. */
export type Stamps = Readonly<Record<number, number>>

export interface CampaignProgress {
  stamps: Stamps
  /** The story's cases that are not closed and may be played, in order. */
  open: number[]
  /** The same of night school's. */
  openLessons: number[]
  /** The attempt to go on with, for each case that has an open one. */
  unfinished: Record<number, string>
}

export type CampaignAttempt = Pick<Filed, 'attempt' | 'code' | 'outcome' | 'assisted' | 'dropped'> & {
  campaign?: number
  guesses: number | null
  peeked: boolean
}

/** A case may be worked again for its stamps, but answers that a peek or giving up showed cannot be unseen. */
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

export const closedAmong = (stamps: Stamps, numbers: readonly number[]): number =>
  numbers.filter((number) => stamps[number]).length

const LESSONS_OPEN = 3

/** The first chapter's last file opens night school. So do as many others, for a player who is stuck on that one. */
function openLessons(stamps: Stamps): number[] {
  const enrolled =
    CASES_A_CHAPTER in stamps ||
    closedAmong(stamps, CASE_NUMBERS) >= CASES_A_CHAPTER ||
    closedAmong(stamps, LESSON_NUMBERS) > 0
  return enrolled ? LESSON_NUMBERS.filter((number) => !stamps[number]).slice(0, LESSONS_OPEN) : []
}

/** What was stored, with all that the attempts add to it. They come newest first. */
export function progressFrom(stored: Stamps, attempts: readonly CampaignAttempt[]): CampaignProgress {
  const stamps = { ...stored }
  const unfinished: Record<number, string> = {}
  // By code, since a link opens a sealed file as a case with no number.
  const peekedAt = new Set<string>()
  for (const attempt of attempts.toReversed()) {
    const { campaign: number, code } = attempt
    if (attempt.peeked || attempt.outcome === 'gave-up') peekedAt.add(code)
    if (!number || number > LAST_FILE) continue
    const earned = stampsFor(attempt, peekedAt.has(code))
    if (earned > (stamps[number] ?? 0)) stamps[number] = earned
    if (!attempt.outcome && !attempt.dropped) unfinished[number] = attempt.attempt
  }
  return { stamps, open: openCases(stamps), openLessons: openLessons(stamps), unfinished }
}

/** The open files of the story, or of night school if that is where this one is. */
export const openBeside = ({ open, openLessons }: CampaignProgress, number: number): number[] =>
  isLesson(number) ? openLessons : open

export const isPlayable = (progress: CampaignProgress, number: number): boolean =>
  number in progress.stamps || number in progress.unfinished || openBeside(progress, number).includes(number)

/** What to tell a player who asks for a sealed file. */
export function whenItOpens(progress: CampaignProgress, number: number): string {
  const open = openBeside(progress, number)
  return open.length > 0
    ? `It opens as earlier files are closed. Open now: ${listOf(open)}.`
    : `Night school opens when file ${CASES_A_CHAPTER} is closed.`
}

/** The file to offer after this one, or at the start. It keeps to the story or to night school, and is null at the end. */
export function nextCase(progress: CampaignProgress, after = 0): number | null {
  const open = openBeside(progress, after)
  return open.find((number) => number > after) ?? open.find((number) => number !== after) ?? open[0] ?? null
}
