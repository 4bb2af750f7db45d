import { z } from 'zod'
import type { Snapshot } from './base/feed'
import { tableOf } from './base/tables'
import {
  caseCommandSchema,
  caseRequestSchema,
  KIND_INTENTS,
  type CaseRequest,
  type KindPayloads,
  type KindReplies,
} from './cases'
import type { Cave } from './cave/cave'
import type { MatchRecord } from './lan/match-record'
import type { MatchStatistics } from './lan/records/summary'
import { settingsSchema, type Settings } from './settings'
import type { Calendar } from './solo/archive/calendar'
import type { SearchResult } from './solo/archive/search'
import type { Answer, Question, SessionState } from './solo/case-state'
import type { CaseStatistics, Review } from './solo/session/past-cases'
import type { Share } from './solo/share'

// The part of the contract in ipc.ts that is answered alike by the desktop's main process and by a browser's worker.

const nothing = z.undefined()
const attempt = z.string().max(64)
const count = z.int().min(0)
const givenFile = z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) })

export type GivenFile = z.output<typeof givenFile>

export const SOLO_INTENTS = {
  'settings:change': settingsSchema.partial().strict(),

  'case:state': nothing,
  'case:new': caseRequestSchema as z.ZodType<CaseRequest>,
  'case:do': caseCommandSchema,
  'case:line': z.string().max(100_000),
  ...(tableOf(Object.keys(KIND_INTENTS), (name) => KIND_INTENTS[name]!.payload) as KindPayloads),
  'daily:calendar': nothing,

  /** With no file, the player is asked for one. */
  'cave:open': givenFile.optional(),
  /** Any of the game's files: one that is given, the one that was last asked about, or else one that the player is asked for. */
  'file:open': z.union([givenFile, z.literal('anyway')]).optional(),

  'archive:list': z.object({
    search: z.string().max(100_000).optional(),
    offset: count,
    limit: count.max(500),
  }),
  'archive:statistics': nothing,
  'archive:review': z.object({ attempt, purpose: z.enum(['replay', 'debrief']) }),
  'archive:export': attempt,
  /** A page gives its own `address`. */
  'archive:share': z.object({ attempt, address: z.string().max(2000).optional() }),

  'backup:save': nothing,
  /** With no file, the player is asked for one. */
  'backup:restore': givenFile.optional(),
}

/** Null from a file dialog means that it was cancelled. */
export interface SoloReplies extends KindReplies {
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
    | { opened: 'cave'; cave: NonNullable<SoloReplies['cave:open']> }
    | { opened: 'backup'; restored: Restored }
    | { opened: 'nothing yet'; question: Question }
    | null

  'archive:list': SearchResult
  'archive:statistics': CaseStatistics & MatchStatistics
  'archive:review': Review
  'archive:export': { name: string } | null
  'archive:share': Share

  'backup:save': { name: string } | null
  'backup:restore': Restored | null
}

export interface Restored {
  /** What the backup brought, in a sentence. */
  told: string
  settings: Settings
}

/** A warning or, if it `settles` an earlier one, good news. */
export interface Notice {
  text: string
  settles?: string
}

export interface SoloState {
  version: string
  settings: Settings
  case: Snapshot<SessionState>
  /** Where to open: past the title when a case was named at launch, or when the page has been reloaded. */
  opening: 'title' | 'case' | 'match'
  /** Trouble met before the page was listening. */
  notices: Notice[]
}
