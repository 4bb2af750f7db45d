import { refuse, type Refusal, type Result } from '../base/result'
import { numberText } from '../base/text'

/** One field of a backup, and all that it stands for in the store. */
export interface BackupPart {
  field: string
  save(): unknown
  /** Checks a backup's value for the field, and changes nothing. */
  check(value: unknown): Result<Merge> | Promise<Result<Merge>>
}

export interface Merge {
  /** Keys that the store lacks. Those of all the parts are written first, and together. */
  newKeys?(): [key: string, value: unknown][]
  /** Merges the rest, and says what has changed, as "3 cases". */
  finish(): string[]
}

export const someOf = (count: number, noun: string, plural = `${noun}s`): string[] =>
  count > 0 ? [`${numberText(count)} ${count === 1 ? noun : plural}`] : []

export const faultIn = (what: string, { error, message }: Refusal): Refusal =>
  refuse(error, `${what} ${error.startsWith('newer') ? 'cannot be read' : 'is damaged'}. ${message}`)
