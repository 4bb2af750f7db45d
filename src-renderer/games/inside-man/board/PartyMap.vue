<script setup lang="ts">
import { listOf } from '@shared/base/text'
import { roomsOf } from '@shared/cave/cave'
import { DISTRICT } from '@shared/games/inside-man/deal'
import { useElementSize, useTransition } from '@vueuse/core'
import { computed, shallowReactive, useTemplateRef } from 'vue'
import { useSettings } from '../../../bridge/settings'
import { governor } from '../../../scene/effects'
import FlatMap from '../../../scene/flat/FlatMap.vue'
import { frameOf } from '../../../scene/frame'
import type { Point, Size } from '../../../scene/geometry'
import { planOf } from '../../../scene/layout/plan'
import type { Flood, Lighting } from '../../../scene/lighting'
import ActorFigure from '../../../scene/overlay/ActorFigure.vue'
import SolidMap from '../../../scene/solid/SolidMap.vue'
import { useWebGl } from '../../../scene/solid/webgl'
import NightSky from '../../../scene/weather/NightSky.vue'
import RainFall from '../../../scene/weather/RainFall.vue'
import type { Show } from '../show'
import { platesAt } from './framing'
import RoomPlate from './RoomPlate.vue'
import { useTurning } from './turning'

/** A `small` one is for a phone: it is flat and still, and its plates hold only their numbers. */
const { show, small } = defineProps<{ show: Show; small?: boolean }>()

const FLOOD_MS = 2000
/** Rooms further back than this have no number. */
const NUMBERED_DEPTH = 0.55
const plan = planOf('dodecahedron', DISTRICT, false)

const settings = useSettings()
const tier = computed(() =>
  settings.values.effects === 'auto' ? governor.tier.value : settings.values.effects,
)
const webGl = useWebGl(computed(() => !!small))
const solid = computed(() => !small && webGl.working.value)
const { width, height } = useElementSize(useTemplateRef('root'))
const size = computed(() => ({ width: Math.round(width.value), height: Math.round(height.value) }))

const lit = computed(() => show.rooms.map(({ room }) => room))
const { turn, sweeping } = useTurning(
  plan,
  () => lit.value,
  () => ({
    moves: !settings.reducedMotion,
    idles: !small && !settings.reducedMotion && tier.value !== 'low',
  }),
)
const frame = computed(() => frameOf(plan, { turn: turn.value, zoom: 1, anchor: { x: 0, y: 0 } }, size.value))
const spotOf = (room: number) => frame.value.rooms[room - 1]!

// Each vote brings a view, and a new lighting would cost a frame.
const lighting = computed<Lighting>((before) => {
  const prominence = roomsOf(DISTRICT).map((room) =>
    lit.value.length === 0 ? 0.6 : Number(lit.value.includes(room)),
  )
  const now = { here: show.wumpus ?? show.raided, crossroads: show.wumpus ? null : show.raided, prominence }
  return JSON.stringify(before) === JSON.stringify(now) ? before! : now
})

const colour = useTransition(() => Number(show.colour), {
  duration: FLOOD_MS,
  disabled: computed(() => settings.reducedMotion),
})
const flood = computed((): Flood | null => {
  const { width, height } = size.value
  const radius = (colour.value * Math.hypot(width, height)) / 2
  return colour.value > 0 ? { x: width / 2, y: height / 2, radius, done: colour.value === 1 } : null
})

const plateSizes = shallowReactive(new Map<number, Size>())
const plates = computed(() =>
  platesAt(
    lit.value.map((room) => {
      const { x, y, size } = spotOf(room)
      return { x, y: y + 0.22 * size, width: 0, height: 0, ...plateSizes.get(room) }
    }),
    size.value,
  ),
)
const unlit = computed(() =>
  roomsOf(DISTRICT).filter((room) => !lit.value.includes(room) && spotOf(room).depth < NUMBERED_DEPTH),
)

