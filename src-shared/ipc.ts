import { z } from 'zod'
import type { MatchSearchResult } from './lan/records/search'
import type { SearchResult } from './solo/archive/search'
import type { Cave } from './cave/cave'
import { hostCommandSchema, type GuestStatus } from './guests/status'
import type { Diagnostics } from './lan/network/status'
import type { MatchRecord } from './lan/match-record'
import type { Result } from './base/result'
import type { Answer, Question, SessionState } from './solo/case-state'
import type { CommandName } from './words/commands'
import { matchCommandSchemaFor } from './lan/session/match-command'
import type { MatchAnswer, MatchEvents, MatchState } from './lan/session/match-state'
import type { Snapshot, Update } from './base/feed'
import { settingsSchema, type Settings } from './settings'
import type { MatchStatistics } from './lan/records/summary'
import {
  caseCommandSchema,
  caseRequestSchema,
  KIND_INTENTS,
  type CaseRequest,
  type KindPayloads,
  type KindReplies,
} from './cases'
import type { Calendar } from './solo/archive/calendar'
import type { CaseStatistics, Review } from './solo/session/past-cases'
import { tableOf } from './base/tables'
import { MATCH_KINDS } from './games'

// The whole contract between main and the renderer. The renderer imports only its types.

const nothing = z.undefined()
const attempt = z.string().max(64)
const count = z.int().min(0)

/** What the renderer may ask, and the payload that main accepts with each. */
export const INTENTS = {
  'app:state': nothing,
  'app:copy': z.string().max(100_000),
  'app:quit': nothing,
  'settings:change': settingsSchema.partial().strict(),

  'case:state': nothing,
  'case:new': caseRequestSchema as z.ZodType<CaseRequest>,
  'case:do': caseCommandSchema,
  'case:line': z.string().max(100_000),
  ...(tableOf(Object.keys(KIND_INTENTS), (name) => KIND_INTENTS[name]!.payload) as KindPayloads),
  'daily:calendar': nothing,

  'cave:open': nothing,
  /** Any of the game's files: one that was dropped, the one that was last asked about, or else one that main asks for. */
  'file:open': z
    .union([z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) }), z.literal('anyway')])
    .optional(),

  'archive:list': z.object({ search: z.string().max(2000).optional(), offset: count, limit: count.max(500) }),
  'archive:statistics': nothing,
  'archive:review': z.object({ attempt, purpose: z.enum(['replay', 'debrief']) }),
  'archive:export': attempt,

  'replay:list': z.object({ search: z.string().max(2000), offset: count, limit: count.max(20) }),
  /** A match's id. */
  'replay:open': attempt,
  'replay:export': attempt,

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
export interface Replies extends KindReplies {
  'app:state': AppState
  'app:copy': null
  'app:quit': null
  'settings:change': Settings

  'case:state': Snapshot<SessionState>
  'case:new': Answer | null
  'case:do': Answer | null
  'case:line': Answer | null
  'daily:calendar': Calendar

  'cave:open': { name: string; exits: Cave } | null
  'file:open':
    | { opened: 'case' }
    | { opened: 'review'; review: Review }
    | { opened: 'match'; record: MatchRecord }
    | { opened: 'cave'; cave: NonNullable<Replies['cave:open']> }
    | { opened: 'nothing yet'; question: Question }
    | null

  'archive:list': SearchResult
  'archive:statistics': CaseStatistics & MatchStatistics
  'archive:review': Review
  'archive:export': { name: string } | null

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

/** A warning or, if it `settles` an earlier one, good news. */
export interface Notice {
  text: string
  settles?: string
}

export interface AppState {
  version: string
  settings: Settings
  case: Snapshot<SessionState>
  lan: Snapshot<MatchState>
  guests: GuestStatus | null
  /** Where to open: past the title when a case was named at launch, or when the page has been reloaded. */
  opening: 'title' | 'case' | 'match'
  /** Trouble met before the page was listening. */
  notices: Notice[]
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
