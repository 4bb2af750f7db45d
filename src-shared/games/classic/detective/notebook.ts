import { roomsOf, type Room } from '../../../cave/cave'
import type { CaseView } from '../view'
import { Belief } from './belief'
import type { Notebook } from '../../../cave/odds'
import type { ShotChances } from './findings'
import { chancesOf } from './risk'

/** The odds in a case that is still open. They take no account of a deal being fair. */
export function notebookFor(view: CaseView): Notebook {
  const belief = new Belief(view)
  const safe = roomsOf(view.cave).filter((room) => belief.isSafe(room))
  return { odds: belief.odds, exact: belief.exact, safe }
}

export const shotChances = (view: CaseView, path: readonly Room[]): ShotChances =>
  chancesOf(new Belief(view), path)
