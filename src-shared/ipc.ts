import { z } from 'zod'
import type { Snapshot, Update } from './base/feed'
import type { Result } from './base/result'
import { MATCH_KINDS } from './games'
import { hostCommandSchema, type GuestStatus } from './guests/status'
import type { MatchRecord } from './lan/match-record'
import type { Diagnostics } from './lan/network/status'
import type { MatchSearchResult } from './lan/records/search'
import { matchCommandSchemaFor } from './lan/session/match-command'
import type { MatchAnswer, MatchEvents, MatchState } from './lan/session/match-state'
import { SOLO_INTENTS, type Notice, type SoloReplies, type SoloState } from './solo-ipc'
import type { Question } from './solo/case-state'
import type { CommandName } from './words/commands'

// The whole contract between main and the renderer. The renderer imports only its types.

const nothing = z.undefined()
const matchId = z.string().max(64)
const count = z.int().min(0)

/** What the renderer may ask, and the payload that main accepts with each. */
export const INTENTS = {
  ...SOLO_INTENTS,
  'app:state': nothing,
  'app:copy': z.string().max(100_000),
  'app:quit': nothing,

  'replay:list': z.object({ search: z.string().max(100_000), offset: count, limit: count.max(20) }),
  'replay:open': matchId,
  'replay:export': matchId,

  'lan:state': nothing,
  'lan:request': matchCommandSchemaFor(MATCH_KINDS),
  'lan:line': z.string().max(100_000),
  'lan:connect': z.string().max(300),
  'lan:passphrase': z.string().max(1000).nullable(),
  'lan:diagnostics': nothing,

  'guests:do': hostCommandSchema,
  'guests:big-screen': nothing,
}

/** Null from a file dialog means that it was cancelled. */
export interface Replies extends SoloReplies {
  'app:state': AppState
  'app:copy': null
  'app:quit': null

  'replay:list': MatchSearchResult
  'replay:open': MatchRecord
  'replay:export': { name: string } | null

  'lan:state': Snapshot<MatchState>
  'lan:request': MatchAnswer | null
  'lan:line': MatchAnswer | null
  'lan:connect': null
  'lan:passphrase': null
  'lan:diagnostics': Diagnostics

  'guests:do': null
  'guests:big-screen': null
}

export interface AppState extends SoloState {
  lan: Snapshot<MatchState>
  guests: GuestStatus | null
}

/** What main sends unasked. */
export interface Pushes {
  case: Update
  lan: Update<MatchEvents>
  /** Null once nobody is invited. */
  guests: GuestStatus | null
  menu: CommandName
  /** The window was told to close, and waits for `app:quit`. */
  closing: Question
  notice: Notice
}

export type Intent = keyof typeof INTENTS
export type Payload<I extends Intent> = z.output<(typeof INTENTS)[I]>

/** All that the preload exposes, as `window.noir`. */
export interface Bridge {
  /** What the request changed has been pushed by the time that it is answered. */
  ask<I extends Intent>(
    intent: I,
    ...payload: undefined extends Payload<I> ? [Payload<I>?] : [Payload<I>]
  ): Promise<Result<Replies[I]>>
  /** Returns a function that stops listening. */
  listen<P extends keyof Pushes>(push: P, listener: (value: Pushes[P]) => void): () => void
}
