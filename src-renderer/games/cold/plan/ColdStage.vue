<script setup lang="ts">
import { exitsOf, type Room } from '@shared/cave/cave'
import type { MarkChange } from '@shared/games/cold/marks'
import { hasSlipped } from '@shared/games/cold/story/slips'
import { refAutoReset, useElementSize, useEventListener } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import { onCommand } from '../../../shell/commands'
import { afterPaint } from '../../../scene/after-paint'
import { matchDirections, type Direction } from '../../../scene/directions'
import { governor } from '../../../scene/effects'
import { useFingers } from '../../../scene/fingers'
import type { Point, Size } from '../../../scene/geometry'
import { fittedPlanOf, streetsAt, streetsOf } from '../../../scene/layout/fitted-plan'
import { PHONE_ASPECT } from '../../../scene/layout/zoomed-plan'
import PlanStreets from '../../../scene/flat/PlanStreets.vue'
import NightSky from '../../../scene/weather/NightSky.vue'
import RainFall from '../../../scene/weather/RainFall.vue'
import { useSettings } from '../../../bridge/settings'
import type { Board } from '../board'
import type { Highlights } from '../highlights'
import DistrictPlan from './DistrictPlan.vue'
import DistrictSolid from './DistrictSolid.vue'
import { useFolding } from './folding'
import { layoutOfPlan } from './layout'
import { usePhoneCamera } from './phone-camera'
import { useSolidCamera } from './solid-camera'
import { useSolidView } from './solid-view'
import { useTurningDrag } from './turning-drag'

// One stage shows one district: give it a new key for another.

const {
  board,
  highlights,
  aim = null,
  whole = null,
  live,
} = defineProps<{
  board: Board
  highlights: Highlights
  aim?: readonly Room[] | null
  live?: boolean
  /** On a phone, the most room that the stage ever has. The plan is laid out for that, and pinched and dragged. */
  whole?: Size | null
}>()
const emit = defineEmits<{
  pick: [room: Room, shift: boolean]
  mark: [change: MarkChange]
  /** Which way each exit lies, from the detective's room or from the end of his aim. */
  directions: [directions: readonly Direction[]]
}>()

const MOST_ON_THE_SOLID = 20
/** In pixels. On a small solid, the top room stands out of the frame by this much. */
const PHONE_HEADROOM = 14
const FINGER_REST_MS = 150

const settings = useSettings()
const root = useTemplateRef('root')
const { width, height } = useElementSize(root)
const { district } = board.view
const size = computed(() => ({ width: Math.floor(width.value), height: Math.floor(height.value) }))
const camera = usePhoneCamera(
  () => board,
  highlights,
  () => whole,
  size,
  () => settings.reducedMotion,
)
const plan = computed(() => {
  if (whole) return camera.plan
  return width.value > 0 && height.value > 0 ? fittedPlanOf(district, size.value) : null
})
const tier = computed(() =>
  settings.values.effects === 'auto' ? governor.tier.value : settings.values.effects,
)
const won = computed(() => board.view.outcome === 'won')
const flood = computed(() => (won.value ? { x: 0, y: 0, radius: 0, done: true } : null))
const floodFrom = computed(() => {
  const place = plan.value?.rooms[(board.truth?.wumpus ?? 1) - 1]
  return place && `${place.x}px ${place.y}px`
})

/** The view is chosen apart for small and large districts, since few would want one answer for both. */
const setting = district.cave.length <= MOST_ON_THE_SOLID ? 'smallDistricts' : 'largeDistricts'
const showsSolid = () => !settings.values.flatMap && !settings.reducedMotion
// On a phone the solid hides too many rooms to open on, and is slow to fetch.
const opensSolid = setting === 'smallDistricts' && !settings.values.flatMap && !whole
const chosen = settings.values[setting] ?? (opensSolid ? 'solid' : 'plan')
const folding = useFolding(
  chosen === 'plan' && setting === 'largeDistricts' && !whole && live && board.view.turn === 0 && showsSolid()
    ? 'unfolding'
    : chosen,
  () => settings.reducedMotion,
)
const flat = computed(() => folding.unfolded === 1)

