import { refuse, type Result } from './result'

declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string }

const NOT_UTF8 = refuse(
  'not-utf-8',
  'It is not UTF-8 text, as the game’s files are. If you wrote it, save it again as UTF-8.',
)

const utf8 = new TextDecoder('utf-8', { fatal: true })

export function readAsText<T>(bytes: Uint8Array, read: (text: string) => Result<T>): Result<T> {
  let text: string
  try {
    text = utf8.decode(bytes)
  } catch {
    return NOT_UTF8
  }
  return read(text)
}
