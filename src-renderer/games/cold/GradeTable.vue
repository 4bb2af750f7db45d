<script setup lang="ts">
import { GRADE_NAMES, GRADES } from '@shared/games/cold/terms'
import { counted, numberText, clockText } from '@shared/base/text'
import { computed } from 'vue'
import { useArchive } from '../../solo/archive'
import type { ColdStatistics } from '@shared/games/cold/play/statistics'
import TechniqueTable from './TechniqueTable.vue'

const { figures } = defineProps<{ figures: ColdStatistics }>()

const COUNTS = {
  played: 'Played',
  closed: 'Closed',
  withoutGuess: 'Without a guess',
  withoutHelp: 'And without help',
} as const

const archive = useArchive()
const rows = computed(() => GRADES.map((grade) => ({ name: GRADE_NAMES[grade], ...figures.grades[grade] })))
</script>

<template>
  <section
    v-if="figures.others > 0 || rows.some(({ played }) => played > 0)"
    class="stack wide"
    aria-labelledby="grades"
  >
    <h2 id="grades" class="label">Cold cases: first tries, by grade</h2>
    <table>
      <thead>
        <tr>
          <th
            v-for="heading in ['Grade', ...Object.values(COUNTS), 'Best time', 'Median']"
            :key="heading"
            class="label"
            scope="col"
          >
            {{ heading }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.name" :class="{ muted: row.played === 0 }">
          <th scope="row">{{ row.name }}</th>
          <td v-for="(_, count) in COUNTS" :key="count">{{ numberText(row[count]) }}</td>
          <td>
            <button
              v-if="row.best"
              class="best"
              title="Replay that case"
              @click="archive.review(row.best.attempt)"
            >
              {{ clockText(1000 * row.best.seconds) }}
            </button>
            <template v-else>–</template>
          </td>
          <td>{{ row.medianSeconds === null ? '–' : clockText(1000 * row.medianSeconds) }}</td>
        </tr>
      </tbody>
    </table>
    <p class="muted">
      Times are of cases closed without a guess or help.
      <template v-if="figures.others > 0">
        Not counted here: {{ counted(figures.others, 'case') }} repeated, from the campaign or from a file.
      </template>
    </p>
    <TechniqueTable v-if="figures.techniques.length > 0" :techniques="figures.techniques" />
  </section>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
}

th,
td {
  padding: 0.45rem 0 0.45rem 0.4rem;
  border-bottom: 1px solid var(--line);
  text-align: right;
}

th:first-child {
  padding-left: 0;
  text-align: left;
}

tbody :is(th, td) {
  font: 400 clamp(0.875rem, 1.8vw, 1.375rem) / 1.25 var(--font-label);
}

.best {
  color: var(--accent);
  text-decoration: underline dotted;
  text-underline-offset: 0.2em;
}

p {
  font-size: 0.8125rem;
}

@media (width < 39rem) {
  thead th {
    letter-spacing: 0;
    text-transform: none;
  }
}
</style>
