import type { Room } from '@shared/cave/cave'
import { useEventListener } from '@vueuse/core'
import { ref, watch, type Ref } from 'vue'
import { useFingers } from './fingers'
import { roomUnder } from './frame'
import { apart, type Point } from './geometry'
import type { Stage } from './stage'

/** A hand that moves less than this, in pixels, meant to click. */
const CLICK_SLOP = 5
/** In pixels: every room is a target at least twice this wide. */
const FINGER_REACH = 28
const KEY_STEP = 36
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: KEY_STEP, y: 0 },
  ArrowRight: { x: -KEY_STEP, y: 0 },
  ArrowUp: { x: 0, y: KEY_STEP },
  ArrowDown: { x: 0, y: -KEY_STEP },
}
const ZOOMS: Record<string, number> = { '+': 1.25, '=': 1.25, '-': 0.8 }

/** Turns the pointer, fingers and the keys into orbits, zooms, clicks and marks. */
export function useGestures(
  root: Readonly<Ref<HTMLElement | null>>,
  stage: Stage,
  on: { click(room: Room, event: MouseEvent): void; mark(room: Room): void },
) {
  const hovered = ref<Room | null>(null)
  const dragging = ref(false)
  const fingersMoved = useFingers(root, stage)
  let press: { room: Room | null; at: Point } | null = null

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = root.value!.getBoundingClientRect()
    return { x: clientX - left, y: clientY - top }
  }

  function roomOf(event: PointerEvent) {
    const sign = (event.target as Element).closest<HTMLElement>('[data-leads-to]')
    const reach = event.pointerType === 'touch' ? FINGER_REACH : 0
    return sign ? Number(sign.dataset.leadsTo) : roomUnder(stage.frame.value, pointOf(event), reach)
  }

  // The room is read first, since skipping an animation moves it from under the pointer.
  let pressedRoom: Room | null = null
  useEventListener(
    'pointerdown',
    (event) => {
      pressedRoom = root.value?.contains(event.target as Node) ? roomOf(event) : null
      stage.skip()
    },
    { capture: true },
  )
  useEventListener('keydown', stage.skip, { capture: true })

  useEventListener(root, 'pointerdown', (event) => {
    // Control with a click is the Mac's right-click.
    if (event.button !== 0 || event.ctrlKey) return
    press = { room: pressedRoom, at: { x: event.clientX, y: event.clientY } }
    root.value!.setPointerCapture(event.pointerId)
  })
  // With the focus here, the arrows would turn the map instead of walking.
  useEventListener(root, 'mousedown', (event) => event.preventDefault())

  useEventListener(root, 'pointermove', (event) => {
    if (event.pointerType === 'touch') return
    const at = { x: event.clientX, y: event.clientY }
    if (!press) hovered.value = roomOf(event)
    else if (dragging.value || apart(at, press.at) > CLICK_SLOP) {
      dragging.value = true
      hovered.value = null
      stage.drag({ x: at.x - press.at.x, y: at.y - press.at.y })
      press.at = at
    }
  })
  useEventListener(root, ['pointerup', 'pointercancel'], (event) => {
    const still = !dragging.value && !fingersMoved.value
    if (event.type === 'pointerup' && press?.room && still) on.click(press.room, event)
    press = null
    dragging.value = false
  })
  useEventListener(root, 'pointerleave', () => (hovered.value = null))
  // When the view moves, or the cave changes, the room has left the pointer.
  watch(stage.frame, () => (hovered.value = null))

  useEventListener(root, 'contextmenu', (event) => {
    event.preventDefault()
    if (pressedRoom) on.mark(pressedRoom)
    // A finger that is held down marks, and must not walk as it lifts.
    pressedRoom = press = null
  })

  useEventListener(
    root,
    'wheel',
    (event) => {
      stage.skip()
      // With no further to zoom, the wheel scrolls the page.
      if (stage.zoom(Math.exp(-event.deltaY / 700), pointOf(event))) event.preventDefault()
    },
    { passive: false },
  )

  useEventListener(root, 'keydown', (event) => {
    const [arrow, zoom] = [ARROWS[event.key], ZOOMS[event.key]]
    if (event.ctrlKey || event.metaKey || !(arrow || zoom)) return
    event.preventDefault()
    event.stopPropagation()
    if (arrow) stage.drag(arrow)
    if (zoom) stage.zoom(zoom)
  })

  return { hovered, dragging }
}
