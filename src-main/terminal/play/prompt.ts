import { clearLine, createInterface, cursorTo } from 'node:readline'
import { say } from '../../print/style'

/** The line that a player types on, in a terminal. */
export class Prompt {
  private readonly terminal = createInterface({ input: process.stdin, output: process.stdout, prompt: '> ' })
  private open = true
  private showing = false

  constructor() {
    this.terminal.on('close', () => (this.open = false))
  }

  async *lines(): AsyncGenerator<string> {
    try {
      this.show()
      for await (const line of this.terminal) {
        this.showing = false
        yield line
        this.show()
      }
    } finally {
      this.showing = false
      this.terminal.close()
    }
  }

  /** Prints without spoiling a line that is half typed. */
  above(print: () => void): void {
    if (!this.showing || !this.open) return print()
    cursorTo(process.stdout, 0)
    clearLine(process.stdout, 0)
    print()
    this.terminal.prompt(true)
  }

  private show(): void {
    say()
    this.showing = this.open
    if (this.open) this.terminal.prompt(true)
  }
}
