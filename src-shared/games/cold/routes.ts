import { shortestWay, type Cave, type Room } from '../../cave/cave'
import { LONGEST_SHOT } from '../../cave/terms'
import type { ColdView } from './view'

/** The moves that take the detective to a room through visited ones. */
export const routeTo = (view: Pick<ColdView, 'district' | 'room' | 'visited'>, to: Room): Room[] | null =>
  shortestWay(view.district.cave, view.room, to, (room) => view.visited.includes(room))

/** The shortest path for a round that passes only rooms that are `clear`. */
export function shotPath(cave: Cave, from: Room, to: Room, clear: (room: Room) => boolean): Room[] | null {
  const path = shortestWay(cave, from, to, clear)
  return path && path.length > 0 && path.length <= LONGEST_SHOT ? path : null
}
