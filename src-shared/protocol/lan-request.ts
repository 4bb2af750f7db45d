import { z } from 'zod'
import { moveSchema, shootSchema } from '../solo/request'
import { BOT_LEVELS, PACES, SPECIES } from '../wumpi/terms'

const id = z.string().max(128)
const species = z.enum(SPECIES).optional()
const pace = z.enum(PACES).optional()
const level = z.enum(BOT_LEVELS).optional()

/** All that a player can ask of their peer, from the window, the terminal or JSON Lines. */
export const lanRequestSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('open'), pace, species }),
  /** With no table, the one that this peer is at. */
  z.object({ do: z.literal('sit'), table: id.optional(), species }),
  z.object({ do: z.literal('quick'), species }),
  /** Opens a table, fills it with bots and starts, with or without a network. */
  z.object({ do: z.literal('practice'), species, pace, level }),
  z.object({ do: z.literal('pace'), pace: z.enum(PACES) }),
  z.object({ do: z.literal('bot'), species, level }),
  z.object({ do: z.literal('unbot'), id }),
  z.object({ do: z.literal('ready'), ready: z.boolean().optional() }),
  z.object({ do: z.literal('start') }),
  z.object({ do: z.literal('leave') }),
  z.object({ do: z.literal('watch'), table: id }),
  moveSchema,
  shootSchema,
  z.object({ do: z.literal('rest') }),
  z.object({ do: z.literal('autopilot'), level, on: z.boolean().optional() }),
])
export type LanRequest = z.output<typeof lanRequestSchema>
