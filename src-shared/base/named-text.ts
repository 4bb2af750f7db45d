import { readAsText } from './decode'
import { limitFor } from './limits'
import { accept, refuse, type Result } from './result'
import { plainText } from './text'

/** A file that a player has given. */
export interface NamedText {
  name: string
  text: string
}

export const shownFileName = (name: string): string => plainText(name, 120)

/** Whatever is wrong with a file is said of it by name. */
export const refusedIn = <T>(name: string, result: Result<T>): Result<T> =>
  result.ok ? result : refuse(result.error, `Cannot open ${name}. ${result.message}`)

export function textIn(file: { name: string; bytes: Uint8Array }): Result<NamedText> {
  const name = shownFileName(file.name)
  const limit = limitFor(file.bytes)
  const tooLarge = refuse('too-large', `It is over the limit of ${limit / 2 ** 20} MiB.`)
  return refusedIn(
    name,
    file.bytes.length > limit ? tooLarge : readAsText(file.bytes, (text) => accept({ name, text })),
  )
}
