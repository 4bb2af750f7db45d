import { parseWith } from '@shared/base/parse'
import { refuse, type Result } from '@shared/base/result'
import { once } from 'node:events'
import type { z } from 'zod'
import { boundedLines, LineSplitter, type Line } from './lines'

export const LONGEST_LINE = 64 * 1024

const TOO_LONG = refuse('line-too-long', 'A request is one line of at most 64 KiB.')
const NOT_JSON = refuse('not-json', 'That line is not JSON. A request looks like {"do":"move","room":5}.')

/** Null for a blank line. */
export function readRequest<T>(line: Line, schema: z.ZodType<T>): Result<T> | null {
  if (line === null) return TOO_LONG
  const text = line.trim()
  if (text === '') return null
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    return NOT_JSON
  }
  return parseWith(schema, json)
}

/** Answers the requests on standard input one at a time, waiting for each answer and for a slow reader. */
export async function answerInTurn<T>(
  schema: z.ZodType<T>,
  answer: (request: T) => Promise<object>,
): Promise<void> {
  for await (const line of boundedLines(process.stdin, LONGEST_LINE)) {
    const request = readRequest(line, schema)
    if (!request) continue
    const reply = JSON.stringify(request.ok ? await answer(request.value) : request)
    if (!process.stdout.write(`${reply}\n`))
      await new Promise((drained) => process.stdout.once('drain', drained))
  }
}

/** The same for answers that are mostly ready at once. Waiting for each would cost more than a turn of the game. */
export async function answerInBatches<T>(
  schema: z.ZodType<T>,
  answer: (request: T) => object | Promise<object>,
): Promise<void> {
  const { stdin, stdout } = process
  const splitter = new LineSplitter(LONGEST_LINE)
  let lines: Line[] = []
  let answered = 0
  let waiting: Promise<void> | null = null

  function goOn(replies: string) {
    waiting = null
    while (answered < lines.length) {
      const request = readRequest(lines[answered++] as Line, schema)
      if (!request) continue
      const reply = request.ok ? answer(request.value) : request
      if (reply instanceof Promise) {
        waiting = reply.then((ready) => goOn(`${replies}${JSON.stringify(ready)}\n`))
        return
      }
      replies += `${JSON.stringify(reply)}\n`
    }
    if (replies !== '' && !stdout.write(replies)) stdin.pause()
  }

  function take(more: Line[]) {
    lines = answered < lines.length ? lines.slice(answered).concat(more) : more
    answered = 0
    if (!waiting) goOn('')
  }

  stdout.on('drain', () => stdin.resume())
  stdin.on('data', (chunk: Buffer) => take(splitter.push(chunk)))
  await once(stdin, 'end')
  take(splitter.end())
  while (waiting) await waiting
}
