import type { Room } from '@shared/cave/cave'
import { useRafFn } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import { about, UP } from '../../../scene/camera'
import { clamp, eased } from '../../../scene/geometry'
import type { Plan } from '../../../scene/layout/plan'
import { turnToShow } from './framing'

const SWEEP_MS = 1600
const SWAY = { radians: 0.07, ms: 2600 }
/** Radians a millisecond, while no room is lit. */
const SPIN = 0.00018

interface Motion {
  /** Whether to turn at all, and whether to go on turning when there is nothing new to show. */
  moves: boolean
  idles: boolean
}

/** Turns the solid to each night's rooms. */
export function useTurning(plan: Plan, rooms: () => readonly Room[], motion: () => Motion) {
  const key = computed(() => rooms().join())
  const target = () => turnToShow(plan, rooms().length > 0 ? rooms() : [1, 2, 3])
  let resting = target()
  const turn = shallowRef(resting)
  let sweep = { from: resting, start: -Infinity }
  const sweeping = shallowRef(false)

  const frames = useRafFn(() => {
    const since = performance.now() - Math.max(sweep.start, 0)
    const t = clamp((performance.now() - sweep.start) / SWEEP_MS)
    const idling = rooms().length > 0 ? SWAY.radians * Math.sin(since / SWAY.ms) : SPIN * since
    const to = about(UP, motion().idles ? idling : 0).multiply(resting)
    turn.value = sweep.from.clone().slerp(to, eased(t))
    sweeping.value = t < 1
    if (t === 1 && !motion().idles) frames.pause()
  })
  watch(key, () => {
    resting = target()
    sweep = { from: turn.value, start: motion().moves ? performance.now() : -Infinity }
    sweeping.value = motion().moves
    frames.resume()
  })
  watch(() => motion().idles, frames.resume)

  return { turn, sweeping }
}
