import { leadsTo, roomsOf, type Room } from '../../../cave/cave'
import { refuseExit } from '../../../words/refusals'
import { dealApart, moveBat, type RuleSet, type Turn } from './rule-set'
import { warningsUpTo } from './warnings'

function roomOtherThan({ cave, dice }: Turn, taken: readonly Room[]): Room {
  return dice.pick(roomsOf(cave).filter((room) => !taken.includes(room)))
}

/** After Dan Gookin's version. */
export const gookin: RuleSet = {
  defaultCave: 'ring',
  longestShot: 1,
  warnings: warningsUpTo(1),
  exitNames: ['right', 'left', 'back'],
  dealFairly: null,

  deal: (cave, dice) => dealApart(cave, 1, dice),

  refuseShot: (cave, from, path) => refuseExit(cave, from, path[0]!),

  enter(turn) {
    if (turn.hunter === turn.wumpus) return 'wumped'
    if (turn.pits.includes(turn.hunter)) return 'pit'
    if (turn.bats.includes(turn.hunter)) {
      const clearRoom = () => roomOtherThan(turn, [turn.hunter, turn.wumpus, ...turn.pits, ...turn.bats])
      moveBat(turn, clearRoom())
      turn.hunter = clearRoom()
      turn.events.push({ type: 'carried' })
    }
    return null
  },

  shoot(turn, path) {
    turn.events.push({ type: 'fired', flight: path })
    if (path.includes(turn.hunter)) return 'self'
    if (path.includes(turn.wumpus)) return 'won'
    turn.events.push({ type: 'missed' })
    if (leadsTo(turn.cave, turn.hunter, turn.wumpus)) {
      const flees = turn.dice.between(0, 3) > 0
      if (flees) turn.wumpus = roomOtherThan(turn, [turn.hunter, ...turn.pits, ...turn.bats])
      turn.events.push({ type: flees ? 'stirred' : 'stayed' })
    }
    return turn.ammo === 0 ? 'unarmed' : null
  },
}
