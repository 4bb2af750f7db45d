import { plainText } from '@shared/base/text'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { quietly } from '../storage/system-errors'

const WINDOWS = process.platform === 'win32'
const KEPT_OF_ERRORS = 2000

/** Ends a bot, and whatever it started. */
export function killTree(pid: number): void {
  if (WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'])
  else quietly(() => process.kill(-pid, 'SIGKILL'))
}

/** A bot's command, running. `running` holds its id meanwhile, so that the main thread can end it if interrupted. */
export class BotProcess {
  private readonly child
  private readonly ended: Promise<unknown>
  private errors = ''

  constructor(
    command: string,
    private readonly running: Int32Array,
  ) {
    const child = (this.child = spawn(command, { shell: true, detached: !WINDOWS, windowsHide: true }))
    Atomics.store(running, 0, child.pid ?? 0)
    // Its children may hold its output open after it has gone.
    this.ended = Promise.all([once(child, 'exit').then(() => this.kill()), once(child.stderr, 'close')])
    child.stdin.on('error', () => {})
    child.stderr
      .setEncoding('utf8')
      .on('data', (text) => (this.errors = (this.errors + text).slice(-KEPT_OF_ERRORS)))
  }

  get input() {
    return this.child.stdin
  }

  get output() {
    return this.child.stdout
  }

  /** Waits this long for it to end by itself, then ends it. Returns its status, and how it went in words. */
  async stop(graceMs: number): Promise<{ status: number | null; account: string }> {
    const { child } = this
    const impatience = setTimeout(() => {
      this.kill()
      child.stderr.destroy()
    }, graceMs)
    await this.ended
    clearTimeout(impatience)
    child.stdin.destroy()
    child.stdout.destroy()
    const lines = this.errors.trim().split(/\r?\n/)
    const lastWords = plainText(lines.findLast((line) => /error/i.test(line)) ?? lines.at(-1)!, 200)
    const how = child.signalCode ? `was ended by ${child.signalCode}` : `exited with status ${child.exitCode}`
    return { status: child.exitCode, account: `It ${how}${lastWords ? `: ${lastWords}` : '.'}` }
  }

  private kill(): void {
    const pid = Atomics.exchange(this.running, 0, 0)
    if (pid) killTree(pid)
  }
}
