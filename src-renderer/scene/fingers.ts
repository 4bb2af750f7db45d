import { useEventListener } from '@vueuse/core'
import { ref, type Ref } from 'vue'
import { apart, type Point } from './geometry'

/** A finger that moves less than this, in pixels, meant to tap. */
const TAP_SLOP = 12

interface Movements {
  drag(by: Point): void
  /** `towards` is measured from the element's corner. */
  zoom(factor: number, towards: Point): void
}

/** One finger drags, and two pinch. Returns whether the touch in hand has done either, and so is no tap. */
export function useFingers(root: Readonly<Ref<HTMLElement | null>>, on: Movements): Readonly<Ref<boolean>> {
  const fingers = new Map<number, Point>()
  const moved = ref(false)

  useEventListener(root, 'pointerdown', ({ pointerId, pointerType, isPrimary, clientX, clientY }) => {
    // A finger's release is lost if what it touched has been redrawn.
    if (isPrimary) fingers.clear()
    if (pointerType === 'touch') fingers.set(pointerId, { x: clientX, y: clientY })
    moved.value = fingers.size > 1
  })

  useEventListener(root, 'pointermove', ({ pointerId, clientX, clientY }) => {
    const [from, to] = [fingers.get(pointerId), { x: clientX, y: clientY }]
    if (!from || (!moved.value && apart(from, to) < TAP_SLOP)) return
    moved.value = true
    fingers.set(pointerId, to)
    const other = [...fingers].find(([id]) => id !== pointerId)?.[1]
    if (other) {
      const { left, top } = root.value!.getBoundingClientRect()
      const middle = { x: (from.x + other.x) / 2 - left, y: (from.y + other.y) / 2 - top }
      on.zoom(Math.max(1, apart(to, other)) / Math.max(1, apart(from, other)), middle)
    }
    on.drag({ x: (to.x - from.x) / fingers.size, y: (to.y - from.y) / fingers.size })
  })

  useEventListener(root, ['pointerup', 'pointercancel'], ({ pointerId }) => void fingers.delete(pointerId))
  return moved
}
