import { refuse, type Result } from '@shared/base/result'
import { readPlayerFile, type PlayerFile } from '@shared/player-file'
import { openText, refusedIn, type NamedText } from '../storage/player-files'

type Holding<What> = Extract<PlayerFile, { holds: What }>

export const playerFileIn = ({ name, text }: NamedText): Result<PlayerFile> =>
  refusedIn(name, readPlayerFile(name, text))

/** Opens one of the game's files. One that holds something else than is `wanted` is said to. */
export async function openPlayerFile<What extends PlayerFile['holds']>(
  path: string,
  ...wanted: What[]
): Promise<Result<Holding<What>>> {
  const opened = await openText(path)
  if (!opened.ok) return opened
  const { name, text } = opened.value
  const file = readPlayerFile(name, text, wanted[0])
  const fits = !file.ok || wanted.includes(file.value.holds as What)
  const misfit = () =>
    refuse('wrong-file', `It is a ${file.ok && file.value.holds}, not a ${wanted.join(' or a ')}.`)
  return refusedIn(name, fits ? file : misfit()) as Result<Holding<What>>
}
