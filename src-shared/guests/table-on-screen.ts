import type { LanView, TableSummary } from '../lan/lan-view'
import { isRunning } from '../lan/lobby/tables'

/** A match in play draws the eye as much as this many times its players would, waiting. */
const IN_PLAY = 4

/** The table that a big screen should move to, if it is not at the best one. A replay counts as a match in play. */
export function betterTableToShow({ tables, roster, match }: LanView, replaying: boolean): string | null {
  function interest({ id, phase }: TableSummary) {
    const people = roster.filter(({ table, bot }) => table === id && !bot).length
    return people * (isRunning(phase) || (replaying && id === match?.table) ? IN_PLAY : 1)
  }
  const here = tables.find(({ id }) => id === match?.table)
  const [best] = [...tables].sort((one, other) => interest(other) - interest(one))
  return best && interest(best) > (here ? interest(here) : 0) ? best.id : null
}

/** How long a big screen shows a match's end, and then its replay. */
export const SCREEN_TIMES = { end: 6000, replay: 40_000 }
