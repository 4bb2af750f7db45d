<script setup lang="ts">
import { computed } from 'vue'
import { clamp } from '../../../scene/geometry'
import ActorFigure from '../../../scene/overlay/ActorFigure.vue'
import ClueIcon from '../ClueIcon.vue'
import { buildingOf } from './buildings'
import type { Place } from './layout'
import type { RoomFace } from './room-face'

const { face, colour, halo, place } = defineProps<{
  face: RoomFace
  colour: boolean
  place: Place
  /** The tones of the lit clues that count this room, with spaces between. */
  halo: string
  warningsLit: boolean
  witnessLit: boolean
  /** An argument settles it, or the round is aimed at it. */
  target: 'argument' | 'shot' | null
  selected: boolean
  bossDead: boolean
}>()

const FIGURES = { pit: 'pit', bats: 'van', wumpus: 'boss' } as const

const figure = computed(() => (face.holds && face.holds !== 'empty' ? FIGURES[face.holds] : null))
const building = computed(() =>
  buildingOf(face.room, face.loud, colour ? 'colour' : face.visited ? 'noir' : 'dark'),
)
/** Its edge is shared out among the tones, from the top round. */
const haloStyle = computed(() => {
  const tones = halo.split(' ')
  const sides = [0, 1, 2, 3].map((side) => tones[Math.floor((side * tones.length) / 4)])
  return { color: tones.at(-1), borderColor: sides.join(' ') }
})
</script>

<template>
  <div
    class="plan-room"
    :class="[
      target,
      place.sight,
      {
        visited: face.visited,
        here: face.here,
        hazard: figure,
        mistaken: face.mistaken,
        supposed: face.supposed,
      },
    ]"
    :style="{
      left: `${place.x}px`,
      top: `${place.y}px`,
      '--plot': `${place.plot}px`,
      '--type': `${Math.round(clamp(place.plot * 0.25, 12, 19))}px`,
    }"
    :data-suspect="face.suspect ? '' : undefined"
    :data-holds="face.holds ?? undefined"
    :data-lit="halo ? '' : undefined"
  >
    <i v-if="halo" class="halo" :style="haloStyle" />
    <i v-if="selected" class="selection" />
    <ActorFigure
      v-if="figure"
      class="figure"
      :class="figure"
      :kind="figure"
      :pose="bossDead ? 'dead' : undefined"
      aria-hidden="true"
    />
    <img v-else class="building" :src="building" alt="" draggable="false" />
    <span class="plate">{{ face.room }}</span>
    <span
      v-if="face.witness"
      class="witness"
      :class="[face.witness.status, { lit: witnessLit }]"
      :style="{ '--tone': face.witness.tone }"
    >
      <template v-if="face.witness.icon === 'witness'">{{ face.witness.letter }}</template>
      <ClueIcon v-else :icon="face.witness.icon" />
    </span>

    <span v-if="face.loud" class="strip noise"><ClueIcon icon="loud" /></span>
    <span
      v-else-if="face.heard.length > 0"
      class="strip heard"
      :class="{ lit: warningsLit, used: face.heard.every(({ status }) => status === 'used') }"
    >
      <span v-for="({ hazard, status, none }, i) in face.heard" :key="i" :class="[status, { crossed: none }]">
        <ClueIcon :icon="hazard" />
      </span>
    </span>
    <span v-else-if="face.visited" class="strip heard used" :class="{ lit: warningsLit }">
      <span><ClueIcon icon="quiet" /></span>
    </span>
    <span v-else-if="face.holds === 'empty'" class="strip safe"><ClueIcon icon="empty" /></span>
    <span v-else-if="face.holds" class="strip called"><ClueIcon :icon="face.holds" /></span>
    <span v-else-if="face.mayHold?.length" class="strip pencilled" :class="{ occupied: face.notEmpty }">
      <span v-for="hazard in face.mayHold" :key="hazard"><ClueIcon :icon="hazard" /></span>
      {{ face.notEmpty ? '!' : '?' }}
    </span>
    <span v-if="face.mistaken || face.shown" class="alarm">✕</span>
    <span v-else-if="face.suspect" class="suspect"><ClueIcon icon="wumpus" /></span>
  </div>
</template>

<style scoped>
/* Everything but the lights round it stays inside the plot, which the layout keeps clear. */
.plan-room {
  position: absolute;
  width: var(--plot);
  height: var(--plot);
  margin: calc(var(--plot) / -2);
  border-radius: 22%;
  font: 600 var(--type) / 1.2 var(--font-label);
  outline-offset: 3px;
}

.far > :is(.building, .figure) {
  scale: 0.72;
}

/* The keyboard and a screen reader still reach it. */
.plan-room.hidden {
  opacity: 0;
  pointer-events: none;
}

.plan-room > * {
  position: absolute;
  pointer-events: none;
}

.building {
  top: -6%;
  left: 4%;
  width: 92%;
  clip-path: inset(6% 0 0);
}

