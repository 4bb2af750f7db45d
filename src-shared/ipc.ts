import { z } from 'zod'
import type { MatchSearchResult } from './lan/records/search'
import type { SearchResult } from './solo/archive/search'
import type { Statistics } from './solo/archive/summary'
import type { CampaignProgress } from './games/cold/campaign/progress'
import type { Cave } from './cave/cave'
import type { ColdDebrief } from './games/cold/advice'
import type { Debrief, Hint, ShotChances } from './games/classic/detective/findings'
import { hostCommandSchema, type GuestStatus } from './guests/status'
import type { Diagnostics } from './lan/network/status'
import type { MatchRecord } from './lan/records/record'
import type { Result } from './base/result'
import { caseCommandSchema } from './solo/session/case-command'
import type { Answer, Question, SessionState } from './solo/session/case-state'
import type { CommandName } from './words/commands'
import { matchCommandSchema } from './lan/session/match-command'
import type { MatchAnswer, MatchEvents, MatchState } from './lan/session/match-state'
import type { Snapshot, Update } from './base/feed'
import { settingsSchema, type Settings } from './settings'
import type { ColdReplaySheet } from './games/cold/play/sheet'
import { caseRequestSchema } from './solo/request'
import type { ReplaySheet } from './games/classic/sheet'
import type { MatchStatistics } from './lan/records/summary'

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
  'case:new': caseRequestSchema,
  'case:teach': nothing,
  /** Asks for a case file, and starts the cold case that is written in it. */
  'case:open-file': nothing,
  /** The case of this attempt, afresh. */
  'case:again': attempt,
  'case:do': caseCommandSchema,
  'case:line': z.string().max(100_000),
  'case:shot-chances': z.array(count).max(5),
  'case:advice': nothing,
  'cave:open': nothing,

  'campaign:progress': nothing,

  'archive:list': z.object({ search: z.string().max(2000).optional(), offset: count, limit: count.max(500) }),
  'archive:statistics': nothing,
  'archive:replay': attempt,
  'archive:debrief': attempt,
  'archive:resume': attempt,
  'archive:retry': z.object({ attempt, turn: count }),
  'archive:export': attempt,
  /** The bytes of a dropped file; with none, main asks which file. */
  'archive:import': z.instanceof(Uint8Array).optional(),
  /** Opens the file that was last refused for spoiling today's case. */
  'archive:import-anyway': nothing,

  'replay:list': z.object({ search: z.string().max(2000), offset: count, limit: count.max(20) }),
  /** A match's id. */
  'replay:open': attempt,
  'replay:export': attempt,

  'lan:state': nothing,
  'lan:request': matchCommandSchema,
  'lan:line': z.string().max(100_000),
  'lan:connect': z.string().max(300),
  'lan:passphrase': z.string().max(1000).nullable(),
  'lan:diagnostics': nothing,

  'guests:do': hostCommandSchema,
  'guests:big-screen': nothing,
}

/** Null from a file dialog means that it was cancelled. */
export interface Replies {
  'app:state': AppState
  'app:copy': null
  'app:quit': null
  'settings:change': Settings

  'case:state': Snapshot<SessionState>
  'case:new': Answer | null
  'case:teach': Answer | null
  'case:open-file': Answer | null
  'case:again': Answer | null
  'case:do': Answer | null
  'case:line': Answer | null
  'case:shot-chances': ShotChances
  'case:advice': Hint
  'cave:open': { name: string; exits: Cave } | null

  'campaign:progress': CampaignProgress

  'archive:list': SearchResult
  'archive:statistics': Statistics & MatchStatistics
  'archive:replay': ReplaySheet | ColdReplaySheet
  'archive:debrief': Debrief | ColdDebrief
  'archive:resume': Answer | null
  'archive:retry': Answer | null
  'archive:export': { name: string } | null
  'archive:import': ReplaySheet | ColdReplaySheet | MatchRecord | null
  'archive:import-anyway': ReplaySheet | ColdReplaySheet | null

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
