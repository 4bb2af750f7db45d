import type { Result } from '@shared/base/result'
import { plainText } from '@shared/base/text'

export function exitWith(message: string, status: number): never {
  process.stderr.write(`wumpus-noir: ${plainText(message.trim().replace(/\s*\n\s*/g, ' '), 500)}\n`)
  process.exit(status)
}

/** A wrong call exits 2, with one line that names the cause. */
export const orWrongCall = <T>(result: Result<T>): T =>
  result.ok ? result.value : exitWith(result.message, 2)
