import { exitsOf, type Room } from '@shared/cave/cave'
import { watchDebounced } from '@vueuse/core'
import { watch } from 'vue'
import { onCommand } from '../../../shell/commands'
import { groupsAt, isStatement, type Board } from '../board'
import type { Highlights } from '../highlights'
import type { Folding } from './folding'
import { MOST_SEEN_THROUGH } from './layout'
import type { useSolidView } from './solid-view'

/** About as many rooms as one side of a solid shows well. */
const MOST_FACED = 9

/** Where the far side can be seen too, a statement that has just been heard matters more than the way back. */
function roomsHeardOf(board: Board): readonly Room[] | null {
  const { district, room } = board.view
  const heard = district.cave.length <= MOST_SEEN_THROUGH && groupsAt(board, room).find(isStatement)
  return heard && heard.shape !== 'habit' && heard.rooms.length <= MOST_FACED ? heard.rooms : null
}

function roomsWanted({ view }: Board, highlights: Highlights): Room[] {
  const unvisited = (room: Room) => !view.visited.includes(room)
  const told = highlights.wanted.flatMap(({ shape, at, rooms }) =>
    shape === 'warning' ? [at!, ...rooms.filter(unvisited)] : rooms,
  )
  const rooms = [...new Set([...highlights.targets, ...told])]
  return rooms.length > MOST_FACED ? rooms.filter(unvisited) : rooms
}

interface Inputs {
  board(): Board
  highlights: Highlights
  solid: ReturnType<typeof useSolidView>
  folding: Folding
  /** Whether the stage has a size yet. */
  laidOut(): boolean
  /** The detective's room, or the end of his aim. */
  crossroads(): Room
}

/** Turns the solid to what has just happened or been chosen. */
export function useSolidCamera({ board, highlights, solid, folding, laidOut, crossroads }: Inputs) {
  /** What matters now: the room that the round went to, or else the detective's. */
  function roomsInPlay() {
    const { district, shot } = board().view
    const room = shot?.path.at(-1) ?? crossroads()
    return [room, ...exitsOf(district.cave, room)]
  }

  function show(rooms: readonly Room[], squarely = false) {
    if (laidOut() && folding.unfolded === 0 && rooms.length > 0) solid.show(rooms, squarely)
  }

  onCommand('recentre', () => void (folding.unfolded === 1 || solid.face(roomsInPlay())))
  watch(
    () => laidOut() && folding.solidWanted,
    (appears) => {
      if (!appears) return
      const wanted = roomsWanted(board(), highlights)
      const opening = board().view.turn === 0 && roomsHeardOf(board())
      solid.face(wanted.length > 0 ? wanted : opening || roomsInPlay(), true)
    },
  )
  // The pointer may be only passing over the list.
  watchDebounced(
    () => [highlights.wanted.map(({ id }) => id), highlights.targets, laidOut()].join(' '),
    () => show(roomsWanted(board(), highlights), true),
    { debounce: 160 },
  )

  return {
    show,
    showNews(newRoom: boolean) {
      const heard = newRoom && roomsHeardOf(board())
      show(heard || roomsInPlay(), Boolean(heard))
    },
  }
}
