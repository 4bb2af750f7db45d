import { distancesFrom, exitsOf, type Room } from '@shared/cave/cave'
import { computed, watch, type Ref } from 'vue'
import type { Size } from '../../../scene/geometry'
import { wholePlanOf } from '../../../scene/layout/zoomed-plan'
import { usePlanCamera } from '../../../scene/plan-camera'
import type { Wish } from '../../../scene/plan-framing'
import { frontierOf, groupsAt, isSafe, isStatement, type Board } from '../board'
import type { Highlights } from '../highlights'

/** His room and its doors, what he has just been told of, and then the frontier, safe and near rooms first. */
function newsOf(board: Board): Wish {
  const { district, room, shot, outcome } = board.view
  const distances = distancesFrom(district.cave, room)
  const costOf = (to: Room) => distances.get(to)! + (isSafe(board, to) ? 0 : district.cave.length)
  const frontier = frontierOf(board).sort((a, b) => costOf(a) - costOf(b))
  const heard = groupsAt(board, room).find(isStatement)?.rooms ?? []
  const doors = exitsOf(district.cave, room).filter((exit) => frontier.includes(exit))
  return {
    needed: outcome === 'won' ? district.blocks[0]! : [...(shot?.path.toReversed() ?? []), room],
    welcome: [...doors, ...heard, ...frontier],
  }
}

/** The plan on a phone, which goes to what has just happened or been chosen. `whole` is null in the window. */
export function usePhoneCamera(
  board: () => Board,
  highlights: Highlights,
  whole: () => Size | null,
  window: Readonly<Ref<Size>>,
  still: () => boolean,
) {
  const { district } = board().view
  // A note or the sheet changes the window's height, which must not lay out and paint the plan afresh.
  const measured = computed(() => window.value.height > 0)
  const wholePlan = computed(() => {
    const size = whole()
    return size?.width && size.height && measured.value ? wholePlanOf(district, size) : null
  })
  const camera = usePlanCamera(wholePlan, window, still)

  function showChosen(groups = highlights.wanted) {
    const isDark = (room: Room) => !board().view.visited.includes(room)
    const told = groups.flatMap(({ shape, at, rooms }) =>
      shape === 'warning' ? [at!, ...rooms.filter(isDark)] : rooms.filter(isDark),
    )
    const rest = [...groups, ...highlights.wanted].flatMap(({ rooms }) => rooms)
    camera.show({ needed: [...highlights.targets, ...told], welcome: rest })
  }

  watch(
    () => highlights.room,
    (room) => room && whole() && camera.include(room),
  )
  watch(
    [
      () => board().view.turn,
      () => highlights.wanted.map(({ id }) => id).join(),
      () => highlights.targets.join(),
    ],
    ([turn, , targets], [turnBefore, chosenBefore = '', targetsBefore]) => {
      const added = highlights.wanted.filter(({ id }) => !chosenBefore.split(',').includes(String(id)))
      const argued = highlights.wanted.some(({ id }) => highlights.isArgued(id))
      if ((argued && added.length > 0) || (targets && targets !== targetsBefore)) showChosen()
      else if (turn !== turnBefore) camera.show(newsOf(board()))
      else if (added.length > 0) showChosen(added)
    },
    // After the selection, which follows the detective and asks for less.
    { immediate: true, flush: 'post' },
  )
  return camera
}
