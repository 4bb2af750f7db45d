import { useEventListener } from '@vueuse/core'
import { computed, onScopeDispose, reactive, ref } from 'vue'
import { clamp, eased } from '../../../scene/geometry'

const FOLD_MS = 800
const TURN_MS = 1300
const TURN_RADIANS = 0.9
/** Long enough to see the round strike and the colour come back. */
const SAVOUR_MS = 2400
/** The plan does not wait longer than this for the 3D scene to load. */
const LONGEST_WAIT_MS = 2500

export type Folding = ReturnType<typeof useFolding>

/** The district's way between solid and plan. One that is `unfolding` shows the solid first, unless the player acts. */
export function useFolding(opens: 'solid' | 'plan' | 'unfolding', still: () => boolean) {
  const asSolid = ref(opens !== 'plan')
  /** From 0 for the solid to 1 for the plan. */
  const unfolded = ref(asSolid.value ? 0 : 1)
  const spin = ref(opens === 'unfolding' ? TURN_RADIANS : 0)
  /** Set until the solid can be drawn, with what is to happen then. */
  let whenReady: (() => void) | null = null
  let unasked = opens === 'unfolding'
  let [request, timer] = [0, 0]

  function stop() {
    cancelAnimationFrame(request)
    clearTimeout(timer)
    whenReady = null
  }

  function animate(ms: number, step: (t: number) => void, then?: () => void) {
    stop()
    const start = performance.now()
    function advance() {
      const t = still() ? 1 : clamp((performance.now() - start) / ms)
      step(t)
      if (t < 1) request = requestAnimationFrame(advance)
      else then?.()
    }
    advance()
  }

  function glideTo(end: number) {
    const from = unfolded.value
    animate(
      FOLD_MS,
      (t) => (unfolded.value = from + (end - from) * t),
      () => (unasked = false),
    )
  }

  function unfold() {
    asSolid.value = false
    glideTo(1)
  }

  function fold() {
    stop()
    asSolid.value = true
    if (unfolded.value < 1) glideTo(0)
    else whenReady = () => glideTo(0)
  }

  function showPlan() {
    stop()
    ;[asSolid.value, unfolded.value, spin.value, unasked] = [false, 1, 0, false]
  }

  if (unasked) {
    whenReady = () => animate(TURN_MS, (t) => (spin.value = TURN_RADIANS * (1 - eased(t))), unfold)
    timer = setTimeout(showPlan, LONGEST_WAIT_MS)
  }
  // A press only ends the opening. Its click cannot reach a room that was not yet in view.
  useEventListener(['pointerdown', 'keydown'], () => (unasked ? showPlan() : clearTimeout(timer)), {
    capture: true,
  })
  onScopeDispose(stop)

  return reactive({
    asSolid,
    unfolded,
    spin,
    solidWanted: computed(() => asSolid.value || unfolded.value < 1),
    solidReady: () => whenReady?.(),
    toggle: () => (asSolid.value ? unfold() : fold()),
    /** Cuts the opening short. */
    settle: () => void (unasked && showPlan()),
    moving: computed(() => spin.value > 0 || (unfolded.value > 0 && unfolded.value < 1)),
    foldSoon: () => void (timer = setTimeout(fold, SAVOUR_MS)),
  })
}
