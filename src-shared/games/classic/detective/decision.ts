import { exitsOf, type Room } from '../../../cave/cave'
import { HAZARDS } from '../../../cave/terms'
import type { Belief } from './belief'
import type { Decision } from './deductions'
import type { Odds } from '../../../cave/odds'
import { Lookahead } from './lookahead'
import { Range } from './range'

/** Values closer than this are equal, and the shorter walk decides. */
const TIE = 1e-9

type Option = Omit<Decision, 'route' | 'action'>

/** The rooms that he can reach without risk, nearest first, each with the room before it. */
type Reach = Map<Room, Room>

function reachOf(belief: Belief): Reach {
  const reach: Reach = new Map([[belief.room, belief.room]])
  for (const room of reach.keys()) {
    for (const exit of exitsOf(belief.cave, room))
      if (!reach.has(exit) && belief.isSafe(exit)) reach.set(exit, room)
  }
  return reach
}

function routeTo(reach: Reach, goal: Room): Room[] {
  const route: Room[] = []
  for (let room = goal; reach.get(room) !== room; room = reach.get(room)!) route.unshift(room)
  return route
}

function sureShot(belief: Belief, reach: Reach): Option | undefined {
  const suspects = belief.suspects('wumpus')
  if (suspects.length > belief.rules.longestShot) return undefined
  const range = Range.of(belief.cave, belief.rules)
  for (const from of reach.keys()) {
    const path = range.through(from, suspects)
    if (path) return { kind: 'sure-shot', from, deed: { do: 'shoot', path }, value: 1 }
  }
  return undefined
}

/** The nearest safe room where he may hear something new; among those, the one with most to say of the wumpus. */
function lead(belief: Belief, reach: Reach): Option | undefined {
  const { cave, heard } = belief
  const isOpen = (chance: number) => chance > 0 && chance < 1
  const mayTell = (room: Room) =>
    HAZARDS.some(
      (kind) =>
        !heard[kind].has(room) && exitsOf(cave, room).some((exit) => isOpen(belief.chance(kind, exit))),
    )
  let best: { room: Room; distance: number; voices: number } | undefined
  for (const room of reach.keys()) {
    if (!mayTell(room)) continue
    const distance = routeTo(reach, room).length
    if (best && distance > best.distance) break
    const voices = exitsOf(cave, room).reduce((sum, exit) => sum + belief.chance('wumpus', exit), 0)
    if (!best || voices > best.voices + TIE) best = { room, distance, voices }
  }
  return (
    best && { kind: 'lead', from: reach.get(best.room)!, deed: { do: 'move', room: best.room }, value: 1 }
  )
}

const standsIn = (reach: Reach) => [...reach.keys()].sort((a, b) => a - b)

/** Values any gamble as the detective values his own. */
export const lookaheadFor = (belief: Belief): Lookahead => new Lookahead(belief, standsIn(reachOf(belief)))

const weighed = new WeakMap<Odds, { stands: string; options: Option[] }>()

/** Their values do not depend on where in `reach` he stands, so he never changes his mind on the way to one. */
function gambles(belief: Belief, reach: Reach): Option[] {
  const stands = standsIn(reach)
  const known = weighed.get(belief.odds)
  if (known?.stands === stands.join()) return known.options

  const lookahead = new Lookahead(belief, stands)
  const range = Range.of(belief.cave, belief.rules)
  const options = lookahead.shots().map(({ from, rooms }): Option => {
    const deed = { do: 'shoot', path: range.through(from, rooms)! } as const
    return { kind: 'long-shot', from, deed, value: lookahead.shotValue(from, rooms) }
  })
  for (const from of stands) {
    for (const room of exitsOf(belief.cave, from)) {
      if (reach.has(room)) continue
      options.push({ kind: 'blind-step', from, deed: { do: 'move', room }, value: lookahead.stepValue(room) })
    }
  }
  weighed.set(belief.odds, { stands: stands.join(), options })
  return options
}

function bestGamble(belief: Belief, reach: Reach): Option {
  const options = gambles(belief, reach)
  const most = Math.max(...options.map(({ value }) => value))
  // With nothing left to hope for he empties the revolver, which at least ends the case.
  const best = options.filter(
    ({ kind, value }) => value >= most - TIE && (most > TIE || kind === 'long-shot'),
  )
  const walk = (option: Option) => routeTo(reach, option.from).length
  return best.reduce((nearest, option) => (walk(option) < walk(nearest) ? option : nearest))
}

/** The built-in detective: a sure shot if there is one, else a safe lead, else the best gamble. */
export function decide(belief: Belief): Decision {
  const reach = reachOf(belief)
  const option = sureShot(belief, reach) ?? lead(belief, reach) ?? bestGamble(belief, reach)
  const route = routeTo(reach, option.from)
  return { ...option, route, action: route[0] ? { do: 'move', room: route[0] } : option.deed }
}
