import { CASE_KINDS } from '@shared/games'
import type { Attempt } from '@shared/solo/attempt'
import { kindNamed } from '@shared/solo/case-kind'

/** `acted` is whether the request took a turn, and so has events to tell of. */
export const viewReply = (attempt: Attempt, acted: boolean): object =>
  kindNamed(CASE_KINDS, attempt.kind).agent.view(attempt, acted)
