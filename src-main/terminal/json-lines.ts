import { parseWith } from '@shared/parse'
import { refuse, type Result } from '@shared/result'
import type { z } from 'zod'
import { boundedLines } from './lines'

const LONGEST_LINE = 64 * 1024

const TOO_LONG = refuse('line-too-long', 'A request is one line of at most 64 KiB.')
const NOT_JSON = refuse('not-json', 'That line is not JSON. A request looks like {"do":"move","room":5}.')

/** The requests on standard input, in batches as they arrive. A bad line comes as its refusal. */
export async function* readRequests<T>(schema: z.ZodType<T>): AsyncGenerator<Result<T>[]> {
  for await (const lines of boundedLines(process.stdin, LONGEST_LINE)) {
    const written = lines.map((line) => line?.trim()).filter((line) => line !== '')
    yield written.map((line) => (line === undefined ? TOO_LONG : readRequest(line, schema)))
  }
}

function readRequest<T>(line: string, schema: z.ZodType<T>): Result<T> {
  let json: unknown
  try {
    json = JSON.parse(line)
  } catch {
    return NOT_JSON
  }
  return parseWith(schema, json)
}

/** Prints objects a line each, and waits if the reader has fallen behind. */
export async function printLines(values: readonly object[]): Promise<void> {
  if (values.length === 0) return
  const text = `${values.map((value) => JSON.stringify(value)).join('\n')}\n`
  if (!process.stdout.write(text)) await new Promise((drained) => process.stdout.once('drain', drained))
}
