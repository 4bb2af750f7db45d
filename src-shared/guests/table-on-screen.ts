import type { LanView } from '../lan/lan-view'

/** The table that a big screen should move to, if more people are at it than at the one on show. Phones may sleep in a match. */
export function betterTableToShow({ tables, roster, match }: LanView): string | null {
  const peopleAt = (id?: string) =>
    roster.filter(
      ({ table, bot, status, away }) =>
        table === id && !bot && (status === 'playing' || (!away && status !== 'out-of-contact')),
    ).length
  const [best] = tables.map(({ id }) => id).sort((one, other) => peopleAt(other) - peopleAt(one))
  return best && peopleAt(best) > peopleAt(match?.table) ? best : null
}

/** How long a big screen shows a match's end, and then its replay. */
export const SCREEN_TIMES = { end: 6000, replay: 40_000 }
