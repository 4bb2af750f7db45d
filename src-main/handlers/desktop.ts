import type { Device } from '@shared/handlers/device'

export type WantedFile = 'any' | 'cave' | 'backup'

/** All that the handlers need of Electron. Null from a dialog means that it was cancelled. */
export interface Desktop extends Device {
  copy(text: string): void | Promise<void>
  quit(): void
  openBigScreen(): void
  /** Gives the file's path. */
  chooseFile(wanted: WantedFile): Promise<string | null>
}
