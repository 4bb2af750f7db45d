import { hintFor } from '../../src-shared/games/classic/detective/hint'
import { writeCaseCode } from '../../src-shared/games/classic/code'
import { Casework } from '../../src-shared/games/classic/casework'
import type { CaseRequest } from '../../src-shared/cases'
import { specOf } from './cases'

/** Deals a case outside the window, so that a test knows what the window should show. */
export function dealCase(request: CaseRequest) {
  const spec = specOf(request)
  return { code: writeCaseCode(spec), work: Casework.open(spec).value }
}

/** The same, played to its end by the built-in detective. */
export function solvedCase(request: CaseRequest) {
  const dealt = dealCase(request)
  while (!dealt.work.state.outcome) dealt.work.act(hintFor(dealt.work.view()).action)
  return dealt
}
