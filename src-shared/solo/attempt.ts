import { z } from 'zod'
import type { Result } from '../base/result'
import { NEWER_FORMAT, readStored } from '../base/stored'
import { ClassicAttempt } from '../games/classic/attempt'
import { ColdAttempt } from '../games/cold/play/attempt'

/** One go at one case, of either kind. */
export type Attempt = ClassicAttempt | ColdAttempt

const coldSchema = z.object({ rules: z.literal('cold') })

export const Attempt = {
  /** Checks a saved case by playing it through. */
  read(text: string): Result<Attempt> {
    const classic = ClassicAttempt.read(text)
    const isCold = !classic.ok && classic.error === NEWER_FORMAT && readStored(text, coldSchema, Infinity).ok
    return isCold ? ColdAttempt.read(text) : classic
  },
}
