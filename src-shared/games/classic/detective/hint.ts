import { wordAdvice } from './hint-words'
import type { CaseView } from '../view'
import { adviceFor } from './advice'
import type { Hint } from './findings'

export const hintFor = (view: CaseView): Hint => wordAdvice(adviceFor(view))
