import { computed, onScopeDispose, reactive, shallowRef, watch, type Ref } from 'vue'
import { HOLD_MS } from './after-paint'
import { clamp, eased, mix, type Point, type Size } from './geometry'
import { zoomedPlanOf, type WholePlan } from './layout/zoomed-plan'
import {
  framingFor,
  keptInView,
  limitedZoom,
  restingZoom,
  zoomedAbout,
  type Framing,
  type Wish,
} from './plan-framing'

const GLIDE_MS = 280

/**
 * A plan that may be larger than its window. The player's zoom is kept, and what he has dragged to stays until
 * something else is asked for.
 */
export function usePlanCamera(
  whole: Readonly<Ref<WholePlan | null>>,
  window: Readonly<Ref<Size>>,
  still: () => boolean,
) {
  const framing = shallowRef<Framing>({ x: 0, y: 0, zoom: 1 })
  /** Where it will come to rest. */
  const resting = shallowRef(framing.value)
  const zoom = computed(() => framing.value.zoom)
  let chosenZoom: number | null = null
  let wish: Wish = { needed: [] }
  let request = 0

  function settleAt(to: Framing) {
    cancelAnimationFrame(request)
    framing.value = resting.value = to
  }

  function glideTo(to: Framing) {
    cancelAnimationFrame(request)
    const [from, start] = [framing.value, performance.now() + HOLD_MS]
    if (still() || (from.x === to.x && from.y === to.y && from.zoom === to.zoom)) return settleAt(to)
    resting.value = to
    request = requestAnimationFrame(function advance() {
      const t = eased(clamp((performance.now() - start) / GLIDE_MS))
      if (t === 1) return settleAt(to)
      framing.value = { x: mix(from.x, to.x, t), y: mix(from.y, to.y, t), zoom: mix(from.zoom, to.zoom, t) }
      request = requestAnimationFrame(advance)
    })
  }
  onScopeDispose(() => cancelAnimationFrame(request))

  function framed(plan: WholePlan) {
    const closest = chosenZoom ? limitedZoom(plan, window.value, chosenZoom) : restingZoom(plan, window.value)
    return framingFor(plan, window.value, resting.value, closest, wish)
  }

  function moveByHand(to: Framing) {
    wish = { needed: [] }
    settleAt(keptInView(whole.value!, window.value, to))
  }

  watch([whole, window], ([plan], [before]) => {
    if (!plan) return
    if (plan === before) return glideTo(framed(plan))
    chosenZoom = chosenZoom && before && (chosenZoom * before.pitch) / plan.pitch
    settleAt(framed(plan))
  })

  return reactive({
    plan: computed(() => whole.value && zoomedPlanOf(whole.value, zoom.value)),
    /** For what is painted once, and stretched. */
    painted: computed(() => whole.value && zoomedPlanOf(whole.value, restingZoom(whole.value, whole.value))),
    corner: computed((): Point => ({ x: Math.round(framing.value.x), y: Math.round(framing.value.y) })),
    zooming: computed(() => zoom.value !== resting.value.zoom),
    show(wished: Wish) {
      wish = wished
      if (whole.value) glideTo(framed(whole.value))
    },
    /** Brings a room that is at the edge into full view, and keeps it there as the window shrinks. */
    include(room: number) {
      wish = { needed: [], welcome: [room, ...wish.needed, ...(wish.welcome ?? [])] }
      if (whole.value)
        glideTo(framingFor(whole.value, window.value, resting.value, resting.value.zoom, { needed: [room] }))
    },
    drag: (by: Point) =>
      moveByHand({ x: framing.value.x + by.x, y: framing.value.y + by.y, zoom: zoom.value }),
    zoomBy(factor: number, towards: Point) {
      chosenZoom = limitedZoom(whole.value!, window.value, zoom.value * factor)
      moveByHand(zoomedAbout(framing.value, chosenZoom, towards))
    },
  })
}
