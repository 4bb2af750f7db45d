import { z } from 'zod'
import { moveSchema, shootSchema } from '../solo/record'
import { TURF } from '../games/turf/numbers'
import { REMARKS } from '../games/turf/terms'
import { BOT_LEVELS, GAMES, PACES, SPECIES } from './terms'

const id = z.string().max(128)
const species = z.enum(SPECIES).optional()
const pace = z.enum(PACES).optional()
const level = z.enum(BOT_LEVELS).optional()
const game = z.enum(GAMES).optional()
const seconds = z.int().min(TURF.seconds.least).max(TURF.seconds.most).optional()
const firstTo = z.int().min(2).max(9).nullable().optional()

/** All that a player can ask of their peer, from the window, the terminal or JSON Lines. */
export const lanRequestSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('open'), game, pace, seconds, firstTo, species }),
  /** With no table, the one that this peer is at. */
  z.object({ do: z.literal('sit'), table: id.optional(), species }),
  z.object({ do: z.literal('quick'), game, species }),
  /** Opens a table, fills it with bots and starts, with or without a network. */
  z.object({
    do: z.literal('practice'),
    game,
    species,
    pace,
    level,
    seconds,
    aSide: z.int().min(1).max(TURF.mostASide).optional(),
  }),
  /** The opener sets a turf war's length, or whether the table plays a series. */
  z.object({ do: z.literal('terms'), seconds, firstTo }),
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
  z.object({ do: z.literal('collect') }),
  z.object({ do: z.literal('point'), room: z.number() }),
  z.object({ do: z.literal('say'), remark: z.enum(REMARKS) }),
  z.object({ do: z.literal('autopilot'), level, on: z.boolean().optional() }),
])
export type LanRequest = z.output<typeof lanRequestSchema>

/** What a player does in a match, rather than at its table. */
export type PlayRequest = Extract<LanRequest, { do: 'move' | 'shoot' | 'rest' | 'collect' | 'point' | 'say' }>
