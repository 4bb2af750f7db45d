import { z } from 'zod'
import { refuse, type Refusal, type Result } from '../base/result'
import { listOf } from '../base/text'
import type { CaseKind, CaseRequest, Order } from './case-kind'
import { ambiguous, codesIn, findCode, LONGEST_MESSAGE, MESSAGE_TOO_LONG, NEWER } from './code-text'
import { packedIn, type PackedCase } from './packed-case'

const COMMON_FIELDS = ['case', 'seed', 'rules', 'daily', 'date']
const BAD_DATE = 'expected a date such as 2027-01-04'

/** One of some names, however it is capitalised. */
export const oneOf = <const Names extends readonly string[]>(names: Names) =>
  z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(names, { error: () => `expected ${listOf(names, 'or')}` }))

export const requestSchemaOf = (kinds: readonly CaseKind[]) =>
  z.strictObject({
    case: z.string().optional(),
    seed: z.union([z.string(), z.number().transform(String)], 'expected text').optional(),
    rules: oneOf(kinds.flatMap(({ rules }) => rules)).optional(),
    daily: z.boolean().optional(),
    date: z
      .string(BAD_DATE)
      .trim()
      .regex(/^2\d{3}/, BAD_DATE)
      .pipe(z.iso.date(BAD_DATE))
      .optional(),
    ...(Object.assign({}, ...kinds.map(({ fields }) => fields)) as object),
  })

const givenIn = (request: CaseRequest): string[] =>
  Object.entries(request).flatMap(([key, value]) => (value === undefined || value === false ? [] : key))

/** For a `subject` that settles everything. */
export function refuseOthers(
  request: CaseRequest,
  allowed: readonly string[],
  subject: string,
): Refusal | null {
  const other = givenIn(request).find((key) => !allowed.includes(key))
  return other ? refuse('conflicting-options', `${subject} cannot go with "${other}".`) : null
}

/** The kind that a request asks for, if it says. */
export const kindAskedBy = (kinds: readonly CaseKind[], request: CaseRequest): CaseKind | undefined =>
  kinds.find((kind) => (request.rules ? kind.rules.includes(request.rules) : kind.claims?.(request)))

/** Checks a request, and deals nothing yet. */
export function orderFor(
  kinds: readonly CaseKind[],
  request: CaseRequest,
  today: string,
  freshSeed: () => string,
): Result<Order> {
  if (request.case !== undefined)
    return refuseOthers(request, ['case'], 'A case code') ?? readMessage(kinds, request.case)
  if (request.date && !request.daily)
    return refuse('conflicting-options', 'A date names a daily case, so it needs "daily" too.')
  const kind = kindAskedBy(kinds, request) ?? kinds[0]!
  return (
    refuseOthers(request, [...COMMON_FIELDS, ...Object.keys(kind.fields)], `A ${kind.name} case`) ??
    kind.order(request.daily ? { ...request, date: request.date ?? today } : request, freshSeed)
  )
}

/** Asks for a kind's daily case. */
export const dailyRequestOf = (kinds: readonly CaseKind[], kind: CaseKind): CaseRequest =>
  kind === kinds[0] ? { daily: true } : { rules: kind.rules[0], daily: true }

/** The code or the link of any kind of case, anywhere in a message. */
function readMessage(kinds: readonly CaseKind[], message: string): Result<Order> {
  if (message.length > LONGEST_MESSAGE) return MESSAGE_TOO_LONG
  const packed = packedIn(message)
  if (!packed.ok) return packed
  const [first] = packed.value
  if (!first) return readCode(kinds, message)
  const plain = codesIn(message).filter((code) => readCode(kinds, code).ok)
  const codes = new Set([...packed.value.map(({ code }) => code), ...plain])
  return codes.size > 1 ? ambiguous([...codes]) : readPacked(kinds, first)
}

function readPacked(kinds: readonly CaseKind[], packed: PackedCase): Result<Order> {
  const kind = kinds.find((each) => readCode([each], packed.code).ok)
  return kind?.readPacked?.(packed) ?? NEWER
}

const readCode = (kinds: readonly CaseKind[], message: string): Result<Order> =>
  findCode(
    message,
    (take) => {
      const format = take(5)
      return kinds.find(({ codeFormat }) => codeFormat === format)?.readCode(take) ?? NEWER
    },
    ({ code }) => code!,
  )