/** The solid stands clear of the banner that closes the case. */
const { height: captionHeight } = useElementSize(useTemplateRef('caption'))
const headroom = computed(() => (whole ? PHONE_HEADROOM : won.value ? Math.round(captionHeight.value) : 0))
/** The plan as it lies on the solid's part of the stage, which is where the one folds into the other. */
const planOnStage = computed(() => {
  if (!plan.value) return null
  const [right, down] = [camera.corner.x, camera.corner.y - headroom.value]
  const rooms = plan.value.rooms.map(({ x, y }) => ({ x: x + right, y: y + down }))
  return { ...plan.value, width: size.value.width, height: size.value.height - headroom.value, rooms }
})
const solid = useSolidView(
  district,
  planOnStage,
  () => (whole ? streetsAt(district.blocks, PHONE_ASPECT) : streetsOf(district.blocks, size.value)),
  folding,
  () => settings.reducedMotion,
)
const districtStyle = computed(() => {
  if (!flat.value) return { top: `${headroom.value}px` }
  const { x, y } = camera.corner
  return (
    whole && {
      width: `${plan.value!.width}px`,
      height: `${plan.value!.height}px`,
      translate: `${x}px ${y}px`,
    }
  )
})

function drag(by: Point) {
  if (folding.unfolded === 0) solid.drag(by)
  else if (flat.value && whole) camera.drag(by)
}
const zoom = (factor: number, towards: Point) => void (flat.value && whole && camera.zoomBy(factor, towards))
const byMouse = useTurningDrag(root, () => folding.unfolded === 0 || whole !== null, drag)
const byFingers = useFingers(root, { drag, zoom })
useEventListener(
  root,
  'wheel',
  ({ deltaY, x, y }) => {
    const { left, top } = root.value!.getBoundingClientRect()
    zoom(Math.exp(-deltaY / 700), { x: x - left, y: y - top })
  },
  { passive: true },
)
/** Set while a finger keeps moving the rooms about, as a pinch does and a drag of the plan does not. */
const reshaping = refAutoReset(false, FINGER_REST_MS)
watch(
  () => (flat.value || !plan.value ? camera.plan : solid.frame),
  () => (reshaping.value = byFingers.value),
)

const flatLayout = computed(() => plan.value && layoutOfPlan(plan.value))
const moving = computed(
  () => folding.moving || reshaping.value || (flat.value ? camera.zooming : solid.turning || byMouse.value),
)
/** The streets are painted once, and stretched as the plan is zoomed. */
const streets = computed(() => (whole ? camera.painted : plan.value))

const crossroads = computed(() => aim?.at(-1) ?? board.view.room)
const solidCamera = useSolidCamera({
  board: () => board,
  highlights,
  solid,
  folding,
  laidOut: () => plan.value !== null,
  crossroads: () => crossroads.value,
})

const wasLive = live
onCommand('toggle-map', () => {
  folding.toggle()
  if (!won.value) settings.change({ [setting]: folding.asSolid ? 'solid' : 'plan' })
})
watch(
  [() => board.view.turn, () => board.view.visited.length, () => aim !== null],
  ([, rooms], [turnBefore, roomsBefore]) => {
    folding.settle()
    // Finding the best turn takes a moment, which the move itself should not wait for.
    if (!flat.value) afterPaint().then(() => solidCamera.showNews(rooms > roomsBefore))
    if (won.value && board.view.turn > turnBefore && wasLive && showsSolid()) folding.foldSoon()
  },
)
// Whatever room the pointer was on has moved away.
watch(moving, (now) => now && !whole && !root.value?.querySelector(':focus') && highlights.pointAtRoom(null))

