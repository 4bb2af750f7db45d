import { exitsOf, type Room } from '@shared/cave/cave'
import { useTimeoutFn } from '@vueuse/core'
import { computed, onScopeDispose, shallowRef, watch, type Ref } from 'vue'
import { HOLD_MS } from './after-paint'
import { CLOSEST_ZOOM, dragged, poseBetween, type Pose } from './camera'
import { directionsFrom, type Direction } from './directions'
import { poseFacing, viewsOf } from './facing'
import type { Beat, DistrictView } from './district-view'
import { frameOf, type Frame } from './frame'
import { clamp, eased, mix, type Point, type Size } from './geometry'
import { planOf } from './layout/plan'
import { crossroadsOf, floodOf } from './lighting'
import { actAt, lengthOf, roomAfter, type Act } from './timeline'
import { frameBetween } from './unfolding'

const SWEEP_MS = 650
const UNFOLD_MS = 700
const FLOOD_MS = 2000
const LOOK_AHEAD_MS = 200

interface Inputs {
  district: Ref<DistrictView>
  flat: Ref<boolean>
  size: Ref<Size>
  reducedMotion: Ref<boolean>
}

/** The camera and the running animation. It asks for frames only while something moves. */
export function useStage({ district, flat, size, reducedMotion }: Inputs) {
  // Each view brings a fresh copy of the same cave.
  const caveKey = computed(() => `${district.value.caveKind} ${district.value.cave.join(' ')}`)
  const layOut = () => planOf(district.value.caveKind, district.value.cave, flat.value)
  const plan = shallowRef(layOut())
  const act = shallowRef<Act | null>(null)
  const colour = shallowRef(district.value.colour ? 1 : 0)
  const focus = () =>
    district.value.player && (act.value ? roomAfter(act.value.beat) : district.value.player.room)
  const pose = shallowRef(poseFacing(plan.value, focus(), size.value))

  /** Where the view will come to rest. The arrow keys go by this, so that a quick hand need not wait for a sweep. */
  const restingPose = shallowRef(pose.value)

  /** Set while the solid opens into its plan, or closes again. `from` is the frame that it set out from. */
  const unfolding = shallowRef<{ from: Frame; start: number; t: number } | null>(null)

  let faced = focus()
  let playing: { beats: readonly Beat[]; start: number } | null = null
  let sweep: { from: Pose; to: Pose; start: number; lasts: number } | null = null
  let floodStart: number | null = null
  let request = 0

  const facing = (room: Room | null) => poseFacing(plan.value, room, size.value, pose.value)
  const moving = () => playing || sweep || unfolding.value || (district.value.colour && colour.value < 1)

  /** While the player thinks, the views of the next rooms are made ready. */
  const lookAhead = useTimeoutFn(() => {
    const { cave, player } = district.value
    if (player) for (const exit of exitsOf(cave, player.room)) viewsOf(plan.value, exit)
  }, LOOK_AHEAD_MS)

  /** Brings everything to where it should be at `now`, which is infinite to skip to the end. */
  function advance(now: number) {
    cancelAnimationFrame(request)

    act.value = playing && actAt(playing.beats, now - playing.start)
    if (!act.value) playing = null

    if (focus() !== faced) {
      faced = focus()
      if (faced) {
        const to = faced === district.value.player?.room ? restingPose.value : facing(faced)
        sweepTo(to, act.value ? lengthOf(act.value.beat) : SWEEP_MS)
      }
    }
    if (sweep) {
      const t = clamp((now - sweep.start) / sweep.lasts)
      if (t > 0) pose.value = poseBetween(sweep.from, sweep.to, eased(t))
      if (t === 1) sweep = null
    }

    if (unfolding.value) {
      const t = clamp((now - unfolding.value.start) / UNFOLD_MS)
      unfolding.value = t < 1 ? { ...unfolding.value, t } : null
    }

    if (!district.value.colour) [colour.value, floodStart] = [0, null]
    else if (!playing && colour.value < 1)
      colour.value = eased(clamp((now - (floodStart ??= performance.now())) / FLOOD_MS))

    if (moving()) request = requestAnimationFrame(advance)
    else lookAhead.start()
  }

  function sweepTo(to: Pose, lasts: number) {
    sweep = { from: pose.value, to, start: performance.now() + HOLD_MS, lasts }
  }

  const proceed = () => advance(reducedMotion.value ? Infinity : performance.now())
  const skip = () => advance(Infinity)

  let [shownCave, shownMotion, shownRoom] = [caveKey.value, district.value.motion?.id, faced]
  watch([district, flat, reducedMotion], ([{ motion, player }], [, wasFlat]) => {
    if (caveKey.value !== shownCave || flat.value !== wasFlat) {
      const sameCave = caveKey.value === shownCave
      unfolding.value = sameCave ? { from: settledFrame.value, start: performance.now(), t: 0 } : null
      plan.value = layOut()
      playing = sweep = null
      faced = player && player.room
      restingPose.value = pose.value = poseFacing(plan.value, faced, size.value)
      shownRoom = faced
    } else if (motion?.id !== shownMotion) {
      if (sweep) pose.value = sweep.to
      sweep = null
      playing = motion && { beats: motion.beats, start: performance.now() + HOLD_MS }
    }
    if (player && player.room !== shownRoom) restingPose.value = facing(player.room)
    proceed()
    shownRoom = player && player.room
    shownCave = caveKey.value
    shownMotion = motion?.id
  })
  onScopeDispose(() => cancelAnimationFrame(request))

  const settledFrame = computed(() => frameOf(plan.value, pose.value, size.value))
  const frame = computed(() => {
    if (!unfolding.value) return settledFrame.value
    const { from, t } = unfolding.value
    return plan.value.form === 'flat'
      ? frameBetween(from, settledFrame.value, eased(t))
      : frameBetween(settledFrame.value, from, 1 - eased(t))
  })

  const restingFrame = computed(() => frameOf(plan.value, restingPose.value, size.value))
  const directions = computed<readonly Direction[] | null>(() => {
    const room = crossroadsOf(district.value)
    return room ? directionsFrom(restingFrame.value, room) : null
  })

  return {
    frame,
    directions,
    unfolding: computed(() => unfolding.value !== null),
    act,
    flood: computed(() => floodOf(frame.value, district.value, colour.value)),
    skip,
    recentre() {
      restingPose.value = poseFacing(plan.value, focus(), size.value, { ...pose.value, zoom: 1 })
      sweepTo(restingPose.value, SWEEP_MS)
      proceed()
    },
    drag(by: Point) {
      sweep = null
      restingPose.value = pose.value = dragged(plan.value, pose.value, by, size.value)
    },
    /** Zooming in closes on `towards`, if it is given. Returns whether anything changed. */
    zoom(factor: number, towards?: Point) {
      const { anchor, zoom: before } = pose.value
      const zoom = clamp(before * factor, 1, CLOSEST_ZOOM)
      if (zoom === before) return false
      const pull = towards && zoom > before ? (zoom - before) / (zoom - 1) / before : 0
      const x = mix(anchor.x, (towards?.x ?? 0) / size.value.width - 0.5, pull)
      const y = mix(anchor.y, (towards?.y ?? 0) / size.value.height - 0.5, pull)
      restingPose.value = pose.value = { ...pose.value, zoom, anchor: { x, y } }
      return true
    },
  }
}

export type Stage = ReturnType<typeof useStage>
