import type { CaseFace } from '../print/case-face'
import { CLASSIC_FACE } from './classic/face'
import { COLD_FACE } from './cold/face'

export const CASE_FACES: readonly CaseFace[] = [
  CLASSIC_FACE, //
  COLD_FACE,
]
