import { accept, type Result } from '../base/result'

/**
 * Where a session keeps things: keys such as `cases/a.json`, each with a text. Nothing here throws or waits, so a
 * store that cannot write at once reads back what it was given meanwhile.
 */
export interface Store {
  /** Null if there is no such key, or if `parse` refuses its text. */
  read<T>(key: string, parse: (text: string) => Result<T>): T | null
  /** Keeps the value as JSON, all or nothing. */
  write(key: string, value: unknown): void
  /** Adds a line of JSON for each value. */
  append(key: string, values: readonly unknown[]): void
  remove(key: string): void
  /** What follows `folder/`, in each key that starts so. */
  list(folder: string): string[]
  /** Something that changes whenever the key's text does, or null if that cannot be told. */
  revisionOf(key: string): string | null
  /** Does `work` while no other copy of the game does such work, if the store can see to that. */
  alone?(work: () => void): void
  /** The last chance to write whatever is waiting. */
  close(): void
}

/** What was appended to a key. A torn line costs that line only. */
export const linesIn = (store: Store, key: string): unknown[] =>
  (store.read(key, accept) ?? '').split('\n').flatMap((line) => {
    try {
      return line ? [JSON.parse(line)] : []
    } catch {
      return []
    }
  })
