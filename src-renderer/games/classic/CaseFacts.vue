<script setup lang="ts">
import { factsText, OUTCOME_NAMES, WARNING_NAMES } from '@shared/games/classic/story/facts'
import { HAZARD_NAMES } from '@shared/words/facts'
import { RULE_SETS } from '@shared/games/classic/rules'
import { HAZARDS } from '@shared/cave/terms'
import type { CaseView } from '@shared/games/classic/view'
import { counted } from '@shared/base/text'
import { computed } from 'vue'
import SignIcon from '../../scene/overlay/SignIcon.vue'
import DoorButtons from '../../play/DoorButtons.vue'
import { doorsOf } from '../../play/moves'
import FactsFrame from '../../play/FactsFrame.vue'
import { face } from '../../shell/face'
import RevolverCylinder from './RevolverCylinder.vue'

const { view } = defineProps<{ view: CaseView }>()

const heard = computed(() =>
  HAZARDS.map((hazard) => ({
    hazard,
    count: view.warnings.filter((warning) => warning === hazard).length,
  })).filter(({ count }) => count > 0),
)
const announcement = computed(() =>
  view.outcome ? `${OUTCOME_NAMES[view.outcome]}, in room ${view.room}.` : factsText(view),
)
</script>

<template>
  <FactsFrame :room="view.room" :outcome="view.outcome" :announcement>
    <slot v-if="!face.phone" name="exits">
      <DoorButtons :doors="doorsOf(view.exits, RULE_SETS[view.rules].exitNames)" disabled />
    </slot>
    <div v-if="view.outcome" class="fact wide">
      <h2 class="label">Outcome</h2>
      <p class="middle">
        <b :class="view.outcome === 'won' ? 'won' : 'trouble'">{{ OUTCOME_NAMES[view.outcome] }}</b>
        <span class="muted"> after {{ counted(view.turn, 'turn') }}</span>
      </p>
    </div>
    <div v-else class="fact wide">
      <h2 class="label">Warnings</h2>
      <ul v-if="heard.length > 0" class="middle" :class="{ many: heard.length > 2 }">
        <li v-for="{ hazard, count } in heard" :key="hazard" :class="hazard">
          <SignIcon :icon="hazard" aria-hidden="true" />
          <b>{{ WARNING_NAMES[hazard] }}{{ count > 1 ? ` ×${count}` : '' }}</b>
          <span class="meaning muted ellipsis">{{ ` ${HAZARD_NAMES[hazard]} ` }}</span>
        </li>
      </ul>
      <p v-else class="middle muted"><b>All quiet</b></p>
    </div>
    <div class="fact rounds">
      <RevolverCylinder :rounds="view.ammo" />
      <div>
        <h2 class="label">Rounds</h2>
        <p :class="{ trouble: view.ammo < 2 }">{{ view.ammo }}</p>
      </div>
    </div>
  </FactsFrame>
</template>

<style scoped>
.wide {
  flex: 1;
}

.middle {
  margin: auto 0;
  font-size: clamp(0.8125rem, 2.4cqi, 1.125rem);
  line-height: 1.3;
}

.many {
  font-size: 0.8125rem;
}

.middle span {
  font-size: 0.8125rem;
}

.meaning {
  font-family: var(--font-label);
}

p.middle span {
  display: block;
}

b {
  display: inline-block;
  font-family: var(--font-label);
  font-weight: 400;
  letter-spacing: 0.03em;
}

b::first-letter {
  text-transform: uppercase;
}

li {
  display: flex;
  align-items: center;
  gap: 0.45em;
  white-space: nowrap;
}

li,
.won {
  color: var(--lamp);
}

.wumpus {
  color: var(--danger-text);
}

.facts .rounds {
  flex: none;
  flex-direction: row;
  gap: 0.6rem;
}

.rounds svg {
  align-self: center;
  width: 4.75rem;
}

.rounds p {
  font: 500 2rem/1.7 var(--font-label);
  text-align: center;
}

@container (width < 41rem) {
  .meaning {
    display: none;
  }

  .facts .rounds {
    flex-direction: column-reverse;
    justify-content: space-between;
    gap: 0;
  }

  .rounds svg {
    width: 3.7rem;
  }

  .rounds div {
    display: flex;
    gap: 0.2rem;
  }

  .rounds p {
    font-size: 0.75rem;
    line-height: 1.3;
  }
}

/* On a phone they are the header, and the doors are under the thumb. */
.phone .facts.facts {
  flex: 1;
  flex-wrap: nowrap;
  min-width: 0;
  height: 44px;
  min-height: 0;
  border: 0;
  background: none;
}

.phone .facts.facts :deep(.fact) {
  flex-direction: row;
  align-items: center;
  width: auto;
  padding: 0 0.35rem;
}

.phone .facts :deep(h2) {
  position: absolute;
  clip-path: inset(50%);
  font-size: 0;
}

.phone .facts.facts .wide {
  flex: 1;
  order: 0;
  min-height: 0;
}

.phone .middle {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 0.6em;
  font-size: 1rem;
  line-height: 1.15;
}

.phone .middle:has(li + li) {
  font-size: 0.8125rem;
  line-height: 1.1;
}

.phone .meaning {
  display: none;
}

.phone .rounds svg {
  width: 2.1rem;
}

.phone .rounds p {
  font-size: 1.25rem;
}
</style>
