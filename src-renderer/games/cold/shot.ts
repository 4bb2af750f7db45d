import { leadsTo, type Room } from '@shared/cave/cave'
import { shotPath } from '@shared/games/cold/routes'
import { accept, refuse, type Result } from '@shared/base/result'
import { LONGEST_SHOT } from '@shared/cave/terms'
import { listOf } from '@shared/base/text'
import type { Board } from './board'

/** The trial pencil can put a van in the way, but clears none out of it. */
const mayHoldVan = ({ left, firm, hazards }: Board, room: Room) =>
  hazards.includes('bats') && [left, firm?.left].some((kinds) => kinds?.[room]!.includes('bats'))

/**
 * The path once a room is picked. Next to its end the room is one more leg, and on it the path is cut back.
 * Any other room gets the shortest way there, round every van that the marks allow if it can.
 */
export function pathAfterPick(board: Board, path: readonly Room[], room: Room): Result<readonly Room[]> {
  const { cave } = board.view.district
  const from = board.view.room
  if (room === from) return accept([])
  if (path.includes(room)) return accept(path.slice(0, path.indexOf(room) + (room === path.at(-1) ? 0 : 1)))
  if (path.length < LONGEST_SHOT && leadsTo(cave, path.at(-1) ?? from, room)) return accept([...path, room])
  const way =
    shotPath(cave, from, room, (leg) => !mayHoldVan(board, leg)) ?? shotPath(cave, from, room, () => true)
  return way
    ? accept(way)
    : refuse('too-far', `Room ${room} is more than ${LONGEST_SHOT} alleys away. Walk nearer.`)
}

/** What the player's own marks have against a shot. */
export function doubtsAbout(board: Board, path: readonly Room[]): string {
  const target = path.at(-1)
  if (!target) return ''
  const stray = path.find(
    (room, leg) => !leadsTo(board.view.district.cave, path[leg - 1] ?? board.view.room, room),
  )
  if (stray) return `No alley leads on to ${stray}.`
  if (!board.left[target]!.includes('wumpus')) return `He is not in ${target}, by your marks.`
  const vans = path.slice(0, -1).filter((room) => mayHoldVan(board, room))
  return vans.length > 0 ? `A van may stop it in ${listOf(vans)}.` : ''
}
