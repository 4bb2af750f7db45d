import type { Room } from '../../../cave/cave'
import type { Action } from '../../../cave/terms'
import type { Belief } from './belief'
import type { ShotChances } from './findings'
import { flightsOf, missChance } from './flights'

export function chancesOf(belief: Belief, path: readonly Room[], shooter = belief.room): ShotChances {
  const flights = flightsOf(belief.cave, shooter, path)
  const weights = { hit: 0, self: 0, miss: 0 }
  for (const lair of belief.suspects('wumpus')) {
    for (const { rooms, comesBack, chance } of flights) {
      weights[rooms.includes(lair) ? 'hit' : comesBack ? 'self' : 'miss'] +=
        chance * belief.chance('wumpus', lair)
    }
  }
  // Dividing by the sum keeps a certainty at exactly 1.
  const total = weights.hit + weights.self + weights.miss
  return { hit: weights.hit / total, self: weights.self / total }
}

/** The chance that an action, taken in `from`, loses the case there and then. */
export function riskOf(belief: Belief, action: Action, from = belief.room): number {
  const { cave, model } = belief
  if (action.do === 'move') return belief.isSafe(action.room) ? 0 : model.moveRisk(belief, action.room)
  const { hit, self } = chancesOf(belief, action.path, from)
  if (belief.ammo === 1) return 1 - hit
  const flights = flightsOf(cave, from, action.path)
  const ambush = (lair: Room) =>
    belief.chance('wumpus', lair) * missChance(flights, lair) * model.ambushRisk(cave, lair, from)
  return belief.suspects('wumpus').reduce((sum, lair) => sum + ambush(lair), self)
}
