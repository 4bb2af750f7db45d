import type { z } from 'zod'
import { accept, refuse, type Result } from './result'
import { plainText } from './text'

/** Checks something that came from outside, and names the first field at fault. */
export function parseWith<T>(schema: z.ZodType<T>, input: unknown, error = 'bad-request'): Result<T> {
  const parsed = schema.safeParse(input)
  if (parsed.success) return accept(parsed.data)
  const { path, message } = parsed.error.issues[0]!
  return refuse(error, plainText(path.length > 0 ? `${path.join('.')}: ${message}` : message, 300))
}
