import { refuse, type Refusal } from '../../base/result'
import { MOST_SEATS } from '../terms'

export const OVER = refuse('match-over', 'The match is over.')
export const NOT_STARTED = refuse('not-started', 'The match has not started yet.')

export const wrongGame = (title: string): Refusal =>
  refuse('wrong-game', `That is for another game. This table plays ${title.toLowerCase()}.`)

export const NO_TABLE = refuse('not-at-a-table', 'You are not at a table. Open one, or sit down at one.')
export const DESERTED = refuse('no-such-table', 'Everyone has left, so the table is closed.')
export const FIGHTING = refuse(
  'in-a-match',
  'You are playing a match. Leave it first, which counts as a loss.',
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
