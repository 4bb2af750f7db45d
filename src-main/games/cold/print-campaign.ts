import {
  CAMPAIGN_TITLE,
  CASE_NUMBERS,
  chapterOf,
  CHAPTERS,
  EPILOGUE,
  LAST_CASE,
  PROLOGUE,
} from '@shared/games/cold/campaign/chapters'
import {
  FILE_NUMBERS,
  fileTitleOf,
  LESSON_NUMBERS,
  NIGHT_SCHOOL,
} from '@shared/games/cold/campaign/night-school'
import { closedAmong, isPlayable, STAMPS, type CampaignProgress } from '@shared/games/cold/campaign/progress'
import { say, style, wrap } from '../../print/style'

const LONGEST_TITLE = Math.max(...FILE_NUMBERS.map((number) => fileTitleOf(number).length))

function standingOf({ stamps, unfinished }: CampaignProgress, number: number): string {
  const earned = STAMPS.slice(0, stamps[number] ?? 0)
    .join(', ')
    .toLowerCase()
  return earned ? style.victory(earned) : style.lamplight(number in unfinished ? 'open, and begun' : 'open')
}

function printFiles(progress: CampaignProgress, heading: string, note: string | null, files: number[]): void {
  const numbers = files.filter((number) => isPlayable(progress, number))
  if (numbers.length === 0) return
  say(`\n${style.bold(heading)}`)
  if (note) say(wrap(note))
  for (const number of numbers)
    say(
      `${String(number).padStart(4)}  ${fileTitleOf(number).padEnd(LONGEST_TITLE)}  ${standingOf(progress, number)}`,
    )
}

/** The city map, as a list. It names no sealed case. */
export function printCampaign(progress: CampaignProgress): void {
  const { stamps, open, openLessons } = progress
  const closed = closedAmong(stamps, CASE_NUMBERS)
  say(style.bold(`${CAMPAIGN_TITLE}: ${closed} of ${LAST_CASE} closed`))
  if (closed === 0) for (const paragraph of PROLOGUE) say(wrap(paragraph))
  for (const chapter of CHAPTERS) {
    const numbers = CASE_NUMBERS.filter((number) => chapterOf(number) === chapter)
    const isCurrent = numbers.some((number) => open.includes(number))
    printFiles(progress, chapter.quarter, isCurrent ? chapter.opening : null, numbers)
  }
  if (open.length === 0) say(`\n${wrap(EPILOGUE)}`)
  const passed = closedAmong(stamps, LESSON_NUMBERS)
  printFiles(
    progress,
    `${NIGHT_SCHOOL.title}: ${passed} of ${LESSON_NUMBERS.length} closed`,
    passed === LESSON_NUMBERS.length ? NIGHT_SCHOOL.epilogue : NIGHT_SCHOOL.opening,
    LESSON_NUMBERS,
  )
  const next = open[0] ?? openLessons[0]
  if (next) say(`\nType "campaign ${next}" to open that file.`)
}
