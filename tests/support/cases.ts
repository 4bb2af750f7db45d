import { exitsOf } from '@shared/cave/cave'
import { Dice } from '@shared/base/random'
import { act, startCase, warningsAt } from '@shared/games/classic/engine'
import { specFor } from '@shared/games/classic/request'
import { readCaseCode } from '@shared/games/classic/code'

export function valueOf(result) {
  if (!result.ok) throw new Error(result.message)
  return result.value
}

export const specOf = (request) =>
  valueOf(
    request.case
      ? readCaseCode(request.case)
      : specFor(request.daily ? { date: '2026-01-15', ...request } : request, () => 'fresh'),
  )

export const deal = (request) => valueOf(startCase(specOf(request)))

export const move = (room) => ({ do: 'move', room })

export const shoot = (...path) => ({ do: 'shoot', path })

export const lineFor = (action) => (action.do === 'move' ? `m ${action.room}` : `s ${action.path.join(' ')}`)

/** Walks at random, and fires down one exit on hearing the wumpus. */
export function roughAction(state, dice: Dice) {
  const exit = dice.pick(exitsOf(state.spec.cave, state.hunter))
  return warningsAt(state).includes('wumpus') ? shoot(exit) : move(exit)
}

/** A whole case, played roughly. */
export function playRoughly(request) {
  const dice = Dice.from(JSON.stringify(request))
  const states = [deal(request)]
  const actions = []
  while (!states.at(-1).outcome) {
    actions.push(roughAction(states.at(-1), dice))
    states.push(valueOf(act(states.at(-1), actions.at(-1))))
  }
  return { states, actions }
}

/** A seed whose first room has a clear neighbour, and the endless walk between the two. */
export function safeWalk(seed = 'pacing') {
  const start = deal({ seed })
  const taken = [start.wumpus, ...start.pits, ...start.bats]
  const other = exitsOf(start.spec.cave, start.hunter).find((room) => !taken.includes(room))
  return { seed, step: (turn: number) => move(turn % 2 === 0 ? other : start.hunter) }
}
