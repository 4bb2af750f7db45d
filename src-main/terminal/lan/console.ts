import { refuse } from '@shared/base/result'
import { LONGEST_LINE } from '@shared/words/typed-line'
import { clearScreenDown, createInterface, cursorTo, moveCursor, type Interface } from 'node:readline'
import { pipedLines } from '../lines'
import { say } from '../../print/style'

export const LINE_TOO_LONG = refuse('line-too-long', `A line has at most ${LONGEST_LINE} characters.`)

/** Wipes the typed line, over however many rows it has wrapped, and draws it again after `change`. */
function redraw(terminal: Interface, change: () => void): void {
  cursorTo(process.stdout, 0)
  moveCursor(process.stdout, 0, -terminal.getCursorPos().rows)
  clearScreenDown(process.stdout)
  change()
  // Or readline would climb those rows a second time, over the news.
  Object.assign(terminal, { prevRows: 0 }).prompt(true)
}

/** Prints news above the line being typed, which keeps its text and its cursor. */
export class LiveConsole {
  private terminal: Interface | null = null

  /** Whether a person is typing, rather than a script being read. */
  readonly interactive = Boolean(process.stdin.isTTY && process.stdout.isTTY)

  print(text: string): void {
    if (this.terminal) redraw(this.terminal, () => say(text))
    else say(text)
  }

  setPrompt(prompt: string): void {
    const { terminal } = this
    if (terminal && terminal.getPrompt() !== prompt) redraw(terminal, () => terminal.setPrompt(prompt))
  }

  /** Null stands for a line that is too long. */
  async *lines(): AsyncGenerator<string | null> {
    if (!this.interactive) return yield* pipedLines()
    const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt: '> ' })
    this.terminal = terminal
    terminal.on('close', () => (this.terminal = null))
    terminal.on('line', () => terminal.prompt())
    try {
      terminal.prompt()
      yield* terminal
    } finally {
      terminal.close()
      say()
    }
  }
}
