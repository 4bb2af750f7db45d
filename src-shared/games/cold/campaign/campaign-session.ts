import { z } from 'zod'
import { refuse, type Result } from '../../../base/result'
import { readStored } from '../../../base/stored'
import type { Cases } from '../../../solo/case-kind'
import type { Filed } from '../../../solo/record'
import { FILE_NUMBERS, LAST_FILE } from './night-school'
import {
  isPlayable,
  nextCase,
  progressFrom,
  STAMPS,
  whenItOpens,
  type CampaignAttempt,
  type CampaignProgress,
} from './progress'

const KEY = 'campaign.json'

/** The stamps outlive a cleared archive, and the archive rebuilds them if they are lost. */
const storedSchema = z.object({
  version: z.literal(1),
  closed: z.array(
    z.object({ case: z.int().min(1).max(LAST_FILE), stamps: z.int().min(1).max(STAMPS.length) }),
  ),
})

/** Keeps whatever stamps these attempts add. They come newest first. */
export function countStamps({ store }: Cases, attempts: readonly Filed[]): CampaignProgress {
  const closed = store?.read(KEY, (text) => readStored(text, storedSchema))?.closed ?? []
  const stored = Object.fromEntries(closed.map((each) => [each.case, each.stamps]))
  const progress = progressFrom(
    stored,
    attempts.filter(({ kind }) => kind === 'cold') as (Filed & CampaignAttempt)[],
  )
  const earned = Object.entries(progress.stamps).map(([number, stamps]) => ({ case: Number(number), stamps }))
  if (earned.some((each) => each.stamps !== stored[each.case]))
    store?.write(KEY, { version: 1, closed: earned })
  return progress
}

/** The archive is asked every time, so a stamp is never lost to a kill between one save and the other. */
export const campaignProgress = async (cases: Cases): Promise<CampaignProgress> =>
  countStamps(cases, await cases.summaries())

export async function openCampaignCase(cases: Cases, number: number): Promise<Result<unknown>> {
  const progress = await campaignProgress(cases)
  if (FILE_NUMBERS.includes(number) && !isPlayable(progress, number))
    return refuse('sealed', `File ${number} is still sealed. ${whenItOpens(progress, number)}`)
  const attempt = progress.unfinished[number]
  return attempt ? cases.command({ do: 'resume', attempt }) : cases.start({ campaign: number })
}

/** Null once the story, or night school, has no file left. */
export async function openCaseAfter(cases: Cases, number: number): Promise<Result<unknown> | null> {
  const next = nextCase(await campaignProgress(cases), number)
  return next ? openCampaignCase(cases, next) : null
}
