import type { Intent, Payload, Replies } from '../ipc'
import { parseWith } from '../base/parse'
import { refuse, type Result } from '../base/result'
import type { z } from 'zod'

declare const console: { error(error: unknown): void }

export type Handlers = {
  [I in Intent]: (payload: Payload<I>) => Result<Replies[I]> | Promise<Result<Replies[I]>>
}

/** The handlers of the intents that start with `Feature` and a colon. */
export type HandlersOf<Feature extends string> = Pick<Handlers, Extract<Intent, `${Feature}:${string}`>>

/** Checks a message from the page, and hands it to its handler. */
export async function answer<Known extends Intent>(
  intents: Record<Known, z.ZodType>,
  handlers: Pick<Handlers, NoInfer<Known>>,
  intent: unknown,
  payload: unknown,
): Promise<Result<unknown>> {
  if (typeof intent !== 'string' || !Object.hasOwn(intents, intent))
    return refuse('bad-request', 'There is no such intent.')
  return answerChecked(intents[intent as Known], handlers[intent as Known], payload)
}

export async function answerChecked(
  schema: z.ZodType,
  handler: (payload: never) => Result<unknown> | Promise<Result<unknown>>,
  payload: unknown,
): Promise<Result<unknown>> {
  const parsed = parseWith(schema, payload)
  if (!parsed.ok) return parsed
  try {
    return await handler(parsed.value as never)
  } catch (error) {
    console.error(error)
    return refuse('fault', `The game could not do that: ${(error as Error).message}`)
  }
}
