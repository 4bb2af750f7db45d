import {
  CAMPAIGN_TITLE,
  CASE_NUMBERS,
  chapterOf,
  CHAPTERS,
  EPILOGUE,
  LAST_CASE,
  PROLOGUE,
  titleOf,
} from '@shared/games/cold/campaign/chapters'
import { isPlayable, nextCase, STAMPS, type CampaignProgress } from '@shared/games/cold/campaign/progress'
import { say, style, wrap } from '../../print/style'

const LONGEST_TITLE = Math.max(...CASE_NUMBERS.map((number) => titleOf(number).length))

function standingOf({ stamps, unfinished }: CampaignProgress, number: number): string {
  const earned = STAMPS.slice(0, stamps[number] ?? 0)
    .join(', ')
    .toLowerCase()
  return earned ? style.victory(earned) : style.lamplight(number in unfinished ? 'open, and begun' : 'open')
}

/** The city map, as a list. It names no sealed case. */
export function printCampaign(progress: CampaignProgress): void {
  const closed = Object.keys(progress.stamps).length
  say(style.bold(`${CAMPAIGN_TITLE}: ${closed} of ${LAST_CASE} closed`))
  if (closed === 0) for (const paragraph of PROLOGUE) say(wrap(paragraph))
  for (const chapter of CHAPTERS) {
    const numbers = CASE_NUMBERS.filter(
      (number) => chapterOf(number) === chapter && isPlayable(progress, number),
    )
    if (numbers.length === 0) continue
    say(`\n${style.bold(chapter.quarter)}`)
    if (numbers.some((number) => progress.open.includes(number))) say(wrap(chapter.opening))
    for (const number of numbers)
      say(
        `${String(number).padStart(4)}  ${titleOf(number).padEnd(LONGEST_TITLE)}  ${standingOf(progress, number)}`,
      )
  }
  const next = nextCase(progress)
  say(`\n${wrap(next ? `Type "campaign ${next}" to open that file.` : EPILOGUE)}`)
}
