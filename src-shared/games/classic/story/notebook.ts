import type { Room } from '../../../cave/cave'
import type { Notebook } from '../../../cave/odds'
import { MARK_LABELS } from '../../../words/facts'
import { percent } from '../../../words/percent'
import { HAZARDS, type Hazard } from '../../../cave/terms'

export const chanceIn = ({ odds }: Notebook, room: Room, hazard: Hazard): string =>
  percent(odds[hazard][room - 1]!)

/** The whole notebook in words, a room a line. */
export function notebookLines(notebook: Notebook): string[] {
  return notebook.odds.wumpus.map((_, index) => {
    const chances = HAZARDS.filter((hazard) => notebook.odds[hazard][index]! > 0).map(
      (hazard) => `${MARK_LABELS[hazard]} ${chanceIn(notebook, index + 1, hazard)}`,
    )
    const empty = notebook.safe.includes(index + 1) ? 'safe' : 'probably safe'
    return `${String(index + 1).padStart(2)}: ${chances.join(', ') || empty}`
  })
}
