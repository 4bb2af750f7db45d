<script setup lang="ts">
import { WARNING_NAMES } from '@shared/games/classic/story/facts'
import type { ReplaySheet } from '@shared/games/classic/sheet'
import { computed } from 'vue'
import DistrictStage from '../../../play/DistrictStage.vue'
import SignIcon from '../../../scene/overlay/SignIcon.vue'
import { districtOfCase, viewAt } from '../district-of-case'
import { deedText } from './wording'

// A case without a risk has nothing to chart, so its turns are listed with what each one told, over the map of the chosen one.

const { sheet } = defineProps<{ sheet: ReplaySheet }>()
const chosen = defineModel<number>({ required: true })

const MOST_LISTED = 60

const turns = computed(() =>
  sheet.view.steps
    .slice(1)
    .map(({ action, warnings }, turn) => {
      const won = turn === sheet.view.turn - 1
      const told = won ? 'a hit' : warnings.map((kind) => WARNING_NAMES[kind]).join(', ') || 'all quiet'
      const icons = won ? (['safe'] as const) : warnings.length > 0 ? warnings : (['quiet'] as const)
      return { turn, deed: deedText(action!), told, icons, telling: won || warnings.length > 0 }
    })
    .slice(-MOST_LISTED),
)
const district = computed(() =>
  districtOfCase(viewAt(sheet.view, chosen.value + 1), { truth: sheet.truths?.[chosen.value + 1] }),
)
</script>

<template>
  <div class="clean-route">
    <ol>
      <li v-for="{ turn, deed, told, icons, telling } in turns" :key="turn">
        <button :aria-pressed="turn === chosen" :class="{ telling }" @click="chosen = turn">
          <span class="label">Turn {{ turn + 1 }}</span>
          <span class="icons" aria-hidden="true">
            <SignIcon v-for="(icon, place) in icons" :key="place" :icon />
          </span>
          <b>{{ deed }}</b>
          <small>{{ told }}</small>
        </button>
      </li>
    </ol>
    <div class="scene"><DistrictStage :district /></div>
  </div>
</template>

<style scoped>
.clean-route {
  display: grid;
  grid-template: auto minmax(14rem, 1fr) / minmax(0, 1fr);
  gap: 0.2rem;
}

.scene {
  margin-bottom: 0.3rem;
  border: 1px solid var(--line);
}

ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
  align-content: start;
  gap: 0.4rem;
  padding-block: 0.3rem;
}

button {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-content: start;
  gap: 0.15rem;
  width: 100%;
  height: 100%;
  padding: 0.45rem 0.6rem;
  border: 1px solid var(--line);
  background: var(--night);
  text-align: left;
}

button:hover,
button[aria-pressed='true'] {
  border-color: var(--accent);
}

.icons {
  display: flex;
}

b,
small {
  grid-column: 1 / -1;
  line-height: 1.2;
}

b {
  font: 400 1.0625rem/1.25 var(--font-label);
}

.icons,
small {
  color: var(--muted);
}

.telling :is(.icons, small) {
  color: var(--lamp);
}
</style>
