import type { Replies } from '@shared/ipc'
import type { MatchRecord } from '@shared/lan/records/record'
import type { Result } from '@shared/base/result'
import type { Attempt } from '@shared/solo/attempt'

/** All that the handlers need of Electron. Null from a dialog means that it was cancelled. */
export interface Desktop {
  copy(text: string): void | Promise<void>
  quit(): void
  openBigScreen(): void
  chooseCave(): Promise<Result<Replies['cave:open']>>
  chooseCase(): Promise<Result<Attempt | MatchRecord | null>>
  chooseWrittenCase(): Promise<Result<{ caseText: string; caseName: string } | null>>
  saveAs(name: string, record: Attempt['record'] | MatchRecord): Promise<Result<Replies['archive:export']>>
}
