import { spawnSync } from 'node:child_process'
import { quietly } from '../../storage/system-errors'

export const WINDOWS = process.platform === 'win32'
const EMPTY = 0
const STARTING = -1
const CLOSED = -2
const LONGEST_START_MS = 5000

/** Ends a bot, and whatever it started. */
function killTree(pid: number): void {
  if (WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'])
  else quietly(() => process.kill(-pid, 'SIGKILL'))
}

/** The id of the bot that a worker runs, in memory that it shares with the main thread, which may end it at any moment. */
export class BotSlot {
  constructor(readonly cell: Int32Array = new Int32Array(new SharedArrayBuffer(4))) {}

  get isClosed(): boolean {
    return Atomics.load(this.cell, 0) === CLOSED
  }

  fill<Child extends { pid?: number }>(start: () => Child): Child {
    if (Atomics.compareExchange(this.cell, 0, EMPTY, STARTING) === CLOSED)
      throw new Error('The arena has stopped.')
    let child: Child | undefined
    try {
      return (child = start())
    } finally {
      Atomics.store(this.cell, 0, child?.pid ?? EMPTY)
      Atomics.notify(this.cell, 0)
    }
  }

  empty(): void {
    const pid = Atomics.load(this.cell, 0)
    if (pid <= 0) return
    killTree(pid)
    Atomics.compareExchange(this.cell, 0, pid, EMPTY)
  }

  /** Ends its bot, and lets no other start. */
  close(): void {
    let pid = this.settled()
    while (Atomics.compareExchange(this.cell, 0, pid, CLOSED) !== pid) pid = this.settled()
    if (pid > 0) killTree(pid)
  }

  signal(signal: 'SIGSTOP' | 'SIGCONT'): void {
    const pid = this.settled()
    if (pid > 0) quietly(() => process.kill(-pid, signal))
  }

  /** A bot that is being started has no id yet. */
  private settled(): number {
    Atomics.wait(this.cell, 0, STARTING, LONGEST_START_MS)
    return Atomics.load(this.cell, 0)
  }
}