watch(
  [() => (plan.value && folding.asSolid ? solid.restingLayout : flatLayout.value), crossroads],
  ([layout, room]) => {
    if (!layout) return
    const ends = exitsOf(district.cave, room).map((exit) => layout.rooms[exit - 1]!)
    emit('directions', matchDirections(layout.rooms[room - 1]!, ends).directions)
  },
  { immediate: true },
)

defineExpose({ folding })
</script>

<template>
  <div
    ref="root"
    class="cold-stage"
    :class="{ crowded: district.cave.length > 24, turnable: !flat, framed: whole }"
    :data-map="flat ? 'plan' : '3d'"
    :style="{ '--flood-from': floodFrom }"
    @click.capture="byFingers && $event.stopPropagation()"
  >
    <NightSky class="layer" :class="{ dawning: won }" :flood aria-hidden="true" />
    <RainFall v-if="!won" class="layer" :tier :still="settings.reducedMotion" />
    <div v-if="plan" class="layer district" :style="districtStyle">
      <template v-if="folding.unfolded > 0">
        <PlanStreets
          class="layer streets"
          :class="{ away: !flat }"
          :district
          :plan="streets!"
          palette="noir"
        />
        <PlanStreets
          v-if="won"
          class="layer streets flood"
          :class="{ away: !flat }"
          :district
          :plan="streets!"
          palette="colour"
        />
      </template>
      <DistrictSolid
        v-if="folding.solidWanted"
        class="layer"
        :class="{ away: flat }"
        :frame="solid.frame"
        :layout="solid.layout"
        :flood
        :tier
        @ready="folding.solidReady"
      />
      <DistrictPlan
        class="layer"
        :board
        :plan="flat ? flatLayout! : solid.layout"
        :highlights
        :aim
        :live
        :moving
        :colour="won"
        :still="settings.reducedMotion"
        @pick="(room, shift) => emit('pick', room, shift)"
        @mark="emit('mark', $event)"
        @reach="solidCamera.show([$event])"
      />
    </div>
    <div v-if="live && hasSlipped(board.view)" class="layer jolt" />
    <div ref="caption" class="caption"><slot :as-solid="!flat" :opening="folding.spin > 0" /></div>
  </div>
</template>

<style scoped>
.cold-stage {
  position: relative;
  height: 100%;
  contain: strict;
  background: #0a0b0d;
  isolation: isolate;
}

.layer {
  position: absolute;
  inset: 0;
}

.dawning {
  animation: appear 2s;
}

.jolt {
  box-shadow: inset 0 0 5rem 0.5rem #e5484d99;
  opacity: 0.45;
  pointer-events: none;
  animation: jolt 0.7s ease-out;
}

@keyframes jolt {
  from {
    opacity: 1;
  }
}

.turnable {
  cursor: grab;
  touch-action: none;
}

.streets {
  width: 100%;
  height: 100%;
  /* A layer of its own is painted once, whatever is lit over it. */
  will-change: transform;
}

.flood {
  animation: flood 1.4s 0.5s ease-in backwards;
}

@keyframes flood {
  from {
    clip-path: circle(0 at var(--flood-from));
  }
  to {
    clip-path: circle(150% at var(--flood-from));
  }
}

.away {
  visibility: hidden;
}

.caption {
  position: absolute;
  inset: 0 0 auto;
  z-index: 2;
  pointer-events: none;
}

/* Zoomed in, the plan keeps a size that can be read, and the page scrolls instead. */
@media (width < 54rem), (height < 32rem) {
  .cold-stage {
    min-height: 22rem;
  }

  .crowded {
    min-height: 500px;
  }
}

@media (width < 38rem) {
  .cold-stage {
    min-height: 520px;
  }

  .crowded {
    min-height: 760px;
  }
}

.cold-stage.framed {
  min-height: 0;
  /* Not even the focus may scroll it. */
  overflow: clip;
  touch-action: none;
}

.framed > .district {
  will-change: translate;
}
</style>
