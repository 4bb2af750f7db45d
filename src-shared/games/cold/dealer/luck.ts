import type { Room } from '../../../cave/cave'
import type { Dice } from '../../../base/random'
import { kindIn, type ColdCase } from '../cold-case'
import { enter, startColdCase } from '../engine'
import { chainSingles } from '../prover/chain'
import { EMPTY, isUndecided } from '../cells'
import { Knowledge } from '../prover/knowledge'

const TRIES = 24

/** The worst chance of a hazard that any one clue gives a room, in thousandths. */
export function riskOf({ cells, clues }: Knowledge, room: Room): number {
  let worst = 0
  for (const { kind, count, rooms, test } of clues) {
    if (test || !isUndecided(cells[room]!, kind) || !rooms.includes(room)) continue
    const needed = count - rooms.filter((other) => cells[other] === kind).length
    const share = Math.floor(
      (1000 * needed) / rooms.filter((other) => isUndecided(cells[other]!, kind)).length,
    )
    worst = Math.max(worst, kind === EMPTY ? 1000 - share : share)
  }
  return worst
}

/** Plays by single clues, and guesses when stuck. One who is `wary` takes the safest-looking room, or an even shot. */
function guessesThrough(coldCase: ColdCase, wary: boolean, dice: Dice): boolean {
  for (let state = startColdCase(coldCase); ;) {
    const knowledge = Knowledge.of(state)
    chainSingles(knowledge)
    if (knowledge.hasShot()) return true
    let rooms = knowledge.openings()
    if (rooms.length === 0) {
      const lairs = knowledge.lairs()
      if (wary && lairs.length === 2) return dice.pick(lairs) === coldCase.wumpus
      const doors = dice.shuffled(knowledge.doors())
      const [guess] = wary ? doors.sort((a, b) => riskOf(knowledge, a) - riskOf(knowledge, b)) : doors
      if (!guess || kindIn(coldCase, guess) !== 'empty') return false
      rooms = [guess]
    }
    state = rooms.reduce(enter, state)
  }
}

/** Whether guessing gets through a case more than `most` times in 24, too often for thought to be worth the trouble. */
export function yieldsToLuck(coldCase: ColdCase, most: number, dice: Dice): boolean {
  let lucky = 0
  for (let tries = 0; tries < TRIES && lucky <= most; tries++)
    if (guessesThrough(coldCase, tries % 3 > 0, dice)) lucky++
  return lucky > most
}
