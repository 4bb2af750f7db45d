import type { Replies } from '@shared/ipc'
import type { Result } from '@shared/base/result'

/** All that the handlers need of Electron. Null from a dialog means that it was cancelled. */
export interface Desktop {
  copy(text: string): void | Promise<void>
  quit(): void
  openBigScreen(): void
  /** Gives the file's path. */
  chooseFile(wanted: 'any' | 'cave'): Promise<string | null>
  saveAs(name: string, record: object): Promise<Result<Replies['archive:export']>>
}
