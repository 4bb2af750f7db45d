import { shortestWay, type Room } from '@shared/cave/cave'
import type { Mark } from '@shared/cave/marks'
import type { Action } from '@shared/cave/terms'
import type { CaseView } from '@shared/games/classic/view'
import { reactive, ref, watch } from 'vue'
import type { Moves } from '../../play/moves'
import { face } from '../../shell/face'
import { useBackCloses } from '../../shell/navigation'
import { useCase } from '../../solo/store'

/** By touch a tap only selects a room, or lays a path. What can lose the case takes a button of its own. */
export function useTouchControls(view: () => CaseView, moves: Moves) {
  const inHand = useCase()
  const { aim } = moves
  const selected = ref<Room | null>(null)

  watch([() => inHand.moment, () => aim.drawn], () => (selected.value = null), { flush: 'sync' })
  useBackCloses(() => face.phone && aim.drawn, aim.holster)

  /** The path so far, carried on to `room` by the shortest way that spares the detective. Null if that is too long. */
  function pathTo(room: Room): Room[] | null {
    const { cave, room: here } = view()
    const laid = aim.view?.path ?? []
    const way = shortestWay(cave, laid.at(-1) ?? here, room, (on) => on !== here && !laid.includes(on))
    return way?.length && laid.length + way.length <= aim.longest ? [...laid, ...way] : null
  }

  function tap(room: Room) {
    if (!aim.drawn) return void (selected.value = room === selected.value ? null : room)
    const path = pathTo(room)
    if (path) aim.lay(path)
    else moves.pick(room)
  }

  /** Only silence is proof enough: the vans and the Wumpus move, even into rooms where he has stood. */
  function walkTo(room: Room): 'safe' | 'open' {
    const { exits, warnings } = view()
    return warnings.length === 0 && exits.includes(room) ? 'safe' : 'open'
  }

  const aimAlong = (path: readonly Room[]) => moves.attempt(() => moves.takeAim(path))

  /** Leaves the last tap to the player. */
  function lineUp(action: Action) {
    if (action.do === 'shoot') return aimAlong(action.path)
    aim.holster()
    selected.value = action.room
  }

  function mark(room: Room, mark: Mark | null) {
    selected.value = null
    moves.attempt(() => inHand.command({ do: 'mark', room, mark }))
  }

  return reactive({ selected, tap, walkTo, pathTo, aimAlong, lineUp, mark })
}

export type TouchControls = ReturnType<typeof useTouchControls>
