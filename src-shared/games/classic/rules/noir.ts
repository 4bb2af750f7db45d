import { LONGEST_SHOT } from '../../../cave/terms'
import { dealFairly } from './fair-deal'
import { anyRoom, flightOf, moveBat, wakeWumpus, type RuleSet } from './rule-set'
import { warningsUpTo } from './warnings'

/** After Jessica Lloyd's Wumpus Noir. */
export const noir: RuleSet = {
  defaultCave: 'dodecahedron',
  longestShot: LONGEST_SHOT,
  warnings: warningsUpTo(2),
  exitNames: null,
  dealFairly,

  deal(cave, dice) {
    const hunter = anyRoom({ cave, dice })
    const elsewhere = () => {
      const room = dice.between(1, cave.length - 1)
      return room < hunter ? room : room + 1
    }
    return { hunter, wumpus: elsewhere(), pits: [elsewhere(), elsewhere()], bats: [elsewhere(), elsewhere()] }
  },

  refuseShot: () => null,

  enter(turn) {
    while (turn.bats.includes(turn.hunter)) {
      moveBat(turn, anyRoom(turn))
      turn.hunter = anyRoom(turn)
      turn.events.push({ type: 'carried' })
    }
    if (turn.pits.includes(turn.hunter)) return 'pit'
    return turn.hunter === turn.wumpus ? 'wumped' : null
  },

  shoot(turn, path) {
    const flight = flightOf(turn, path)
    turn.events.push({ type: 'fired', flight })
    if (flight.includes(turn.hunter)) return 'self'
    if (flight.includes(turn.wumpus)) return 'won'
    turn.events.push({ type: 'missed' })
    if (turn.ammo === 0) return 'unarmed'
    turn.events.push({ type: wakeWumpus(turn) ? 'stirred' : 'stayed' })
    return turn.wumpus === turn.hunter ? 'wumped' : null
  },
}
