import { useEventListener } from '@vueuse/core'
import { ref, type Ref } from 'vue'
import { apart, type Point } from '../../../scene/geometry'

/** A press that strays less than this, in pixels, is a click. */
const SLACK = 6

/** A mouse's drags that start anywhere in `root`, a room too. True during one, and it never ends in a click. */
export function useTurningDrag(
  root: Ref<HTMLElement | null>,
  enabled: () => boolean,
  turnBy: (by: Point) => void,
) {
  const dragging = ref(false)
  let last: Point | null = null

  useEventListener(
    root,
    'pointerdown',
    ({ button, pointerType, x, y }) =>
      (last = button === 0 && pointerType !== 'touch' && enabled() ? { x, y } : null),
  )
  useEventListener(root, 'pointermove', ({ x, y, buttons, pointerId }) => {
    if (!last || buttons !== 1 || (!dragging.value && apart(last, { x, y }) < SLACK)) return
    // The click then goes to `root`, and not to the room where the press began.
    root.value!.setPointerCapture(pointerId)
    dragging.value = true
    turnBy({ x: x - last.x, y: y - last.y })
    last = { x, y }
  })
  useEventListener(root, ['pointerup', 'pointercancel'], () => ([last, dragging.value] = [null, false]))
  return dragging
}
