import { localDateOf } from '@shared/base/dates'
import { parseWith } from '@shared/base/parse'
import { accept, type Result } from '@shared/base/result'
import { caseRequestSchema, type CaseRequest } from '@shared/cases'
import { CASE_KINDS } from '@shared/games'
import { orderFor } from '@shared/solo/request'
import { openPlayerFile } from './open-file'
import { SOLO_OPTIONS, type SoloOptions } from './options'
import { randomIds } from './system'

const orderNow = (request: CaseRequest) =>
  orderFor(CASE_KINDS, request, localDateOf(Date.now()), randomIds.seed)

export function isSlowToDeal(request: CaseRequest): boolean {
  const order = orderNow(request)
  return order.ok && order.value.slow
}

/** The case that a command line names, or null if it names none. A code may come in several words. */
export async function requestFrom(
  codeWords: string[],
  options: SoloOptions,
): Promise<Result<CaseRequest | null>> {
  const fields: Record<string, unknown> = codeWords.length > 0 ? { case: codeWords.join(' ') } : {}
  for (const { name, takes } of SOLO_OPTIONS.filter(({ name }) => options[name] !== undefined)) {
    if (takes === undefined || takes === 'number') {
      fields[name] = options[name]
      continue
    }
    const file = await openPlayerFile(String(options[name]), takes)
    if (!file.ok) return file
    Object.assign(fields, file.value.holds === 'cave' ? { exits: file.value.exits } : file.value.request)
  }
  if (Object.keys(fields).length === 0) return accept(null)

  const request = parseWith(caseRequestSchema, fields)
  if (!request.ok) return request
  // Only checked here: the session deals it.
  const order = orderNow(request.value)
  return order.ok ? request : order
}
