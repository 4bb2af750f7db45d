<script setup lang="ts">
import { roomsOf } from '@shared/cave/cave'
import { kindIn } from '@shared/games/cold/cold-case'
import { useEventListener } from '@vueuse/core'
import { Quaternion } from 'three/src/math/Quaternion.js'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { about, dragged, RIGHT, TOWARDS, UP, type Pose } from '../../../scene/camera'
import type { Tier } from '../../../scene/effects'
import FlatMap from '../../../scene/flat/FlatMap.vue'
import { frameOf } from '../../../scene/frame'
import { eased } from '../../../scene/geometry'
import { streetsOf, type FittedPlan } from '../../../scene/layout/fitted-plan'
import { polyhedronOf } from '../../../scene/layout/polyhedron'
import type { Flood, Lighting } from '../../../scene/lighting'
import ActorFigure from '../../../scene/overlay/ActorFigure.vue'
import SolidMap from '../../../scene/solid/SolidMap.vue'
import { useWebGl } from '../../../scene/solid/webgl'
import { frameBetween } from '../../../scene/unfolding'
import type { Board } from '../board'
import type { Highlights } from '../highlights'
import { toneOf } from '../PinLetter.vue'
import { frameOfPlan, lowered } from './frames'

const props = defineProps<{
  board: Board
  plan: FittedPlan
  highlights: Highlights
  /** From 0 for the solid to 1 for the plan. */
  unfolded: number
  /** How far it still has to turn, in radians, as the case opens. */
  spin: number
  flood: Flood | null
  tier: Tier
}>()
const emit = defineEmits<{ ready: [] }>()

/** Rooms further back than this have no plate. */
const HORIZON = 0.55
/** Pixels kept clear above the solid, for a caption. */
const HEADROOM = 48
const KEY_STEP = 36
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
}
const FIGURES = { pit: 'pit', bats: 'van', wumpus: 'boss' } as const

const { district } = props.board.view
const solid = polyhedronOf(district.cave, district.blocks, streetsOf(district.blocks, props.plan))
const facedRoom = solid.rooms[(props.board.truth?.wumpus ?? props.board.view.room) - 1]!
const pose = shallowRef<Pose>({
  turn: about(RIGHT, 0.18).multiply(new Quaternion().setFromUnitVectors(facedRoom, TOWARDS)),
  zoom: 1,
  anchor: { x: 0, y: 0 },
})

const flatFrame = computed(() => frameOfPlan(district, props.plan))
const frame = computed(() => {
  const t = eased(props.unfolded)
  // It turns its rim to the back as it opens, so that no alley passes through another.
  const turn = about(UP, -props.spin)
    .multiply(pose.value.turn)
    .slerp(new Quaternion(), Math.min(1, t * 2))
  const whole = frameOf(
    solid,
    { ...pose.value, turn },
    { width: props.plan.width, height: props.plan.height - HEADROOM },
  )
  const solidFrame = lowered(whole, HEADROOM)
  return t === 0 ? solidFrame : frameBetween(solidFrame, flatFrame.value, t)
})
const lighting = computed((): Lighting => {
  const { room, visited } = props.board.view
  return {
    here: room,
    crossroads: room,
    prominence: roomsOf(district.cave).map((each) => Number(visited.includes(each))),
  }
})

const nearRooms = computed(() =>
  frame.value.rooms
    .map((spot, index) => {
      const room = index + 1
      const { view, truth } = props.board
      const kind = truth ? kindIn(truth, room) : 'empty'
      const lit = props.highlights.lit.findLast(({ group }) => group.rooms.includes(room))
      const figure = kind !== 'empty' ? FIGURES[kind] : room === view.room ? ('detective' as const) : null
      return { ...spot, room, figure, visited: view.visited.includes(room), tone: lit && toneOf(lit.letter) }
    })
    .filter(({ depth }) => depth < HORIZON)
    .sort((a, b) => b.depth - a.depth),
)

const webGl = useWebGl(ref(false))
watch(webGl.working, (working) => working || emit('ready'), { immediate: true })

const root = useTemplateRef('root')
const turnBy = (x: number, y: number) => (pose.value = dragged(solid, pose.value, { x, y }, props.plan))
useEventListener(root, 'pointerdown', ({ pointerId }) => root.value!.setPointerCapture(pointerId))
useEventListener(
  root,
  'pointermove',
  ({ buttons, movementX, movementY }) => buttons && turnBy(movementX, movementY),
)
useEventListener(root, 'keydown', (event) => {
  const [x, y] = ARROWS[event.key] ?? []
  if (x === undefined) return
  event.preventDefault()
  turnBy(x * KEY_STEP, y! * KEY_STEP)
})
</script>

<template>
  <div
    ref="root"
    class="district-solid"
    role="img"
    :aria-label="`${district.title} as a solid, with ${district.cave.length} warehouses. The arrow keys turn it.`"
    tabindex="0"
    @mousedown.prevent
  >
    <SolidMap
      v-if="webGl.wanted.value"
      :key="webGl.attempt.value"
      class="layer"
      :frame="webGl.working.value ? frame : null"
      :lighting
      :flood
      :tier
      v-on="webGl.listeners"
      @ready="emit('ready')"
    />
    <FlatMap v-if="!webGl.working.value" class="layer" :frame :lighting :flood />
    <div
      v-for="{ room, x, y, size, figure, visited, tone } in nearRooms"
      :key="room"
      class="spot"
      :style="{ translate: `${x}px ${y}px`, '--size': `${size}px` }"
    >
      <ActorFigure
        v-if="figure"
        :kind="figure"
        :pose="figure === 'boss' && board.view.outcome === 'won' ? 'dead' : undefined"
      />
      <span :class="{ visited }" :style="tone && { outline: `3px solid ${tone}` }">{{ room }}</span>
    </div>
  </div>
</template>

<style scoped>
.district-solid {
  outline-offset: -4px;
  cursor: grab;
  touch-action: none;
}

.layer {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

.spot,
.spot > * {
  position: absolute;
}

.spot svg {
  bottom: calc(var(--size) * -0.2);
  left: calc(var(--size) * -0.55);
  width: calc(var(--size) * 0.72);
  overflow: visible;
}

span {
  top: calc(var(--size) * 0.24);
  min-width: 1.6em;
  border: 1px solid #8a909a;
  border-radius: 2px;
  background: #0d0f12;
  font: 600 14px/1.25 var(--font-label);
  text-align: center;
  translate: -50%;
}

.visited {
  border-color: #0a0b0d;
  background: #e8e2d4;
  color: #0a0b0d;
}
</style>
