<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import { computed } from 'vue'
import { PORTRAIT } from '../../scene/art/portraits'
import { designOf } from '../../scene/art/warehouses'
import { pictureOf } from '../../scene/flat/pictures'
import type { IconName } from '../../ui/icons'
import NoirIcon from '../../ui/NoirIcon.vue'
import { isSure, oddsText, type Picture } from './picture'

const {
  room,
  colour,
  suspect = undefined,
  shop = undefined,
} = defineProps<{
  room: Room
  role: 'exit' | 'clear' | 'other'
  colour: boolean
  suspect?: Picture['suspects'][number]
  shop?: { paid?: boolean; seconds: number | null }
}>()

const ENEMIES: Record<string, IconName> = { human: 'people', wumpus: 'boss' }
const BUILDING = Object.fromEntries(
  Object.entries(PORTRAIT).map(([edge, share]) => [edge, `calc(var(--plot) * ${share})`]),
)

const building = computed(() => pictureOf(designOf(room), colour ? 'colour' : 'noir'))
</script>

<template>
  <div
    class="map-room"
    :class="[role, { suspect, sure: suspect && isSure(suspect.chance), shop, paid: shop?.paid }]"
    :data-room="room"
  >
    <i class="yard" />
    <img :src="building" alt="" :style="BUILDING" draggable="false" />
    <span v-if="suspect" class="odds" :data-suspect="suspect.chance.toFixed(2)"
      ><NoirIcon :name="ENEMIES[suspect.side]!" />{{ oddsText(suspect.chance) }}</span
    >
    <span v-else-if="shop && !shop.paid" class="till">$</span>
    <span class="plate">
      <b :data-map-room="room">{{ room }}</b>
      <span v-if="shop" class="sign" :data-shop="shop.paid ? 'paid' : 'open'"
        >{{ shop.paid ? '✓' : '$' }}<small v-if="shop.seconds !== null">{{ shop.seconds }}s</small></span
      >
    </span>
  </div>
</template>

<style scoped>
.map-room > * {
  position: absolute;
}

.yard {
  inset: calc(var(--plot) * -0.62);
  border: 3px solid transparent;
  border-radius: 50%;
}

img {
  max-width: none;
  margin-top: calc(var(--plot) * 0.08);
  opacity: 0.62;
  pointer-events: none;
}

:is(.clear, .exit, .shop, .suspect) img {
  opacity: 1;
}

:is(.clear, .exit) .yard {
  background: radial-gradient(closest-side, #e8e2d43d, #e8e2d414 80%, transparent);
}

:is(.exit, .suspect) {
  cursor: pointer;
}

.shop:not(.paid) .yard {
  border-color: var(--lamp);
  background: #f0b65447;
  box-shadow: 0 0 1.2rem #f0b65499;
}

.map-room.suspect .yard {
  border: 3px dashed #ff5a5f;
  background: #e5484d52;
}

.map-room.sure .yard {
  border-style: solid;
  background: #e5484da6;
}

.plate,
.odds {
  display: flex;
  align-items: center;
  font: 500 max(13px, calc(var(--plot) * 0.26)) / 1.25 var(--font-label);
  white-space: nowrap;
  translate: -50% 0;
}

.plate {
  top: calc(var(--plot) * 0.26);
  z-index: 3;
}

b {
  min-width: 1.5em;
  border: 1px solid #6b717c;
  background: #0d0f12;
  color: #e8e2d4;
  font-weight: 500;
  text-align: center;
}

.exit b {
  border-color: var(--lamp);
  border-radius: 1em;
  color: #ffd894;
}

.sign {
  padding: 1px 0.25em;
  background: var(--lamp);
  color: #0a0b0d;
}

.paid .sign {
  background: #a2a7b0;
}

small {
  margin-left: 0.2em;
  font-size: 12px;
}

.odds {
  top: calc(var(--plot) * -0.3);
  z-index: 2;
  gap: 0.1em;
  padding: 0 0.25em;
  border: 1px solid #0a0b0d;
  border-radius: 3px;
  background: #ff7d81;
  color: #0a0b0d;
  font-size: max(14px, calc(var(--plot) * 0.3));
}

.till {
  top: calc(var(--plot) * -0.4);
  z-index: 1;
  width: 1.25em;
  border: 2px solid #0a0b0d;
  border-radius: 50%;
  background: var(--lamp);
  box-sizing: content-box;
  color: #0a0b0d;
  font: 500 max(14px, calc(var(--plot) * 0.42)) / 1.25 var(--font-label);
  text-align: center;
  translate: -50% 0;
}

.odds svg {
  width: 1.05em;
  height: 1.05em;
}

/* A fingertip's target. Where two overlap, the one that can be walked to or fired at wins. */
.phone .yard::after {
  content: '';
  position: absolute;
  inset: min(0px, 50% - 23px);
}

.phone :is(.exit, .suspect) .yard {
  z-index: 1;
}
</style>
