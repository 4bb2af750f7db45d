import { refuse, type Refusal } from '../result'
import { MOST_SEATS } from '../wumpi/terms'
import type { Peer } from './peer'

export const DEAD = refuse('dead', 'You are dead. You may watch to the end, or leave for another table.')
export const OVER = refuse('match-over', 'The match is over.')
export const PAUSED = refuse(
  'match-over',
  'The match has stopped, since the other players are out of contact.',
)
export const NOT_STARTED = refuse('not-started', 'The match has not started yet.')
export const REPLACED = refuse('replaced', 'A later action took the place of this one.')

export const NO_TABLE = refuse('not-at-a-table', 'You are not at a table. Open one, or sit down at one.')
export const FIGHTING = refuse(
  'in-a-match',
  'You are alive in a match. Leave it first, which counts as a death.',
)
export const STARTED = refuse(
  'table-started',
  'That table has started. You can watch, and sit down for the next match.',
)
export const RUNNING = refuse('match-running', 'The match is still running. That can wait until it is over.')
export const FULL = refuse('table-full', `All ${MOST_SEATS} seats at that table are taken.`)
export const NO_SEAT = refuse('table-full', 'The table filled up or closed before you could sit down.')
export const NOT_OPENER = refuse('not-opener', 'Only the opener of the table can do that.')
export const TOO_FEW = refuse(
  'too-few',
  'A match needs someone else who is ready. Wait for a player, or add a bot.',
)

/** Refusals that a packet still on its way may lift. */
export const mayPass = ({ error }: Refusal): boolean =>
  error === 'no-such-table' || error === TOO_FEW.error || error === RUNNING.error

export function refuseAction({ seating, matches }: Peer): Refusal {
  if (!seating.stay) return refuse('not-in-a-match', 'You are not in a match.')
  return matches.current && !seating.stay.seated
    ? refuse('watching', 'You are only watching this match.')
    : NOT_STARTED
}
