import { LONGEST_LINE } from '@shared/words/typed-line'
import type { Readable } from 'node:stream'

const LINE_FEED = 10
const LONGEST_CHARACTER = 4

/** Null stands for a line that was over the limit. */
export type Line = string | null

/** Splits bytes into lines. One of more than `limit` bytes is never held in memory, which is why this is not `readline`. */
export class LineSplitter {
  private pieces: Buffer[] = []
  private length = 0

  constructor(private readonly limit: number) {}

  /** The lines that this chunk completes. */
  push(chunk: Buffer): Line[] {
    const lines: Line[] = []
    let start = 0
    for (let end; (end = chunk.indexOf(LINE_FEED, start)) >= 0; start = end + 1) {
      lines.push(this.finish(chunk, start, end))
    }
    this.length += chunk.length - start
    if (start < chunk.length && this.length <= this.limit) this.pieces.push(chunk.subarray(start))
    return lines
  }

  /** A last line that had no line end. */
  end(): Line[] {
    return this.length > 0 ? [this.finish(Buffer.alloc(0), 0, 0)] : []
  }

  private finish(chunk: Buffer, start: number, end: number): Line {
    const { pieces, length } = this
    this.pieces = []
    this.length = 0
    if (length + end - start > this.limit) return null
    return length === 0
      ? chunk.toString('utf8', start, end)
      : Buffer.concat([...pieces, chunk.subarray(start, end)]).toString()
  }
}

export async function* boundedLines(input: Readable, limit: number): AsyncGenerator<Line> {
  const splitter = new LineSplitter(limit)
  for await (const chunk of input) yield* splitter.push(chunk as Buffer)
  yield* splitter.end()
}

/** A player's typed lines, when they come from a script. */
export const pipedLines = (longest = LONGEST_LINE) => boundedLines(process.stdin, longest * LONGEST_CHARACTER)
