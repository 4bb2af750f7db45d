import type { Room } from '@shared/cave/cave'
import { clueStandings, kindsLeft, type ClueStanding, type ColdMarks } from '@shared/games/cold/marks'
import type { Clue, Subject } from '@shared/games/cold/terms'
import type { ColdTruth, ColdView } from '@shared/games/cold/view'
import type { Hazard } from '@shared/cave/terms'

/** What is lit and pinned as one: a statement, a total, or all the warnings of a room. */
export interface ClueGroup {
  /** The id of its first clue. */
  id: number
  shape: Subject | 'warning' | 'total' | 'by-law'
  at: Room | null
  clues: Clue[]
  rooms: readonly Room[]
  status: ClueStanding['status']
}

/** A case at one moment, read against the player's marks. */
export type Board = ReturnType<typeof boardOf>

/** Floors first, as the commonest. */
const HAZARD_ORDER: readonly Hazard[] = ['pit', 'bats', 'wumpus']

export function boardOf(view: ColdView, marks: ColdMarks, automatic: boolean, truth: ColdTruth | null) {
  const standings = clueStandings(view, marks, automatic)
  const groups = view.clues.flatMap((first): ClueGroup | [] => {
    const { id, source, about, at, rooms } = first
    const clues =
      source === 'warning' ? view.clues.filter((clue) => clue.source === source && clue.at === at) : [first]
    if (first !== clues[0]) return []
    const statuses = clues.map((clue) => standings[clue.id]!.status)
    const status = (['contradicted', 'open'] as const).find((worst) => statuses.includes(worst)) ?? 'used'
    const shape = source === 'witness' ? about! : source
    // A total speaks of every room, so only those that it leaves in doubt are worth lighting.
    return { id, shape, at, clues, status, rooms: source === 'total' ? standings[id]!.undecided : rooms }
  })
  const totalOf = (hazard: Hazard) =>
    view.clues.find(({ source, kind }) => source === 'total' && kind === hazard)!
  return {
    view,
    marks,
    truth,
    standings,
    groups,
    left: kindsLeft(view, marks, automatic),
    /** The kinds that this case has any of. */
    hazards: HAZARD_ORDER.filter((hazard) => totalOf(hazard).count! > 0),
  }
}

export const isStatement = ({ shape }: ClueGroup): boolean => shape !== 'warning' && shape !== 'total'

export const groupsAt = (board: Board, room: Room): ClueGroup[] =>
  board.groups.filter(({ at }) => at === room)

export const groupsWith = (board: Board, ids: readonly number[]): ClueGroup[] => [
  ...new Set(
    ids.flatMap((id) => board.groups.find(({ clues }) => clues.some((clue) => clue.id === id)) ?? []),
  ),
]

export const hasCop = ({ view }: Board, room: Room): boolean =>
  view.witnesses.some((witness) => witness.room === room && witness.cop)
