import { z } from 'zod'
import { lanRequestSchema } from '../lan-request'
import { MARKS } from '../../cave/marks'

/** All that a player can ask of a match session: the peer's requests, and what the session answers itself. */
export const matchCommandSchema = z.discriminatedUnion('do', [
  ...lanRequestSchema.options,
  /** With no mark given, the next one, as a right-click gives it. */
  z.object({ do: z.literal('mark'), room: z.int(), mark: z.enum(MARKS).nullable().optional() }),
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
      'map',
      'roster',
      'tables',
      'help',
      'instructions',
      'diagnostics',
      'quit',
      'nothing',
    ]),
  }),
])
export type MatchCommand = z.output<typeof matchCommandSchema>
