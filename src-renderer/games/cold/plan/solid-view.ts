import type { Room } from '@shared/cave/cave'
import type { District } from '@shared/cave/district'
import { Quaternion } from 'three/src/math/Quaternion.js'
import { computed, onScopeDispose, reactive, shallowRef, type Ref } from 'vue'
import { HOLD_MS } from '../../../scene/after-paint'
import { about, dragged, UP } from '../../../scene/camera'
import { clamp, eased, type Point } from '../../../scene/geometry'
import type { FittedPlan } from '../../../scene/layout/fitted-plan'
import { polyhedronOf } from '../../../scene/layout/polyhedron'
import { frameBetween } from '../../../scene/unfolding'
import type { Folding } from './folding'
import { frameOfPlan } from './frames'
import { layoutOfFrame } from './layout'
import { frameAt, poseOf, slantOf, turnShowing } from './solid-pose'

const TURN_MS = 450
/** In radians. */
const MOST_SLANT = 0.8

/** The district as a solid: how it is turned, and where that puts its rooms. Nothing is worked out until it is seen. */
export function useSolidView(
  district: District,
  plan: Readonly<Ref<FittedPlan | null>>,
  streetsOfPlan: () => Point[],
  folding: Folding,
  still: () => boolean,
) {
  const streets = computed(streetsOfPlan)
  const solid = computed(() => polyhedronOf(district.cave, district.blocks, streets.value))
  const turn = shallowRef(new Quaternion())
  /** Where it will come to rest. */
  const resting = shallowRef(turn.value)
  const restingLayout = computed(() => layoutOfFrame(frameAt(solid.value, resting.value, plan.value!)))
  let request = 0

  const frame = computed(() => {
    const t = eased(folding.unfolded)
    // It turns its rim to the back as it opens, so that no alley passes through another.
    const shown = about(UP, -folding.spin)
      .multiply(turn.value)
      .slerp(new Quaternion(), Math.min(1, t * 2))
    const whole = frameAt(solid.value, shown, plan.value!)
    return t === 0 ? whole : frameBetween(whole, frameOfPlan(district, plan.value!), t)
  })

  function settleAt(to: Quaternion) {
    cancelAnimationFrame(request)
    turn.value = resting.value = to
  }

  function sweepTo(to: Quaternion) {
    cancelAnimationFrame(request)
    const [from, start] = [turn.value, performance.now() + HOLD_MS]
    resting.value = to
    request = requestAnimationFrame(function advance() {
      const t = clamp((performance.now() - start) / TURN_MS)
      if (t === 1) return settleAt(to)
      if (t > 0) turn.value = from.clone().slerp(to, eased(t))
      request = requestAnimationFrame(advance)
    })
  }
  onScopeDispose(() => cancelAnimationFrame(request))

  function face(rooms: readonly Room[], atOnce = false) {
    const to = turnShowing(solid.value, rooms, resting.value, plan.value!)
    if (atOnce || still()) settleAt(to)
    else sweepTo(to)
  }

  return reactive({
    frame,
    restingLayout,
    layout: computed(() => layoutOfFrame(frame.value)),
    turning: computed(() => turn.value !== resting.value),
    face,
    /** Turns only if one of the rooms is not on the near side or, for a clue, if it is seen edge on. */
    show(rooms: readonly Room[], squarely = false) {
      const behind = rooms.some((room) => restingLayout.value.rooms[room - 1]!.sight !== 'near')
      if (behind || (squarely && slantOf(solid.value, rooms, resting.value) > MOST_SLANT)) face(rooms)
    },
    drag: (by: Point) => settleAt(dragged(solid.value, poseOf(turn.value), by, plan.value!).turn),
  })
}
