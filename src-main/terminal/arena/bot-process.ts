import { plainText } from '@shared/base/text'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { WINDOWS, type BotSlot } from './bot-slot'
import { Deadline } from './clock'

const LAST_WORDS_MS = 1000
const KEPT_OF_ERRORS = 2000

/** A bot's command, running. */
export class BotProcess {
  private readonly child
  private readonly exited: Promise<unknown>
  private readonly silent: Promise<unknown>
  private errors = ''

  constructor(
    command: string,
    private readonly slot: BotSlot,
    onErrors: (text: string) => void,
  ) {
    const child = slot.fill(() => spawn(command, { shell: true, detached: !WINDOWS, windowsHide: true }))
    this.child = child
    // Its children may hold its output open after it has gone.
    this.exited = once(child, 'exit').then(() => slot.empty())
    this.silent = once(child.stderr, 'close')
    child.stdin.on('error', () => {})
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.errors = (this.errors + text).slice(-KEPT_OF_ERRORS)
      onErrors(text)
    })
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
    const impatience = new Deadline(graceMs, () => this.slot.empty())
    impatience.allow(graceMs)
    await this.exited
    impatience.cancel()
    // Its last words are still read, unless a process that left its group holds the pipe open.
    const lastCall = setTimeout(() => child.stderr.destroy(), LAST_WORDS_MS)
    await this.silent
    clearTimeout(lastCall)
    child.stdin.destroy()
    child.stdout.destroy()
    const lines = this.errors.trim().split(/\r?\n/)
    const lastWords = plainText(lines.findLast((line) => /error/i.test(line)) ?? lines.at(-1)!, 200)
    const how = child.signalCode ? `was ended by ${child.signalCode}` : `exited with status ${child.exitCode}`
    return { status: child.exitCode, account: `It ${how}${lastWords ? `: ${lastWords}` : '.'}` }
  }
}