const at = ({ x, y, size }: Point & { size?: number }) => ({
  translate: `${x}px ${y}px`,
  '--plot': `${size ?? 0}px`,
})
/** The squad comes from the middle of the map, where there is room for it. */
const facingIn = (room: number) => ({
  ...at(spotOf(room)),
  scale: spotOf(room).x < size.value.width / 2 ? '-1 1' : '1',
})
const description = computed(
  () => `Map: the dodecahedron${lit.value.length > 0 ? `, with ${listOf(lit.value)} lit` : ''}.`,
)
</script>

<template>
  <div ref="root" class="party-map" :data-map="solid ? '3d' : 'flat'" role="img" :aria-label="description">
    <NightSky class="layer" :flood />
    <template v-if="size.width > 0 && size.height > 0">
      <div v-for="room in lit" :key="room" class="spot glow" :style="at(spotOf(room))" />
      <SolidMap
        v-if="webGl.wanted.value"
        :key="webGl.attempt.value"
        class="layer"
        :frame="solid ? frame : null"
        :lighting
        :flood
        :tier
        v-on="webGl.listeners"
      />
      <FlatMap v-if="!solid" class="layer" :frame :lighting :flood />
      <RainFall v-if="!show.colour && !small" class="layer" :tier :still="settings.reducedMotion" />
      <div v-show="!sweeping && lit.length > 0" class="signs">
        <div v-for="room in unlit" :key="room" class="spot" :style="at(spotOf(room))">
          <span class="unlit">{{ room }}</span>
        </div>
        <div
          v-if="show.raided"
          :key="`squad ${show.night}`"
          class="spot squad"
          :style="facingIn(show.raided)"
        >
          <i v-if="!show.wumpus" class="siren" />
          <ActorFigure
            v-for="place in 3"
            :key="place"
            kind="detective"
            :pose="show.wumpus === show.raided ? 'aiming' : show.wumpus ? undefined : 'striding'"
            :style="{ '--place': place }"
          />
        </div>
        <div v-if="show.wumpus" :key="`boss ${show.night}`" class="spot boss" :style="facingIn(show.wumpus)">
          <ActorFigure kind="boss" />
        </div>
        <div v-for="(shown, place) in show.rooms" :key="shown.room" class="spot" :style="at(plates[place]!)">
          <RoomPlate
            class="hung"
            :show
            :shown="small ? { ...shown, against: [], voters: [] } : shown"
            @measured="plateSizes.set(shown.room, $event)"
          />
        </div>
      </div>
    </template>
  </div>
</template>

<style scoped>
.party-map {
  position: relative;
  contain: strict;
  background: #0a0b0d;
}

.layer {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

.signs {
  animation: appear 0.3s;
}

.spot,
.spot > *,
.glow::before {
  position: absolute;
  top: 0;
  left: 0;
}

.glow::before {
  content: '';
  width: calc(2.6 * var(--plot));
  aspect-ratio: 1;
  background: radial-gradient(closest-side, #f0b65499, #f0b65426 55%, #f0b65400);
  translate: -50% -58%;
}

.hung {
  translate: -50%;
}

.unlit {
  padding: 0 0.3em;
  background: #0a0b0dcc;
  color: var(--muted);
  font: 400 max(0.85em, 12px) / 1.25 var(--font-label);
  translate: -50% calc(0.25 * var(--plot));
}

.squad svg {
  width: calc(0.95 * var(--plot));
  translate: calc(-70% - var(--place) * 27%) calc(-86% + var(--place) * 4%);
  animation: close-in calc(1s + var(--place) * 0.5s) ease-out;
}

.siren {
  width: calc(3.4 * var(--plot));
  aspect-ratio: 1;
  background: radial-gradient(closest-side, #e5484d00 35%, #e5484daa 60%, #e5484d00);
  translate: -50% -55%;
  animation: siren 0.9s infinite alternate;
}

.boss svg {
  width: calc(1.25 * var(--plot));
  translate: -40% -80%;
  transform-origin: 50% 100%;
  animation: loom 0.5s cubic-bezier(0.3, 1.8, 0.6, 1);
}

@keyframes close-in {
  from {
    opacity: 0;
    transform: translateX(-350%);
  }
}

@keyframes siren {
  from {
    opacity: 0.15;
  }
}

@keyframes loom {
  from {
    transform: scale(0);
  }
}
</style>
