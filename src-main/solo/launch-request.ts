import { parseWith } from '@shared/base/parse'
import { accept, type Result } from '@shared/base/result'
import { orderFor } from '@shared/solo/order'
import { caseRequestSchema, type CaseRequest } from '@shared/solo/request'
import { openCaveFile, openWrittenCase, shownName } from '../storage/player-files'
import { randomIds } from './system'
import type { SoloOptions } from './options'

const orderNow = (request: CaseRequest) => orderFor(request, { now: Date.now(), freshSeed: randomIds.seed })

export function namesColdCase(request: CaseRequest): boolean {
  const order = orderNow(request)
  return order.ok && order.value.kind !== 'classic'
}

/** The case that a command line names, or null if it names none. A code may come in several words. */
export async function requestFrom(
  codeWords: string[],
  options: SoloOptions,
): Promise<Result<CaseRequest | null>> {
  const { seed, rules, grade, cave, rooms, fair, daily, campaign, caveFile, caseFile } = options
  const exits = caveFile === undefined ? undefined : await openCaveFile(caveFile)
  if (exits && !exits.ok) return exits
  const caseText = caseFile === undefined ? undefined : await openWrittenCase(caseFile)
  if (caseText && !caseText.ok) return caseText

  const code = codeWords.length > 0 ? codeWords.join(' ') : undefined
  const fields = {
    case: code,
    seed,
    rules,
    grade,
    cave,
    rooms,
    fair,
    daily,
    campaign,
    exits: exits?.value,
    caseText: caseText?.value,
    caseName: caseFile && shownName(caseFile),
  }
  const given = Object.entries(fields).filter(([, value]) => value !== undefined)
  if (given.length === 0) return accept(null)

  const request = parseWith(caseRequestSchema, Object.fromEntries(given))
  if (!request.ok) return request
  // Only checked here: the session deals it.
  const order = orderNow(request.value)
  return order.ok ? request : order
}
