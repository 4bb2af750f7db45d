import { z } from 'zod'
import type { Result } from './base/result'
import { CASE_KINDS } from './games'
import { commonCommandSchema, type CommonCommand } from './solo/case-command'
import type { CaseRequest as CommonRequest, KindIntent } from './solo/case-kind'
import { jobsHere } from './solo/jobs'
import { readAttempt } from './solo/read-record'
import { requestSchemaOf } from './solo/request'

// What follows from the list of the kinds of case.

type Kind = (typeof CASE_KINDS)[number]
type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never
type AttemptOf<Each extends Kind> = Extract<ReturnType<Each['read']>, { ok: true }>['value']

/** Each kind's own types, by its name. */
export type CaseTypes = {
  [Each in Kind as Each['name']]: {
    sheet: ReturnType<AttemptOf<Each>['sheet']>
    replaySheet: ReturnType<AttemptOf<Each>['replaySheet']>
    hint: Awaited<ReturnType<Each['hints']['find']>>
  }
}

export type CaseRequest = CommonRequest & z.output<z.ZodObject<Merged<Kind['fields']>>>
export const caseRequestSchema = requestSchemaOf(CASE_KINDS)

export type AnyCaseCommand = CommonCommand | z.output<Kind['commandSchema']>
export const caseCommandSchema: z.ZodType<AnyCaseCommand> = z.union([
  commonCommandSchema,
  ...CASE_KINDS.map(({ commandSchema }) => commandSchema),
])

type Intents = Merged<Kind['intents']>
export const KIND_INTENTS: Record<string, KindIntent> = Object.assign(
  {},
  ...CASE_KINDS.map(({ intents }) => intents),
)
export type KindPayloads = { [Name in keyof Intents]: Intents[Name]['payload'] }
export type KindReplies = {
  [Name in keyof Intents]: Intents[Name] extends { answer(...args: never[]): Promise<Result<infer Value>> }
    ? Value
    : never
}

/** For a thread that has no window or keepalives to hold up. */
export const runHere = jobsHere(CASE_KINDS)

export const readSavedCase = (text: string) => readAttempt(CASE_KINDS, text)
