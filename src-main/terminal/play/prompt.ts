import { mentionsCode } from '@shared/solo/code-text'
import { clearLine, createInterface, cursorTo, type Key } from 'node:readline'
import { Readable } from 'node:stream'
import { say } from '../../print/style'

/** Asks the terminal to mark where a paste starts and ends, and to stop. */
const [MARK_PASTES, PLAIN_PASTES] = ['\x1b[?2004h', '\x1b[?2004l']

/** The line that a player types on, in a terminal. */
export class Prompt {
  private readonly terminal
  private readonly entered = new Readable({ objectMode: true, read() {} })
  /** The finished lines of a paste that is coming in. */
  private pasted: string[] | null = null
  private open = true
  private showing = false

  constructor(
    input: NodeJS.ReadableStream = process.stdin,
    private readonly output: NodeJS.WritableStream = process.stdout,
  ) {
    this.terminal = createInterface({ input, output, prompt: '> ' })
    if (this.terminal.terminal) {
      output.write(MARK_PASTES)
      process.once('exit', () => output.write(PLAIN_PASTES))
    }
    input.on('keypress', (_, { name }: Key) => {
      if (name === 'paste-start') this.pasted = []
      if (name === 'paste-end') this.takePaste()
    })
    this.terminal.on('line', (line) => (this.pasted ?? this.entered).push(line))
    this.terminal.on('close', () => {
      this.open = false
      this.entered.push(null)
    })
  }

  async *lines(): AsyncGenerator<string> {
    try {
      this.show()
      for await (const line of this.entered) {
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
    cursorTo(this.output, 0)
    clearLine(this.output, 0)
    print()
    this.terminal.prompt(true)
  }

  /** A friend's message is one line, so that none of its words is taken for a command. */
  private takePaste(): void {
    const lines = this.pasted ?? []
    const isMessage = lines.length > 0 && mentionsCode([...lines, this.terminal.line].join('\n'))
    if (isMessage && this.terminal.line) this.terminal.write('\n')
    this.pasted = null
    for (const line of isMessage ? [lines.join('\n')] : lines) this.entered.push(line)
  }

  private show(): void {
    say()
    this.showing = this.open
    if (this.open) this.terminal.prompt(true)
  }
}
