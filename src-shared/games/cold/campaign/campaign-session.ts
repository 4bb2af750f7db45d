import { z } from 'zod'
import { atMostEntries, parseWith } from '../../../base/parse'
import { accept, refuse, type Result } from '../../../base/result'
import { readStored } from '../../../base/stored'
import { faultIn, someOf, type BackupPart } from '../../../solo/backup-part'
import type { Cases } from '../../../solo/case-kind'
import type { Filed } from '../../../solo/record'
import { alone, type Store } from '../../../solo/store'
import { FILE_NUMBERS, LAST_FILE } from './night-school'
import {
  isPlayable,
  nextCase,
  progressFrom,
  STAMPS,
  whenItOpens,
  type CampaignAttempt,
  type CampaignProgress,
  type Stamps,
} from './progress'

const KEY = 'campaign.json'

/** The stamps outlive a cleared archive, and the archive rebuilds them if they are lost. */
const storedSchema = z.object({
  version: z.literal(1),
  closed: z.array(
    z.object({ case: z.int().min(1).max(LAST_FILE), stamps: z.int().min(1).max(STAMPS.length) }),
  ),
})

function storedStamps(store: Store | undefined): Stamps {
  const closed = store?.read(KEY, (text) => readStored(text, storedSchema))?.closed ?? []
  return Object.fromEntries(closed.map((each) => [each.case, each.stamps]))
}

const listed = (stamps: Stamps) =>
  Object.entries(stamps).map(([number, count]) => ({ case: Number(number), stamps: count }))

/** Each file keeps the most stamps that it has earned anywhere. */
export const stampsPart = (store: Store): BackupPart => ({
  field: 'stamps',
  save: () => listed(storedStamps(store)),
  check(value) {
    const closed = parseWith(atMostEntries(LAST_FILE, storedSchema.shape.closed), value, 'damaged')
    if (!closed.ok) return faultIn('Its list of stamps', closed)
    return accept({
      finish() {
        let gained = 0
        alone(store, () => {
          const stamps = { ...storedStamps(store) }
          for (const each of closed.value) {
            const more = Math.max(0, each.stamps - (stamps[each.case] ?? 0))
            if (more > 0) stamps[each.case] = each.stamps
            gained += more
          }
          if (gained > 0) store.write(KEY, { version: 1, closed: listed(stamps) })
        })
        return someOf(gained, 'stamp')
      },
    })
  },
})

/** Keeps whatever stamps these attempts add. They come newest first. */
export function countStamps({ store }: Cases, attempts: readonly Filed[]): CampaignProgress {
  const stored = storedStamps(store)
  const progress = progressFrom(
    stored,
    attempts.filter(({ kind }) => kind === 'cold') as (Filed & CampaignAttempt)[],
  )
  const earned = listed(progress.stamps)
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
