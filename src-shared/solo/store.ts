import { accept, DONE, type Result } from '../base/result'

/**
 * Where a session keeps things: keys such as `cases/a.json`, each with a text. Nothing here throws or waits, so a
 * store that cannot write at once reads back what it was given meanwhile.
 */
export interface Store {
  /** Null if there is no such key, or if `parse` refuses its text. */
  read<T>(key: string, parse: (text: string) => Result<T>): T | null
  /** Keeps the value as JSON, all or nothing. */
  write(key: string, value: unknown): void
  /** Writes many new keys at once: all of them, or none if it refuses. */
  writeAll?(entries: readonly [key: string, value: unknown][]): Result<null>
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

export const alone = (store: Store, work: () => void): void => (store.alone ? store.alone(work) : work())

/** A store without `writeAll` keeps together whatever is written in one go. */
export function writeAll(store: Store, entries: readonly [key: string, value: unknown][]): Result<null> {
  if (store.writeAll) return store.writeAll(entries)
  for (const [key, value] of entries) store.write(key, value)
  return DONE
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
