import { localDateOf } from '@shared/base/dates'
import { readSavedCase } from '@shared/cases'
import { exitsOf, shortestWay } from '@shared/cave/cave'
import { ClassicAttempt } from '@shared/games/classic/attempt'
import { deal, move, shoot, valueOf } from '../support/cases'
import { openSession } from './sessions'

/** One of several copies of the game on a folder. */
export function openCopy(root?: string, clock = undefined) {
  const opened = openSession(root, clock)
  const { session } = opened
  const finish = (choose) => {
    while (!session.inHand.outcome) valueOf(session.act(choose(session.inHand.state)))
  }
  return {
    ...opened,
    start: async (request) => valueOf(await session.start(request)),
    give: async (command) => valueOf(await session.command(command)),
    step: () => valueOf(session.act(safeMove(session.inHand.state))),
    win: () => finish(winningShot),
    lose: () => finish(towardsHim),
    figures: async () => (await session.past.statistics()).figures,
    dailies: async () => (await session.past.calendar()).kinds.classic,
  }
}

const wayToHim = ({ spec, hunter, wumpus }) => shortestWay(spec.cave, hunter, wumpus)

export const winningShot = (state) => shoot(...wayToHim(state))

export const towardsHim = (state) => move(wayToHim(state)[0])

export function safeMove({ spec, hunter, wumpus, pits, bats }) {
  const exits = exitsOf(spec.cave, hunter)
  return move(exits.find((exit) => ![wumpus, ...pits, ...bats].includes(exit)) ?? exits[0])
}

/** A case that a friend won at `now` with a move and a shot, as it comes out of their file. */
export function friendsWin(request, now = Date.now()) {
  const date = request.daily ? localDateOf(now) : undefined
  const attempt = ClassicAttempt.begin(deal({ ...request, date }), { id: 'a-friends', now, daily: date })
  for (const choose of [safeMove, winningShot]) valueOf(attempt.act(choose(attempt.state), now))
  return valueOf(readSavedCase(JSON.stringify(attempt.record)))
}
