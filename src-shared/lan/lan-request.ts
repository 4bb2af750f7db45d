import { z } from 'zod'
import { BOT_LEVELS, SPECIES, type Action } from './terms'

const id = z.string().max(128)
const species = z.enum(SPECIES).optional()
const level = z.enum(BOT_LEVELS).optional()
const firstTo = z.int().min(2).max(9).nullable().optional()

/** `game` names one, and `terms` are all the fields that the games add. */
const tableRequests = (game: z.ZodOptional<z.ZodType<string>>, terms: Record<never, z.ZodType> = {}) =>
  [
    z.object({ do: z.literal('open'), game, firstTo, species, ...terms }),
    /** With no table, the one that this peer is at. With `balance`, a newcomer joins the side that is short. */
    z.object({ do: z.literal('sit'), table: id.optional(), species, balance: z.boolean().optional() }),
    z.object({ do: z.literal('quick'), game, species }),
    /** Opens a table, fills it with bots and starts, with or without a network. */
    z.object({ do: z.literal('practice'), game, species, level, ...terms }),
    z.object({ do: z.literal(['terms', 'pace']), firstTo, ...terms }),
    z.object({ do: z.literal('bot'), species, level }),
    z.object({ do: z.literal('unbot'), id }),
    z.object({ do: z.literal('ready'), ready: z.boolean().optional() }),
    /** With `bots`, an opener who is alone is given some of that level. */
    z.object({ do: z.literal('start'), bots: level }),
    z.object({ do: z.literal('leave') }),
    /** With `untilSeated`, the watcher sits down as soon as there is room between matches. */
    z.object({ do: z.literal('watch'), table: id, untilSeated: z.boolean().optional() }),
    z.object({ do: z.literal('autopilot'), level, on: z.boolean().optional() }),
  ] as const

export type TableRequest = z.output<ReturnType<typeof tableRequests>[number]>

/** All that a player can ask of their peer, from the window, the terminal or JSON Lines. */
export type LanRequest = TableRequest | Action

const ABOUT_TABLES = new Set<unknown>(
  tableRequests(z.string().optional()).flatMap(({ shape }) => [...shape.do.values]),
)

export const isTableRequest = (request: LanRequest): request is TableRequest => ABOUT_TABLES.has(request.do)

interface Game {
  name: string
  jsonName: string
  terms: { schema: object }
  practice?: { schema: object }
  actions: readonly z.ZodObject[]
}

/** The requests for these games, and any `more`. Whichever of its names a request calls a game by, it gets `name`. */
export function requestSchemaFor<More>(
  games: readonly Game[],
  calledBy: 'name' | 'jsonName',
  more: readonly (z.ZodObject & z.ZodType<More>)[],
): z.ZodType<LanRequest | More> {
  const game = z
    .enum(games.map((each) => each[calledBy]))
    .transform((called) => games.find((each) => each[calledBy] === called)!.name)
  const fields = Object.assign(
    {},
    ...games.flatMap(({ terms, practice }) => [terms.schema, practice?.schema]),
  )
  const [first, ...others] = tableRequests(game.optional(), z.object(fields).partial().shape)
  const actions = new Set(games.flatMap((each) => each.actions))
  return z.discriminatedUnion('do', [first, ...others, ...actions, ...more]) as z.ZodType<LanRequest | More>
}
