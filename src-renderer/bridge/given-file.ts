import { HEAD_BYTES, limitFor } from '@shared/base/limits'
import { accept, refuse, type Result } from '@shared/base/result'
import { quoted } from '@shared/base/text'
import type { GivenFile } from '@shared/solo-ipc'

/** A file that was dropped or picked. One byte past its limit is enough for it to be refused. */
export async function givenFile(file: File): Promise<Result<GivenFile>> {
  const start = async (length: number) => new Uint8Array(await file.slice(0, length).arrayBuffer())
  try {
    return accept({ name: file.name, bytes: await start(limitFor(await start(HEAD_BYTES)) + 1) })
  } catch {
    return refuse('cannot-read', `Cannot read ${quoted(file.name)}. Give a file, not a folder.`)
  }
}
