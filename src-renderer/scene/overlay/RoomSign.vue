<script setup lang="ts">
import { HAZARDS, type Hazard } from '@shared/solo/terms'
import SignIcon from './SignIcon.vue'
import { EMS, LIKELY, type Sign } from './signs'

const props = defineProps<{ sign: Sign }>()

const SIZES = Object.fromEntries(Object.entries(EMS).map(([part, ems]) => [`--sign-${part}`, `${ems}em`]))

const oddsOf = (hazard: Hazard) => props.sign.odds.find((odds) => odds.hazard === hazard)

/** The square root lets a small chance show. */
function barHeight(hazard: Hazard) {
  const chance = oddsOf(hazard)?.chance
  return chance ? `${12 + 80 * Math.sqrt(chance)}%` : 0
}
</script>

<template>
  <div class="room-sign" :class="[sign.role, { visited: sign.heard }]" :style="SIZES">
    <div class="headline">
      <span class="plate" :data-map-room="sign.room">{{ sign.room }}</span>
      <span v-if="sign.heard?.length === 0" class="chip"><SignIcon icon="quiet" /></span>
      <span v-for="(hazard, i) in sign.heard" :key="i" class="chip heard"><SignIcon :icon="hazard" /></span>
      <span v-if="sign.safe" class="chip safe"><SignIcon icon="safe" /></span>
      <span v-if="sign.mark" class="chip mark" :data-mark="sign.mark"><SignIcon :icon="sign.mark" /></span>
      <span v-if="sign.oddsAs === 'bars' && sign.odds.length > 0" class="chip bars">
        <i v-for="hazard in HAZARDS" :key="hazard" :style="{ height: barHeight(hazard) }" />
      </span>
    </div>
    <div v-if="sign.oddsAs === 'full' && sign.odds.length > 0" class="line" :data-map-odds="sign.room">
      <span
        v-for="{ hazard, chance, text } in sign.odds"
        :key="hazard"
        class="chance"
        :class="{ likely: chance >= LIKELY, sure: chance === 1 }"
      >
        <small><SignIcon :icon="hazard" />{{ text }}</small>
      </span>
    </div>
    <div v-if="sign.oddsAs === 'brief' && sign.odds.length > 0" class="line" :data-map-odds="sign.room">
      <span v-for="hazard in HAZARDS" :key="hazard" class="chance brief"
        ><small>{{ oddsOf(hazard)?.text.replace('%', '') ?? '–' }}</small></span
      >
      <span class="chance unit"><small>%</small></span>
    </div>
    <div v-for="({ text, dead }, i) in sign.names" :key="i" class="line name" :class="{ dead }">
      <small>{{ text }}</small>
    </div>
  </div>
</template>

<style scoped>
.room-sign {
  display: flex;
  flex-direction: column;
  align-items: center;
}
.headline {
  display: flex;
  align-items: center;
  height: var(--sign-row);
}
.plate,
.chip {
  display: grid;
  place-items: center;
  box-sizing: border-box;
}
.plate {
  width: var(--sign-plate);
  height: 100%;
  border: 1px solid var(--sign-edge, #8a909a);
  border-radius: 2px;
  background: #0d0f12;
  color: var(--sign-ink, #e8e2d4);
}
.visited .plate {
  border-color: #0a0b0d;
  background: var(--sign-paper, #e8e2d4);
  color: #0a0b0d;
}
.exit .plate {
  border: 2px solid #f0b654;
  border-radius: 1em;
}
.exit:not(.visited) .plate {
  color: #ffd894;
}
.here .plate {
  padding-top: 0.2em;
  border: 0;
  background: #f0b654;
  color: #0a0b0d;
  clip-path: polygon(50% 0, 100% 24%, 100% 100%, 0 100%, 0 24%);
}
.chip {
  width: var(--sign-chip);
  height: var(--sign-chip);
  background: #0d0f12;
  color: #b9bcc2;
}
.heard {
  color: #ff7a7e;
}
.safe {
  border-radius: 0 0 50% 50%;
  background: #e8e2d4;
  color: #0a0b0d;
}
.mark {
  border-radius: 50%;
  outline: 1.5px dashed #f0b654;
  outline-offset: -1px;
  color: #f0b654;
}
.bars {
  grid-template: 100% / repeat(3, 1fr);
  align-items: end;
  justify-items: stretch;
  gap: 1px;
  padding: 1px;
  border-bottom: 1px solid #8a909a;
}
.bars i {
  background: #e8e2d4;
}
.line {
  display: flex;
  align-items: center;
  height: var(--sign-line);
  max-width: 100%;
  border-radius: 2px;
  background: #0d0f12;
  color: var(--sign-ink, #e8e2d4);
}
small {
  font-size: max(0.78em, 9px);
  font-weight: 500;
  white-space: nowrap;
}
.chance {
  display: grid;
  place-items: center;
  width: var(--sign-chance);
  height: 100%;
}
.chance small {
  display: flex;
  align-items: center;
  gap: 0.12em;
}
.brief {
  width: var(--sign-brief);
}
.unit {
  width: var(--sign-unit);
}
.brief + .brief {
  box-shadow: -1px 0 #3a3f48;
}
.likely {
  color: #ff8f92;
}
.sure {
  background: #e5484d;
  color: #000;
}
.name small {
  padding: 0 0.35em;
  overflow: hidden;
  line-height: 1.3;
  text-overflow: ellipsis;
  unicode-bidi: isolate;
}
.dead small {
  text-decoration: line-through;
}
</style>
