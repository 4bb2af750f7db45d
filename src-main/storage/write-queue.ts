import { appendFileSync, mkdirSync, statSync, truncateSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isLock, replaceFile } from './replace-file'
import { causeOf, codeOf, quietly } from './system-errors'

const RETRY_MS = 1000
/** How long to wait on a locked file: while the player waits too, and on quitting, which is the last chance. */
const LOCK_WAIT_MS = { playing: 100, quitting: 3000 }
/** A lock is no news to the player until it has outlasted this many retries. */
const QUIET_RETRIES = 10

interface Write {
  text: string
  /** Whether the text goes after what the file holds, rather than in its place. */
  append: boolean
}

/** Writes at once if it can. What fails is kept and tried again: every second, with every write, and on quitting. */
export class WriteQueue {
  readonly waiting = new Map<string, Write>()
  private timer: NodeJS.Timeout | undefined
  private retries = 0
  private warning: string | undefined

  constructor(
    private readonly root: string,
    private readonly tell: (message: string, settles?: string) => void,
  ) {}

  add(name: string, write: Write): void {
    const earlier = write.append ? (this.waiting.get(name)?.text ?? '') : ''
    this.waiting.set(name, { ...write, text: earlier + write.text })
    this.flush(this.timer ? 0 : LOCK_WAIT_MS.playing)
  }

  readonly lastTry = (): void => {
    if (!this.timer) return
    const failure = this.flush(LOCK_WAIT_MS.quitting)
    if (failure) this.tell(`What was not saved has been lost: ${describeFailure(failure)}.`)
    this.stopRetrying()
  }

  /** Returns the first error, if anything is still waiting. */
  private flush(lockWaitMs: number): unknown {
    let failure: unknown
    for (const [name, { text, append }] of this.waiting) {
      const path = join(this.root, name)
      try {
        mkdirSync(dirname(path), { recursive: true })
        if (append) appendWhole(path, text)
        else replaceFile(path, text, failure ? 0 : lockWaitMs)
      } catch (error) {
        failure ??= error
        continue
      }
      this.waiting.delete(name)
    }
    if (failure) this.failed(failure)
    else this.caughtUp()
    return failure
  }

  private failed(error: unknown): void {
    if (!this.timer) {
      this.timer = setInterval(() => {
        this.retries++
        this.flush(0)
      }, RETRY_MS).unref()
      process.once('exit', this.lastTry)
    }
    if (this.warning || (isLock(error) && this.retries < QUIET_RETRIES)) return
    this.warning = `Cannot save in ${this.root}: ${describeFailure(error)}. You can play on, but nothing is being kept until that is mended. The game keeps trying.`
    this.tell(this.warning)
  }

  private caughtUp(): void {
    if (this.warning) this.tell('Saving works again, and nothing was lost.', this.warning)
    this.warning = undefined
    if (this.timer) this.stopRetrying()
  }

  private stopRetrying(): void {
    clearInterval(this.timer)
    process.off('exit', this.lastTry)
    this.timer = undefined
    this.retries = 0
  }
}

export const describeFailure = (error: unknown) =>
  codeOf(error) === 'EEXIST' ? 'a file is in the way' : causeOf(error)

/** One write, so that several copies can share the file. A disk that fills half-way leaves no half of it. */
function appendWhole(path: string, text: string): void {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0
  try {
    appendFileSync(path, text)
  } catch (error) {
    quietly(() => truncateSync(path, size))
    throw error
  }
}
