import { z } from 'zod'
import { parseWith } from './parse'
import { refuse, type Refusal, type Result } from './result'

export const NEWER_FORMAT = 'newer-format'

const versioned = z.object({ version: z.int().min(1) })

/** Below this length, no text costs much to parse. */
const CHEAP_LENGTH = 500_000
/** The densest thing that is stored, a shot, takes 16 characters for each list or object. */
const FEWEST_CHARACTERS_A_CONTAINER = 12

/** Parsing a run of empty objects takes several times the memory of a good file of its size. */
function isTooDense(text: string): boolean {
  if (text.length < CHEAP_LENGTH) return false
  let containers = 0
  for (const character of text) if (character === '{' || character === '[') containers++
  return containers * FEWEST_CHARACTERS_A_CONTAINER > text.length
}

/** Reads JSON that carries a `version`. One above `newest` is refused as newer, not as damaged. */
export function readStored<T>(text: string, schema: z.ZodType<T>, newest = 1): Result<T> {
  if (text.trim() === '') return refuse('damaged', 'It is empty.')
  if (isTooDense(text)) return refuse('damaged', 'It is full of lists or objects that hold next to nothing.')
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    return refuse('damaged', 'It is not valid JSON: it may have been cut short, or edited.')
  }
  return newerThan(newest, json) ?? parseWith(schema, json, 'damaged')
}

export function newerThan(newest: number, json: unknown): Refusal | null {
  const version = versioned.safeParse(json).data?.version ?? 0
  if (version <= newest) return null
  return refuse(
    NEWER_FORMAT,
    `It comes from a newer release of Wumpus Noir (format ${version}). Update to open it.`,
  )
}
