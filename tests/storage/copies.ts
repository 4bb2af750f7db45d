import { exitsOf, shortestWay } from '@shared/cave/cave'
import { runHere, readSavedCase } from '@shared/cases'
import { CaseSession } from '@shared/solo/session/case-session'
import { ClassicAttempt } from '@shared/games/classic/attempt'
import { startCase } from '@shared/games/classic/engine'
import { dailyDateOf } from '@shared/solo/request'
import { specFor } from '@shared/games/classic/request'
import { randomIds, systemClock } from '../../src-main/solo/system'
import { DataFolder } from '../../src-main/storage/data-folder'
import { FolderStore } from '../../src-main/storage/folder-store'
import { move, shoot, valueOf } from '../support/cases'

/** One of two copies of the game on a folder. The second claims its cases in the name of another live process. */
export function openCopy(root: string, second = false) {
  const troubles: string[] = []
  const folder = new DataFolder(root, (trouble) => troubles.push(trouble))
  const store = new FolderStore(folder, second ? process.ppid : process.pid)
  const session = new CaseSession({ store, clock: systemClock, ids: randomIds, jobs: runHere, failed() {} })
  const finish = (choose) => {
    while (!session.inHand.state.outcome) valueOf(session.act(choose(session.inHand.state)))
  }
  return {
    root,
    folder,
    store,
    session,
    troubles,
    start: async (request) => valueOf(await session.start(request)),
    step: () => valueOf(session.act(safeMove(session.inHand.state))),
    win: () => finish(winningShot),
    lose: () => finish(towardsHim),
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
  const spec = valueOf(specFor(request, { now, freshSeed: () => '' }))
  const attempt = ClassicAttempt.begin(
    valueOf(startCase(spec)),
    { id: 'a-friends', now },
    dailyDateOf(spec, now),
  )
  for (const choose of [safeMove, winningShot]) valueOf(attempt.act(choose(attempt.state), now))
  return valueOf(readSavedCase(JSON.stringify(attempt.record)))
}
