<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import type { Notebook } from '@shared/cave/odds'
import { HAZARDS } from '@shared/cave/terms'
import type { CaseView } from '@shared/games/classic/view'
import { computed } from 'vue'
import { face, keysOrTouch } from '../../shell/face'
import { chanceIn } from '@shared/games/classic/story/notebook'
import { MARK_LABELS } from '@shared/words/facts'

const { notebook, view, pointedAt } = defineProps<{
  notebook: Notebook
  view: CaseView
  pointedAt: Room | null
}>()

const rooms = computed(() => [...new Set(view.exits)])
const caveat = computed(() =>
  [!notebook.exact && 'These are estimates.', view.fair && 'The odds ignore that this case is fair.']
    .filter(Boolean)
    .join(' '),
)
const rows = computed(() => [
  ...rooms.value,
  pointedAt && !rooms.value.includes(pointedAt) ? pointedAt : null,
])
</script>

<template>
  <section class="notebook" aria-label="Notebook" :tabindex="face.phone ? 0 : undefined">
    <table>
      <thead>
        <tr>
          <th class="label" scope="col">Notebook</th>
          <th v-for="hazard in HAZARDS" :key="hazard" class="label" scope="col">{{ MARK_LABELS[hazard] }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(room, row) in rows" :key="row">
          <td v-if="room === null" class="muted elsewhere" colspan="4">
            {{ keysOrTouch('Point at a room, or type odds', 'Tap a room for its odds') }}
          </td>
          <template v-else>
            <th scope="row">{{ room }} <span v-if="notebook.safe.includes(room)">safe</span></th>
            <td v-for="hazard in HAZARDS" :key="hazard" :class="{ muted: !notebook.odds[hazard][room - 1] }">
              {{ chanceIn(notebook, room, hazard) }}
            </td>
          </template>
        </tr>
      </tbody>
    </table>
    <p v-if="caveat" class="muted">{{ caveat }}</p>
  </section>
</template>

<style scoped>
.notebook {
  flex: none;
  padding: 0.4rem 0.7rem;
  border: 1px solid var(--line);
  background: var(--panel);
  font-size: 0.875rem;
}

table {
  width: 100%;
  border-collapse: collapse;
}

th,
td {
  height: 1.3rem;
  padding: 0;
  text-align: right;
}

thead th {
  border-bottom: 1px solid var(--line);
  letter-spacing: 0.1em;
}

tr > :first-child {
  text-align: left;
}

thead th:first-child,
span {
  color: var(--lamp);
}

p,
.elsewhere {
  font-size: 0.75rem;
  line-height: 1.25;
}

.phone .notebook {
  flex: 0 1 auto;
  padding-block: 0.15rem;
  overflow-y: auto;
  font: 400 0.8125rem/1.2 var(--font-label);
}

.phone th,
.phone td {
  height: auto;
}
</style>
