import type { Result } from '../base/result'

/** What the solo handlers need of the desktop or the browser. */
export interface Device {
  /** Saves `record` as JSON, under a file name made from `name`. Null means that the player cancelled. */
  saveAs(name: string, record: object): Promise<Result<{ name: string } | null>>
}
