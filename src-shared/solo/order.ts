import { GRADE_NAMES } from '../games/cold/terms'
import { accept, refuse, type Refusal, type Result } from '../base/result'
import { readAnyCode } from './any-code'
import { HASH_DIGITS, type ColdSpec } from '../games/cold/play/code'
import { coldDailyOf } from '../games/cold/play/daily'
import {
  dateOf,
  refuseOthers,
  specFor,
  type CaseRequest,
  type ClassicRequest,
  type SeedSource,
} from './request'
import { hashSeed, visibleSeed } from './seed'
import type { CaseSpec } from '../games/classic/spec'

const DEFAULT_GRADE = 2

/** A request that has been checked: what is to be dealt or read. */
export type Order =
  | { kind: 'classic'; spec: CaseSpec }
  /** `anySeed` is true when the player named none, so that any case of the grade will do. */
  | { kind: 'cold'; spec: ColdSpec; anySeed: boolean }
  | { kind: 'written'; text: string; name?: string }
  | { kind: 'campaign'; number: number }

export function orderFor(request: CaseRequest, source: SeedSource): Result<Order> {
  const { rules, grade, campaign, caseText } = request
  if (request.case !== undefined) return refuseOthers(request, 'case', 'A case code') ?? byCode(request.case)
  if (campaign !== undefined)
    return (
      refuseOthers(withoutCold(request), 'campaign', 'A campaign case') ??
      accept({ kind: 'campaign', number: campaign })
    )
  if (caseText !== undefined)
    return (
      refuseOthers({ ...withoutCold(request), caseName: undefined }, 'caseText', 'A written case') ??
      accept({ kind: 'written', text: caseText, name: request.caseName })
    )
  if (rules === 'cold' || (rules === undefined && grade !== undefined)) return coldOrder(request, source)
  if (grade !== undefined)
    return refuse('conflicting-options', `Only cold cases have a grade, not ${rules} ones.`)
  const spec = specFor(request as ClassicRequest, source)
  return spec.ok ? accept({ kind: 'classic', spec: spec.value }) : spec
}

/** Saying of a written case that it is cold does no harm. */
const withoutCold = (request: CaseRequest): CaseRequest =>
  request.rules === 'cold' ? { ...request, rules: undefined } : request

function byCode(message: string): Result<Order> {
  const read = readAnyCode(message)
  if (!read.ok) return read
  const spec = read.value
  if (spec.rules !== 'cold') return accept({ kind: 'classic', spec })
  if (spec.source === 'dealt') return accept({ kind: 'cold', spec, anySeed: false })
  return refuse(
    'written-case',
    'That code names a written case, which no code can deal. Open its file instead.',
  )
}

function coldOrder(request: CaseRequest, source: SeedSource): Result<Order> {
  if (request.daily) {
    const spec = coldDailyOf(dateOf(source.now))
    const rest = { ...request, rules: undefined, grade: undefined }
    return (
      refuseOthers(rest, 'daily', 'The daily case') ??
      refuseGrade(request, spec) ??
      accept({ kind: 'cold', spec, anySeed: false })
    )
  }
  const misfit = (['cave', 'rooms', 'exits'] as const).find((key) => request[key] !== undefined)
  if (misfit)
    return refuse(
      'conflicting-options',
      `A cold case’s district goes by its grade, so it cannot go with "${misfit}".`,
    )
  const seed = visibleSeed(request.seed ?? '')
  const hashed = hashSeed(seed || source.freshSeed())
  if (!hashed.ok) return hashed
  const { grade = DEFAULT_GRADE } = request
  const hash = hashed.value.slice(0, HASH_DIGITS)
  return accept({ kind: 'cold', spec: { rules: 'cold', source: 'dealt', grade, hash }, anySeed: seed === '' })
}

function refuseGrade({ grade }: CaseRequest, daily: ColdSpec): Refusal | null {
  if (grade === undefined || grade === daily.grade) return null
  const todays = `${daily.grade} (${GRADE_NAMES[daily.grade]})`
  return refuse(
    'conflicting-options',
    `Today’s daily case is of grade ${todays}, so it cannot go with grade ${grade}.`,
  )
}
