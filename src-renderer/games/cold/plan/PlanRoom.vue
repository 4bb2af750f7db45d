<script setup lang="ts">
import { computed } from 'vue'
import ActorFigure from '../../../scene/overlay/ActorFigure.vue'
import ClueIcon from '../ClueIcon.vue'
import PinLetter, { toneOf } from '../PinLetter.vue'
import { buildingOf } from './buildings'
import type { RoomFace } from './room-face'

const { face, colour, letters } = defineProps<{
  face: RoomFace
  colour: boolean
  /** One for each lit clue that counts this room. Null for one that is only pointed at. */
  letters: readonly (string | null)[]
  /** The tone of this room's own warnings, and of its witness, while they are lit. */
  warningTone: string | null
  witnessTone: string | null
  /** An argument settles it, or the round is aimed at it. */
  target: 'argument' | 'shot' | null
  bossDead: boolean
}>()

const FIGURES = { pit: 'pit', bats: 'van', wumpus: 'boss' } as const

const figure = computed(() => (face.holds && face.holds !== 'empty' ? FIGURES[face.holds] : null))
const building = computed(() =>
  buildingOf(face.room, face.loud, colour ? 'colour' : face.visited ? 'noir' : 'dark'),
)
</script>

<template>
  <div
    class="plan-room"
    :class="[target, { visited: face.visited, here: face.here, hazard: figure, mistaken: face.mistaken }]"
    :data-holds="face.holds ?? undefined"
    :data-lit="letters.length > 0 ? '' : undefined"
  >
    <i v-if="letters.length > 0" class="halo" :style="{ color: toneOf(letters.at(-1)!) }" />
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
      :class="[face.witness.status, { lit: witnessTone }]"
      :style="{ '--tone': witnessTone ?? undefined }"
    >
      <ClueIcon :icon="face.witness.icon" />
    </span>
    <template v-for="letter in letters" :key="letter ?? ''">
      <PinLetter v-if="letter" class="letter" :class="letter" :letter />
    </template>

    <span v-if="face.loud" class="strip noise"><ClueIcon icon="loud" /></span>
    <span
      v-else-if="face.heard.length > 0"
      class="strip heard"
      :class="{ lit: warningTone, used: face.heard.every(({ status }) => status === 'used') }"
      :style="{ '--tone': warningTone ?? undefined }"
    >
      <span v-for="({ hazard, status, none }, i) in face.heard" :key="i" :class="[status, { crossed: none }]">
        <ClueIcon :icon="hazard" />
      </span>
    </span>
    <span
      v-else-if="face.visited"
      class="strip heard used"
      :class="{ lit: warningTone }"
      :style="{ '--tone': warningTone ?? undefined }"
    >
      <span><ClueIcon icon="quiet" /></span>
    </span>
    <span v-else-if="face.holds === 'empty'" class="strip safe"><ClueIcon icon="empty" /></span>
    <span v-else-if="face.holds" class="strip called"><ClueIcon :icon="face.holds" /></span>
    <span v-else-if="face.mayHold?.length" class="strip pencilled" :class="{ occupied: face.notEmpty }">
      <span v-for="hazard in face.mayHold" :key="hazard"><ClueIcon :icon="hazard" /></span>
      <template v-if="!face.notEmpty">?</template>
    </span>
    <span v-if="face.notEmpty || face.mistaken" class="alarm">{{ face.mistaken ? '✕' : '!' }}</span>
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
  border: 2px solid;
  border-radius: inherit;
  background: color-mix(in srgb, currentColor 24%, #0a0b0dcc);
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
.alarm {
  top: 0;
  right: 0;
  display: grid;
  place-items: center;
  width: 1.3em;
  height: 1.3em;
}

.witness {
  border-radius: 30%;
  background: #0d0f12;
  color: #fff6dc;
}

.witness svg {
  font-size: 1.1em;
}

.witness.used {
  color: #7c828c;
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

.letter {
  top: calc(50% - 7px);
  font-size: 12px;
}

.A {
  left: -2px;
}

.B {
  right: -2px;
}

.C {
  left: 11px;
}

.D {
  right: 11px;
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
    0 0 0 4px var(--tone);
}

.pencilled,
.safe,
.called {
  border-radius: 1em;
  background: #0d0f12;
  box-shadow: inset 0 0 0 1px #6b717c;
  color: #dfe2e8;
}

.pencilled:not(.occupied) {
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
</style>
