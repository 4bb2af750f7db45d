import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { causeOf } from '../../storage/system-errors'
import type { Contest } from './contest'

const MOST_ERRORS_IN_A_CASE = 2 ** 20

/** With no extension. The end of the code keeps one run's files from replacing another's. */
export function keptPath({ commands, keep }: Contest, bot: number, subject: string, code: string): string {
  const name = commands[bot]!.replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(-40)
    .replace(/^-|-$/g, '')
  return join(keep!, `bot-${bot + 1}-${name}-${subject}-${code.replaceAll('-', '').slice(-6)}`)
}

/** A bot's standard error over one batch, under a heading for each case. A silent bot leaves no file. */
export class ErrorLog {
  private number = 0
  private room = 0

  constructor(private readonly path: string) {}

  add(number: number, text: string): void {
    const flag = this.number === 0 ? 'w' : 'a'
    const heading = number === this.number ? '' : `${this.number ? '\n' : ''}--- case ${number} ---\n`
    if (heading) this.room = MOST_ERRORS_IN_A_CASE
    this.number = number
    if (this.room < 0) return
    const kept = text.length > this.room ? `${text.slice(0, this.room)}\n(The rest is left out.)\n` : text
    this.room -= text.length
    try {
      writeFileSync(this.path, heading + kept, { flag })
    } catch (cause) {
      throw new Error(`Cannot keep a bot’s standard error: ${causeOf(cause)}.`, { cause })
    }
  }
}
