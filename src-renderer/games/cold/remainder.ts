import { capitalised } from '@shared/base/text'
import type { Clue } from '@shared/games/cold/terms'
import type { Board } from './board'

/** What the marks leave of a statement. Null when that is all of it, or nothing. */
export function remainderText({ standings, marks }: Board, { id, at, doubtful }: Clue): string | null {
  const { status, rest } = standings[id]!
  const judged = !doubtful || marks.cops[at!]
  if (status === 'contradicted') return judged ? 'Your marks contradict this' : 'False, by your marks'
  return rest && (judged ? capitalised(rest) : `If he is honest, ${rest}`)
}
