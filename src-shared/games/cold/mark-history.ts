import { z } from 'zod'
import { coldMarksSchema, markChangeSchema, withChange, type ColdMarks, type MarkChange } from './marks'

/** Older edits than these can no longer be undone. They keep a saved case small. */
const MOST_EDITS = 200
const MOST_CHANGES = 1000

/** `refute` throws the trial away, and marks the opposite of what it began with. */
export const TRIAL_STEPS = ['suppose', 'keep', 'discard', 'refute'] as const
export type TrialStep = (typeof TRIAL_STEPS)[number]

const pencilSchema = z.object({
  marks: coldMarksSchema,
  /** While the trial pencil is out: the same marks with its own on top, and the first that it made. */
  trial: z.object({ marks: coldMarksSchema, premise: markChangeSchema.nullable() }).nullable(),
})
export type Pencil = z.output<typeof pencilSchema>

const editSchema = z.union([z.enum(TRIAL_STEPS), z.array(markChangeSchema).readonly()])
/** One undo takes one back. */
type Edit = z.output<typeof editSchema>

/** The marks, as edits from a starting point. Those past `done` are what redo would bring back. */
export const markHistorySchema = z.object({
  start: pencilSchema,
  edits: z.array(editSchema),
  done: z.int().min(0),
})
export type MarkHistory = z.output<typeof markHistorySchema>

export const historyOf = (marks: ColdMarks): MarkHistory => ({
  start: { marks, trial: null },
  edits: [],
  done: 0,
})

/** The mark that says the other thing. Rubbing out says nothing, and so has none. */
export function oppositeOf(change: MarkChange): MarkChange | null {
  const { room } = change
  if (change.mark === 'call') return change.kind && { mark: 'cross', room, kind: change.kind, on: true }
  if (change.mark === 'cross') return change.on ? { mark: 'call', room, kind: change.kind } : null
  if (change.mark === 'cop' && change.verdict)
    return { mark: 'cop', room, verdict: change.verdict === 'bought' ? 'honest' : 'bought' }
  return null
}

function edited({ marks, trial }: Pencil, edit: Edit): Pencil {
  if (edit === 'suppose') return { marks, trial: trial ?? { marks, premise: null } }
  if (edit === 'keep') return { marks: trial?.marks ?? marks, trial: null }
  if (edit === 'discard' || edit === 'refute') {
    const opposite = edit === 'refute' && trial?.premise && oppositeOf(trial.premise)
    return { marks: opposite ? withChange(marks, opposite) : marks, trial: null }
  }
  if (!trial) return { marks: edit.reduce(withChange, marks), trial }
  const supposed = edit.reduce(withChange, trial.marks)
  // A first mark that has been rubbed out again was no premise. Nor are several made at once.
  const stands = (change: MarkChange) => same(withChange(supposed, change), supposed)
  const first =
    same(trial.marks, marks) && edit.length === 1 && oppositeOf(edit[0]!) ? edit[0]! : trial.premise
  return { marks, trial: { marks: supposed, premise: first && stands(first) ? first : null } }
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b)

const pencils = new WeakMap<MarkHistory, Pencil>()

export function pencilOf(history: MarkHistory): Pencil {
  if (!pencils.has(history))
    pencils.set(history, history.edits.slice(0, history.done).reduce(edited, history.start))
  return pencils.get(history)!
}

/** An edit that changes nothing leaves nothing to undo. */
export function withEdit(history: MarkHistory, edit: Edit): MarkHistory {
  const pencil = edited(pencilOf(history), edit)
  if (same(pencil, pencilOf(history))) return history
  const edits = [...history.edits.slice(0, history.done), edit]
  let { start } = history
  while (edits.length > MOST_EDITS || edits.flat().length > MOST_CHANGES)
    start = edited(start, edits.shift()!)
  const next = { start, edits, done: edits.length }
  pencils.set(next, pencil)
  return next
}

export const undone = (history: MarkHistory): MarkHistory | null =>
  history.done > 0 ? { ...history, done: history.done - 1 } : null

export const redone = (history: MarkHistory): MarkHistory | null =>
  history.done < history.edits.length ? { ...history, done: history.done + 1 } : null