.figure {
  left: 8%;
  width: 84%;
  top: -13%;
}

.figure.pit {
  top: -20%;
}

.figure.boss {
  top: 0;
  left: 12%;
  width: 76%;
}

.hazard::before {
  content: '';
  position: absolute;
  inset: 9%;
  border: 1px solid #7d2b2e;
  border-radius: 50%;
  background: #231012;
}

.halo {
  inset: -2px;
  border: 3px solid;
  border-radius: inherit;
  background: color-mix(in srgb, currentColor 24%, #0a0b0dcc);
}

/* Rooms stand so close on a phone that their alleys have to show through. */
.phone .halo {
  border-width: 2px;
  background: color-mix(in srgb, currentColor 22%, transparent);
}

.selection {
  inset: -3px;
  border: 3px solid #fff;
  border-radius: inherit;
  background: #ffffff1f;
}

.argument::after,
.shot::after {
  content: '';
  position: absolute;
  inset: -8px;
  border: 3px dotted #fff;
  border-radius: 20%;
  pointer-events: none;
}

.shot::after {
  border: 3px solid #ff5a5f;
}

.plate {
  top: 0;
  left: 0;
  min-width: 1.45em;
  border-radius: 2px;
  background: #0d0f12;
  box-shadow: inset 0 0 0 1px #6b717c;
  color: #e8e2d4;
  text-align: center;
}

.visited .plate {
  background: #3a2c14;
  box-shadow: none;
  color: #ffdfa6;
}

.here .plate {
  background: var(--lamp);
  color: #0a0b0d;
}

.witness,
.suspect,
.alarm {
  top: 0;
  right: 0;
  display: grid;
  place-items: center;
  width: 1.3em;
  height: 1.3em;
}

.witness {
  border-radius: 40% 40% 40% 0;
  background: var(--tone);
  box-shadow: 0 0 0 1px #0a0b0d;
  color: #0a0b0d;
  line-height: 1;
}

.witness.used {
  background: #23262c;
  color: #a2a7b0;
}

.suspect {
  border-radius: 50%;
  background: #1b090b;
  color: #ff7d81;
}

.alarm,
.witness.contradicted {
  border-radius: 0;
  background: var(--danger);
  color: #000;
  line-height: 1;
}

.alarm {
  width: 1.1em;
  border-radius: 2px;
}

.strip {
  bottom: 0;
  left: 50%;
  display: flex;
  align-items: center;
  height: 1.35em;
  padding: 0 0.1em;
  border-radius: 2px;
  translate: -50%;
}

.strip > span {
  position: relative;
  display: grid;
  place-items: center;
  width: 1.15em;
  height: 100%;
}

.heard {
  background: #f3ecda;
  box-shadow: 0 0 0 1px #0a0b0d;
  color: #16120c;
}

.heard > span {
  width: 1.35em;
  font-size: 1.08em;
}

.heard > span:first-child:nth-last-child(n + 3),
.heard > span:first-child:nth-last-child(n + 3) ~ span {
  width: 1em;
  font-size: 1em;
}

.heard > .used {
  color: #a39c8b;
}

.heard.used {
  background: #2b2417;
  color: #93866a;
}

.heard.used > .used {
  color: inherit;
}

.heard > .contradicted {
  background: var(--danger);
  outline: 2px dashed #fff;
  color: #000;
}

.noise {
  padding: 0 0.45em;
  background: #14161a;
  clip-path: polygon(0 0, 100% 0, 88% 25%, 100% 50%, 88% 75%, 100% 100%, 0 100%, 12% 75%, 0 50%, 12% 25%);
  color: #c9d3e6;
}

.lit {
  box-shadow:
    0 0 0 1px #0a0b0d,
    0 0 0 3px var(--tone, #ffe9b8);
}

.pencilled,
.safe,
.called {
  border-radius: 1em;
  background: #0d0f12;
  box-shadow: inset 0 0 0 1px #6b717c;
  color: #dfe2e8;
}

.pencilled {
  padding: 0 0.35em 0 0.25em;
}

.occupied {
  box-shadow: inset 0 0 0 1px var(--danger);
  color: var(--danger-text);
}

.crossed::after {
  content: '';
  position: absolute;
  width: 1.1em;
  border-top: 2px solid #fff;
  rotate: -45deg;
}

.safe,
.called {
  padding: 0 0.5em;
  box-shadow: 0 0 0 1px #0a0b0d;
}

.safe {
  background: var(--lamp);
  color: #0a0b0d;
}

.called {
  background: #4a171a;
  color: #ffb3b5;
}

/* Told by the broken line as well as by the blue. */
.supposed :is(.pencilled, .safe, .called),
.supposed > .witness {
  outline: 2px dashed #cfe5ff;
  background: var(--trial);
  box-shadow: none;
  color: #fff;
}

.supposed.hazard::before {
  border: 2px dashed #7db6ff;
  background: #0d2140;
}

.supposed .figure {
  opacity: 0.7;
}
</style>
