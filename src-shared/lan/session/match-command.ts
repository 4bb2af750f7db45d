import { z } from 'zod'
import type { MatchKind } from '../kind/match-kind'
import { requestSchemaFor, type TableRequest } from '../lan-request'
import type { Action } from '../terms'

/** What the session answers itself. */
const OWN = [
  z.object({ do: z.literal('connect'), address: z.string().max(300) }),
  z.object({
    do: z.literal([
      /** Leaves, unless something would be lost and the player should be asked first. */
      'walk-out',
      /** Puts a match's end away, to show the seats for the next. */
      'seats',
      /** A new match against bots, on the terms of this one. */
      'practice-again',
      'look',
      'roster',
      'tables',
      'help',
      'instructions',
      'diagnostics',
      'quit',
      'nothing',
    ]),
  }),
]

/** All that a player can ask of a match session, but for a game's own actions. */
export type MatchCommand = TableRequest | z.output<(typeof OWN)[number]>

export const matchCommandSchemaFor = (kinds: readonly MatchKind[]): z.ZodType<MatchCommand | Action> =>
  requestSchemaFor<z.output<(typeof OWN)[number]>>(kinds, 'name', OWN)
