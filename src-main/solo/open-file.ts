import type { Result } from '@shared/base/result'
import { playerFileIn, type Holding, type PlayerFile } from '@shared/player-file'
import { openText } from '../storage/player-files'

export async function openPlayerFile<What extends PlayerFile['holds']>(
  path: string,
  ...wanted: What[]
): Promise<Result<Holding<What>>> {
  const opened = await openText(path)
  return opened.ok ? playerFileIn(opened.value, ...wanted) : opened
}
