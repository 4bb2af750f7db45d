import { refuse } from '../../../base/result'
import { LONGEST_SHOT } from '../../../cave/terms'
import { anyRoom, dealApart, flightOf, wakeWumpus, type RuleSet } from './rule-set'
import { warningsUpTo } from './warnings'

/** After Gregory Yob's Hunt the Wumpus. */
export const yob: RuleSet = {
  defaultCave: 'original',
  longestShot: LONGEST_SHOT,
  warnings: warningsUpTo(2),
  exitNames: null,
  dealFairly: null,

  deal: (cave, dice) => dealApart(cave, anyRoom({ cave, dice }), dice),

  refuseShot(_cave, _from, path) {
    const back = path.findIndex((room, leg) => room === path[leg - 2])
    if (back < 0) return null
    const doubling = path.slice(back - 2, back + 1).join(', ')
    return refuse('too-crooked', `Too crooked: under Yob's rules a shot cannot double back (${doubling}).`)
  },

  enter(turn) {
    for (;;) {
      if (turn.hunter === turn.wumpus) {
        turn.events.push({ type: 'bumped' })
        wakeWumpus(turn)
        if (turn.hunter === turn.wumpus) return 'wumped'
      }
      if (turn.pits.includes(turn.hunter)) return 'pit'
      if (!turn.bats.includes(turn.hunter)) return null
      turn.hunter = anyRoom(turn)
      turn.events.push({ type: 'carried' })
    }
  },

  shoot(turn, path) {
    const flight = flightOf(turn, path)
    turn.events.push({ type: 'fired' })
    if (flight.includes(turn.wumpus)) return 'won'
    if (flight.includes(turn.hunter)) return 'self'
    turn.events.push({ type: 'missed' })
    wakeWumpus(turn)
    if (turn.wumpus === turn.hunter) return 'wumped'
    return turn.ammo === 0 ? 'unarmed' : null
  },
}
