import type { Fighter } from '../board'
import { dealStarts } from '../deal'
import { explainDeath } from '../death'
import type { TurfEvent } from '../terms'
import type { TurfDeath } from '../view'
import type { TurfMatch } from './turf-match'

export function deathIn(
  { board, deeds }: TurfMatch,
  victim: Fighter,
  attack: TurfEvent,
  at: number,
): TurfDeath {
  const start = dealStarts(board.territory, board.setup)[attack.seat]!
  const { here, nextDoor } = board.smellOf(victim)
  return explainDeath({
    start,
    events: deeds.map(({ event }) => event),
    attack,
    victim,
    smelt: here + nextDoor > 0,
    at,
  })
}
