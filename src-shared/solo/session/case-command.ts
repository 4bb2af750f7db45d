import { z } from 'zod'
import { markChangeSchema } from '../../games/cold/marks'
import { MARKS } from '../../cave/marks'
import { moveSchema, shootSchema } from '../request'

const room = z.number()
/** Set once the player has answered the question that the command asked. */
const confirmed = z.boolean().optional()

const playCommandSchema = z.discriminatedUnion('do', [
  moveSchema,
  shootSchema,
  /** To a room next door, or to a distant one through those that he has visited. */
  z.object({ do: z.literal('walk'), room, confirmed }),
  /** In a cold case, into every room that is safe by the marks. */
  z.object({ do: z.literal('walk-on') }),
  z.object({ do: z.literal('mark'), room, mark: z.enum(MARKS).nullable() }),
  /** A cold case's marks. One undo takes all of the changes back. */
  z.object({ do: z.literal('pencil'), changes: z.array(markChangeSchema).max(500) }),
  z.object({ do: z.literal(['undo', 'redo', 'peek', 'open-notebook', 'close-notebook']) }),
  z.object({ do: z.literal(['hint', 'follow-hint', 'close-hint', 'watch', 'stop']) }),
])
/** Those that leave the same attempt in hand. */
export type PlayCommand = z.output<typeof playCommandSchema>

/** What a player can do about the case in hand, on any face. */
export const caseCommandSchema = z.discriminatedUnion('do', [
  playCommandSchema,
  /** The same case afresh. */
  z.object({ do: z.literal('replay'), confirmed }),
  /** Another case like this one, or the campaign's next. */
  z.object({ do: z.literal('next') }),
  /** One of the campaign's cases that is not sealed, from where it was left. */
  z.object({ do: z.literal('campaign'), number: z.int() }),
  /** The turn that ended the case again, with the marks kept. */
  z.object({ do: z.literal('retry') }),
  /** The case has gone out of sight, as behind a dialog, or has come back. */
  z.object({ do: z.literal('pause'), paused: z.boolean() }),
  /** Whether the face crosses off what a count of zero rules out, which hints then take as marked. */
  z.object({ do: z.literal('cross-off'), on: z.boolean() }),
])
export type CaseCommand = z.output<typeof caseCommandSchema>
