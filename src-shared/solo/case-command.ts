import { z } from 'zod'
import { MARKS } from '../cave/marks'
import { moveSchema, shootSchema } from './record'

const room = z.number()
/** Set once the player has answered the question that the command asked. */
export const confirmed = z.boolean().optional()
/** The attempt that is meant, if not the one in hand. */
const attempt = z.string().max(64).optional()

const playCommandSchema = z.discriminatedUnion('do', [
  moveSchema,
  shootSchema,
  z.object({ do: z.literal('walk'), room, confirmed }),
  z.object({ do: z.literal('mark'), room, mark: z.enum(MARKS).nullable() }),
  z.object({ do: z.literal(['peek', 'hint', 'follow-hint', 'close-hint', 'watch', 'stop']), confirmed }),
])
/** Those that leave the same attempt in hand. */
export type PlayCommand = z.output<typeof playCommandSchema>

/** What a player can do in every kind of case, on any face. */
export const commonCommandSchema = z.discriminatedUnion('do', [
  playCommandSchema,
  /** `replay` is the same case afresh, and `next` another like it. */
  z.object({ do: z.literal(['resume', 'replay', 'next']), attempt, confirmed }),
  /** From just after a turn, with the marks kept. Without one, the turn that ended the case is taken again. */
  z.object({ do: z.literal('retry'), attempt, turn: z.int().min(0).optional(), confirmed }),
  /** The case has gone out of sight, behind a dialog or with its window, or has come back. */
  z.object({ do: z.literal(['pause', 'minimise']), paused: z.boolean() }),
])
export type CommonCommand = z.output<typeof commonCommandSchema>

/** One of those, or one of a kind's own. */
export interface CaseCommand {
  do: string
  confirmed?: boolean
}
