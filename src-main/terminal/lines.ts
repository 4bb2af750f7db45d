import type { Readable } from 'node:stream'

const LINE_FEED = 10

/**
 * The lines of a stream, in batches as they arrive. One of more than `limit` bytes comes as null,
 * and is never held in memory, which is why this is not `readline`.
 */
export async function* boundedLines(input: Readable, limit: number): AsyncGenerator<(string | null)[]> {
  let pieces: Buffer[] = []
  let length = 0

  function hold(piece: Buffer) {
    length += piece.length
    if (length <= limit) pieces.push(piece)
  }

  function finish(): string | null {
    const line = length > limit ? null : (pieces.length === 1 ? pieces[0]! : Buffer.concat(pieces)).toString()
    pieces = []
    length = 0
    return line
  }

  for await (const chunk of input as AsyncIterable<Buffer>) {
    const lines: (string | null)[] = []
    let start = 0
    for (let end; (end = chunk.indexOf(LINE_FEED, start)) >= 0; start = end + 1) {
      hold(chunk.subarray(start, end))
      lines.push(finish())
    }
    if (start < chunk.length) hold(chunk.subarray(start))
    yield lines
  }
  if (length > 0) yield [finish()]
}
