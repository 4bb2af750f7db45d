import { LONGEST_SHOT } from '../../cave/terms'
import type { Pace } from '../../lan/terms'

/** Every number in the rules. Peers must agree on them, so a change takes a new protocol version. */
export const RULES = {
  human: {
    born: 100,
    moveCost: 1,
    shotCost: 2,
    shotCostPerRoom: 6,
    longestShot: LONGEST_SHOT,
    pits: 2,
    wombats: 2,
  },
  wumpus: { bornLeast: 60, bornMost: 140, moveCost: 1, restAbove: 10 },
  /** Milliseconds at the normal pace. Each `…Every` is the time that one point of energy takes. */
  times: {
    countdown: 3000,
    humanMove: 2000,
    shot: 3000,
    wumpusAction: 3000,
    gettingUp: 1500,
    boredomEvery: 2000,
    idleAfter: 10_000,
    idleEvery: 500,
    restEvery: 1000,
    dawn: 300_000,
    dawnAfterHumans: 30_000,
    dawnEvery: 250,
    lateView: 10_000,
  },
}

export type Times = typeof RULES.times

export function timesAt(pace: Pace): Times {
  if (pace === 'normal') return RULES.times
  return Object.fromEntries(Object.entries(RULES.times).map(([name, time]) => [name, time / 2])) as Times
}

export const shotPrice = (rooms: number): number => RULES.human.shotCost + RULES.human.shotCostPerRoom * rooms

/** Far above what eight players can gather. It keeps a liar's shares within a packet's fields. */
export const MOST_ENERGY = 8000
