import { z } from 'zod'
import { parseWith } from '../../../base/parse'
import { accept, refuse, type Refusal, type Result } from '../../../base/result'
import type { CaseRequest, Order } from '../../../solo/case-kind'
import { NEWER } from '../../../solo/code-text'
import type { JobRunner } from '../../../solo/jobs'
import type { PackedCase } from '../../../solo/packed-case'
import { oneOf, refuseOthers } from '../../../solo/request'
import { hashSeed, visibleSeed } from '../../../solo/seed'
import { campaignProgress } from '../campaign/campaign-session'
import { campaignCaseText } from '../campaign/case-files'
import { FILE_NUMBERS, fileTitleOf } from '../campaign/night-school'
import { isPlayable } from '../campaign/progress'
import { leastGradeFor, TECHNIQUE_IDS } from '../techniques'
import { GRADE_NAMES, GRADES, USUAL_GRADE, type Grade } from '../terms'
import { coldDeal } from './attempt'
import { HASH_DIGITS, writeColdCode, writtenSpecOf, type ColdSpec } from './code'
import { coldDailyOf } from './daily'
import { run } from './hand'
import { packedSchema } from './packed'

export const COLD_FIELDS = {
  grade: z.literal(GRADES, 'expected 1, 2, 3 or 4').optional(),
  statements: oneOf(['mixed', 'counts']).optional(),
  /** Asks for a mixed case that needs it, of a higher grade if it takes one. */
  technique: oneOf(TECHNIQUE_IDS).optional(),
  /** Every cold case is fair, so saying so does no harm. */
  fair: z.boolean().optional(),
  campaign: z.int().optional(),
  /** A case file's text, and what a message about it calls its file. */
  caseText: z.string().optional(),
  caseName: z.string().optional(),
}
export type ColdRequest = CaseRequest & z.output<z.ZodObject<typeof COLD_FIELDS>>

const NOT_DEALT = refuse(
  'written-case',
  'That code names a written case, which no code can deal. Open its link or its file instead.',
)

export function coldOrder(request: ColdRequest, freshSeed: () => string): Result<Order> {
  const { campaign, caseText, caseName, daily, date, statements, technique, grade = USUAL_GRADE } = request
  if (campaign !== undefined) {
    const deal = (jobs: JobRunner) => readCampaignFile(jobs, campaign)
    return (
      refuseOthers(request, ['rules', 'campaign'], 'A campaign case') ??
      accept({ code: null, slow: true, deal })
    )
  }
  if (caseText !== undefined) {
    return (
      refuseOthers(request, ['rules', 'caseText', 'caseName'], 'A written case') ??
      accept({ code: null, slow: true, deal: (jobs) => readWritten(jobs, caseText, caseName) })
    )
  }
  if (daily) {
    const spec = coldDailyOf(date!)
    return (
      refuseOthers(request, ['rules', 'daily', 'date', 'grade', 'statements'], 'The daily case') ??
      refuseTerms(request, spec) ??
      accept(orderOf(spec))
    )
  }
  const seed = visibleSeed(request.seed ?? '')
  const hashed = hashSeed(seed || freshSeed())
  if (!hashed.ok) return hashed
  if (technique && statements === 'counts')
    return refuse(
      'conflicting-options',
      'A technique asks for mixed statements, so it cannot go with counts.',
    )
  const terms: Omit<ColdSpec, 'hash'> = {
    rules: 'cold',
    source: 'dealt',
    ...((statements === 'mixed' || technique) && { statements: 'mixed', technique }),
    grade: Math.max(grade, technique ? leastGradeFor(technique) : 1) as Grade,
  }
  const order = orderOf({ ...terms, hash: hashed.value.slice(0, HASH_DIGITS) })
  return accept(seed ? order : { ...order, stock: JSON.stringify(terms) })
}

export const orderOf = (spec: ColdSpec): Order => ({
  code: writeColdCode(spec),
  slow: true,
  async deal(jobs) {
    if (spec.source === 'written') return NOT_DEALT
    const { hash, grade, statements, technique } = spec
    if (technique && grade < leastGradeFor(technique)) return NEWER
    const dealt = statements
      ? run(jobs, 'dealMixedCase', hash, grade, technique)
      : run(jobs, 'dealColdCase', hash, grade)
    return accept(coldDeal(spec, await dealt))
  },
})

/** A file of the campaign opens as that file for a player who has reached it, and as its bare puzzle for any other. */
export function packedOrder(packed: PackedCase): Result<Order> {
  const read = parseWith(packedSchema, packed)
  if (!read.ok) return refuse('bad-link', `The case in that link is not sound. ${read.message}`)
  const { code, dealt } = read.value
  // It goes by its title, which it keeps when it is passed on as a bare puzzle.
  const campaign = FILE_NUMBERS.find((number) => fileTitleOf(number) === dealt.title)
  const deal: Order['deal'] = async (jobs, cases) => {
    if (campaign && cases?.store && isPlayable(await campaignProgress(cases), campaign)) {
      const own = await readCampaignFile(jobs, campaign)
      if (own.ok && own.value.code === code) return own
    }
    const graded = await run(jobs, 'gradedCase', dealt)
    return graded.ok
      ? accept(coldDeal(writtenSpecOf(graded.value), graded.value))
      : refuse(graded.error, 'The case in that link cannot be solved without a guess.')
  }
  return accept({ code: null, slow: true, deal })
}

async function readCampaignFile(jobs: JobRunner, number: number) {
  const text = await campaignCaseText(number)
  return text.ok ? readWritten(jobs, text.value, undefined, number) : text
}

async function readWritten(jobs: JobRunner, text: string, name?: string, campaign?: number) {
  const read = await run(jobs, 'readColdCaseFile', text, name)
  if (!read.ok) return read
  const deal = coldDeal(writtenSpecOf(read.value), read.value, campaign)
  const [remark, ...more] = campaign || !text.includes('#') ? [] : await run(jobs, 'remarksOnCaseFile', text)
  const others =
    more.length > 0 ? ` There ${more.length > 1 ? 'are' : 'is'} ${more.length} more like it.` : ''
  return accept({
    ...deal,
    warning: remark && `${remark} To keep it, put the text in quotation marks.${others}`,
  })
}

function refuseTerms({ grade, statements }: ColdRequest, daily: ColdSpec): Refusal | null {
  const own = daily.statements ?? 'counts'
  if (statements && statements !== own)
    return refuse(
      'conflicting-options',
      `That day’s statements are ${own}, so it cannot go with "${statements}".`,
    )
  if (grade === undefined || grade === daily.grade) return null
  const its = `${daily.grade} (${GRADE_NAMES[daily.grade]})`
  return refuse(
    'conflicting-options',
    `That day’s case is of grade ${its}, so it cannot go with grade ${grade}.`,
  )
}
