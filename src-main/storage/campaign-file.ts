import { LAST_CASE } from '@shared/games/cold/campaign/chapters'
import { STAMPS, type Stamps } from '@shared/games/cold/campaign/progress'
import { readStored } from '@shared/base/stored'
import { z } from 'zod'
import type { DataFolder } from './data-folder'

const CAMPAIGN = 'campaign.json'

/** The campaign's stamps. They outlive a cleared archive, and the archive rebuilds them if they are lost. */
const fileSchema = z.object({
  version: z.literal(1),
  closed: z.array(
    z.object({ case: z.int().min(1).max(LAST_CASE), stamps: z.int().min(1).max(STAMPS.length) }),
  ),
})

export function readStamps(folder: DataFolder): Stamps {
  const file = folder.read(CAMPAIGN, (text) => readStored(text, fileSchema))
  return Object.fromEntries(file?.closed.map((each) => [each.case, each.stamps]) ?? [])
}

export function writeStamps(folder: DataFolder, stamps: Stamps): void {
  const closed = Object.entries(stamps).map(([number, count]) => ({ case: Number(number), stamps: count }))
  folder.write(CAMPAIGN, { version: 1, closed })
}
