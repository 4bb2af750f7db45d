import { CASE_KINDS } from '../games'
import type { Attempt } from '../solo/attempt'
import { kindNamed } from '../solo/case-kind'

/** Each gives the actions for one case. One is taken before the next is asked for. */
export const BUILT_IN = new Map(
  (['detective', 'reflex'] as const).map((name) => [
    name as string,
    async (attempt: Attempt) => (await kindNamed(CASE_KINDS, attempt.kind).bots())[name](attempt),
  ]),
)
