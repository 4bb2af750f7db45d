import type { Result } from '../base/result'
import { unpackClassic, writeCaseCode } from '../games/classic/code'
import { findCode } from './code-text'
import { COLD_FORMAT, unpackCold, writeColdCode, type ColdSpec } from '../games/cold/play/code'
import type { CaseSpec } from '../games/classic/spec'

/** The code of a classic or a cold case, anywhere in a message. */
export const readAnyCode = (message: string): Result<CaseSpec | ColdSpec> =>
  findCode<CaseSpec | ColdSpec>(
    message,
    (take) => {
      const format = take(5)
      return format === COLD_FORMAT ? unpackCold(take) : unpackClassic(format, take)
    },
    (spec) => (spec.rules === 'cold' ? writeColdCode(spec) : writeCaseCode(spec)),
  )
