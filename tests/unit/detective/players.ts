import { roomsOf } from '../../../src-shared/cave/cave'
import { hintFor } from '../../../src-shared/games/classic/detective/hint'
import { Dice } from '../../../src-shared/base/random'
import { Casework } from '../../../src-shared/games/classic/casework'
import { act } from '../../../src-shared/games/classic/engine'
import { RULE_SETS } from '../../../src-shared/games/classic/rules'

/** Any cave at all, so that it can be smaller than a player's. */
export const caseIn = (cave, rules, seed) =>
  Casework.open({ rules, caveKind: 'custom', cave, fair: false, seedHash: String(seed) }).value

/** A ring, so that every room can be reached, whose other exits go anywhere: loops, repeats and one-way alleys. */
export function tangledCave(rooms, seed) {
  const dice = Dice.from(`tangle ${seed}`)
  return Array.from({ length: rooms }, (_, index) =>
    dice.shuffled([((index + 1) % rooms) + 1, dice.between(1, rooms), dice.between(1, rooms)]),
  )
}

/** A legal shot, often one that strays. */
export function anyShot({ rules, cave, room, exits }, dice) {
  for (;;) {
    const length = dice.between(1, Math.min(3, RULE_SETS[rules].longestShot))
    const path = Array.from({ length }, (_, leg) => dice.pick(leg === 0 ? exits : roomsOf(cave)))
    if (!RULE_SETS[rules].refuseShot(cave, room, path)) return { do: 'shoot', path }
  }
}

/** Acts at random, from the view alone. */
export const blunder = (view, dice) =>
  dice.between(1, 4) === 1 ? anyShot(view, dice) : { do: 'move', room: dice.pick(view.exits) }

/** Blunders on, but never fatally, so that rides and misses pile up. Yields each view, the first too. */
export function* charmedViews(work, turns, dice) {
  yield work.view()
  for (let tries = 0; work.state.turn < turns && tries < 20 * turns; tries++) {
    const action = blunder(work.view(), dice)
    if (act(work.state, action).value.outcome) continue
    work.act(action)
    yield work.view()
  }
}

export function followHints(work, onHint = () => {}) {
  while (!work.state.outcome) {
    const view = work.view()
    const hint = hintFor(view)
    onHint(hint, view)
    const taken = work.act(hint.action)
    if (!taken.ok) throw new Error(taken.message)
  }
  return work
}

export const holds = (state, kind, room) =>
  ({ wumpus: [state.wumpus], pit: state.pits, bats: state.bats })[kind].includes(room)
