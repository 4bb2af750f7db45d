<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import { computed } from 'vue'
import type { DistrictView, Figure } from '../district-view'
import type { Frame } from '../frame'
import { apart, type Point } from '../geometry'
import type { Act } from '../timeline'
import ActorFigure from './ActorFigure.vue'
import { arrange, type Placed } from './arrange'
import { castOf, outlineOf, type Actor } from './cast'
import MapTrails from './MapTrails.vue'
import RoomSign from './RoomSign.vue'
import { signsOf } from './signs'

const props = defineProps<{ district: DistrictView; frame: Frame; act: Act | null; hovered: Room | null }>()

/** The end of a case is not given away until its animation has played. */
const figures = computed<readonly Figure[]>((shown) => (props.act && shown ? shown : props.district.figures))

const width = computed(() => props.frame.width)
const height = computed(() => props.frame.height)
const signs = computed(() =>
  signsOf(props.district, figures.value, { width: width.value, height: height.value }),
)

const cast = computed(() =>
  castOf(props.frame, props.district.player, figures.value, props.act).map((actor): Actor =>
    actor.key === 'player' && props.district.aim && !actor.pose ? { ...actor, pose: 'aiming' } : actor,
  ),
)
const arranged = computed(() => {
  // Signs keep clear of where people will stand, so that they do not scatter as someone walks by.
  const atRest = castOf(props.frame, props.district.player, figures.value, null)
  return arrange(props.frame, props.district, signs.value, atRest.map(outlineOf))
})

const boxStyle = ({ box, typeSize }: Placed) => ({
  transform: `translate(${box.x}px, ${box.y}px)`,
  width: `${box.width}px`,
  height: `${box.height}px`,
  fontSize: `${typeSize}px`,
})

const threadStyle = ([from, to]: [Point, Point]) => ({
  transform: `translate(${from.x}px, ${from.y}px) rotate(${Math.atan2(to.y - from.y, to.x - from.x)}rad)`,
  width: `${apart(from, to)}px`,
})

const actorStyle = ({ x, y, size, mirrored, lean = 0, opacity, sunk }: Actor) => ({
  transform: `translate(${x}px, ${y}px) scale(${(mirrored ? -size : size) / 100}, ${size / 100}) rotate(${lean}deg)`,
  opacity,
  overflow: sunk ? 'hidden' : undefined,
  '--sunk': `${(sunk ?? 0) * 100}%`,
})
</script>

<template>
  <div class="overlay">
    <i v-for="(thread, i) in arranged.threads" :key="i" class="thread" :style="threadStyle(thread)" />
    <MapTrails class="trails" v-bind="props" />
    <div
      v-for="actor in cast"
      :key="actor.key"
      class="actor"
      :data-figure="actor.kind"
      :style="actorStyle(actor)"
    >
      <ActorFigure :kind="actor.kind" :pose="actor.pose" />
    </div>
    <div
      v-for="placed in arranged.signs"
      :key="placed.sign.room"
      class="sign"
      :class="{ far: placed.far }"
      :data-leads-to="placed.sign.room"
      :style="boxStyle(placed)"
    >
      <RoomSign :sign="placed.sign" />
    </div>
    <kbd
      v-for="(key, exit) in arranged.keys"
      :key="exit"
      class="sign key"
      :data-leads-to="key.to"
      :style="boxStyle(key)"
    >
      {{ key.text }}
    </kbd>
  </div>
</template>

<style scoped>
.overlay {
  font:
    600 16px/1 Oswald,
    sans-serif;
  pointer-events: none;
}
.overlay > * {
  position: absolute;
  top: 0;
  left: 0;
}
.trails {
  width: 100%;
  height: 100%;
}
.thread {
  height: 1px;
  background: #b9bcc2;
  transform-origin: 0 50%;
}
.actor {
  width: 100px;
  height: 100px;
  margin: -97px -50px;
  transform-origin: 50% 97%;
}
.actor > svg {
  display: block;
  overflow: visible;
  translate: 0 var(--sunk);
}
.sign {
  pointer-events: auto;
  will-change: transform;
}
.far {
  --sign-ink: #a9aeb7;
  --sign-edge: #444a54;
  --sign-paper: #a5a298;
}
.key {
  display: grid;
  place-items: center;
  box-sizing: border-box;
  min-width: 0;
  padding: 0;
  border: 1px solid #0a0b0d;
  border-radius: 4px;
  background: #f7e3b8;
  box-shadow: inset 0 -3px #b88a3c;
  color: #0a0b0d;
  font-family: inherit;
  font-weight: 500;
  line-height: 1;
  padding-bottom: 2px;
  white-space: nowrap;
}
</style>
