import { LONGEST_LINE } from '@shared/solo/typed-line'
import { clearScreenDown, createInterface, cursorTo, moveCursor, type Interface } from 'node:readline'
import { boundedLines } from '../lines'
import { say } from '../style'

const LONGEST_CHARACTER = 4

/** Prints news above the line being typed, which keeps its text and its cursor. */
export class LiveConsole {
  private terminal: Interface | null = null

  /** Whether a person is typing, rather than a script being read. */
  readonly interactive = Boolean(process.stdin.isTTY && process.stdout.isTTY)

  print(text: string): void {
    const { terminal } = this
    if (!terminal) return say(text)
    const { rows } = terminal.getCursorPos()
    cursorTo(process.stdout, 0)
    moveCursor(process.stdout, 0, -rows)
    clearScreenDown(process.stdout)
    // Redrawing climbs as many rows as the typed line had wrapped over, so leave it that many.
    say(text + '\n'.repeat(rows))
    terminal.prompt(true)
  }

  setPrompt(prompt: string): void {
    if (!this.terminal || this.terminal.getPrompt() === prompt) return
    this.terminal.setPrompt(prompt)
    this.terminal.prompt(true)
  }

  /** Null stands for a line that is too long. */
  async *lines(): AsyncGenerator<string | null> {
    if (!this.interactive) {
      for await (const lines of boundedLines(process.stdin, LONGEST_LINE * LONGEST_CHARACTER)) yield* lines
      return
    }
    const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt: '> ' })
    this.terminal = terminal
    terminal.on('close', () => (this.terminal = null))
    try {
      terminal.prompt()
      for await (const line of terminal) {
        this.terminal?.prompt(true)
        yield line
      }
    } finally {
      terminal.close()
      say()
    }
  }
}
