import { NO_MARKS, type ColdMarks } from './marks'

const MOST_UNDOS = 500

/** The marks, with what undo and redo would bring back. Only `marks` is worth saving. */
export interface MarkHistory {
  marks: ColdMarks
  earlier: readonly ColdMarks[]
  later: readonly ColdMarks[]
}

export const historyOf = (marks: ColdMarks = NO_MARKS): MarkHistory => ({ marks, earlier: [], later: [] })

/** Marks that change nothing leave nothing to undo. */
export function withMarks(history: MarkHistory, marks: ColdMarks): MarkHistory {
  if (JSON.stringify(marks) === JSON.stringify(history.marks)) return history
  return { marks, earlier: [...history.earlier, history.marks].slice(-MOST_UNDOS), later: [] }
}

export function undoMarks({ marks, earlier, later }: MarkHistory): MarkHistory | null {
  const before = earlier.at(-1)
  return before ? { marks: before, earlier: earlier.slice(0, -1), later: [marks, ...later] } : null
}

export function redoMarks({ marks, earlier, later }: MarkHistory): MarkHistory | null {
  const [after, ...rest] = later
  return after ? { marks: after, earlier: [...earlier, marks], later: rest } : null
}
