import { z } from 'zod'
import { accept, refuse, type Result } from './result'
import { plainText } from './text'

/** Checks something that came from outside, and names the first field at fault. */
export function parseWith<T>(schema: z.ZodType<T>, input: unknown, error = 'bad-request'): Result<T> {
  const parsed = schema.safeParse(input)
  if (parsed.success) return accept(parsed.data)
  const { path, message } = parsed.error.issues[0]!
  return refuse(error, plainText(path.length > 0 ? `${path.join('.')}: ${message}` : message, 300))
}

// Zod reports every fault, and a million of them take gigabytes. A list or table that a file can make
// long is therefore checked only as far as its first.

function upToFirstFault<T>(items: T[], isGood: (item: T) => boolean): T[] {
  const fault = items.findIndex((item) => !isGood(item))
  return fault < 0 ? items : items.slice(0, fault + 1)
}

export const longList = <Item extends z.ZodType>(item: Item) =>
  z.preprocess(
    (list) => (Array.isArray(list) ? upToFirstFault(list, (each) => item.validate(each)) : list),
    z.array(item),
  )

/** Refuses a list or table of more than `most` entries without looking at them. */
export const atMostEntries = <Schema extends z.ZodType>(most: number, schema: Schema) =>
  z.preprocess((value, context) => {
    const entries = Array.isArray(value) ? value : value instanceof Object ? Object.keys(value) : []
    if (entries.length > most) context.addIssue(`expected at most ${most} entries`)
    return value
  }, schema)

/** The same for data of any depth: `most` counts every value inside it. */
export const atMostValues = <Schema extends z.ZodType>(most: number, schema: Schema) =>
  z.preprocess((value, context) => {
    const values = [value]
    for (let at = 0; at < values.length && values.length <= most; at++) {
      const next = values[at]
      if (next instanceof Object) values.push(...Object.values(next).slice(0, most))
    }
    if (values.length > most) context.addIssue(`expected at most ${most} values`)
    return value
  }, schema)
