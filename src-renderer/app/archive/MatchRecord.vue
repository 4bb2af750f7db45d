<script setup lang="ts">
import type { MatchSummary, MatchStatistics } from '@shared/lan/records/summary'
import { SPECIES_TITLES } from '@shared/lan/story/facts'
import { counted } from '@shared/base/text'
import { SPECIES } from '@shared/lan/terms'
import { whenText } from '@shared/base/dates'
import MugShot from '../lobby/MugShot.vue'
import FigureRow from '../../ui/FigureRow.vue'

defineProps<{ matches: MatchStatistics['matches']; recent: readonly MatchSummary[] }>()

const company = ({ people, bots }: MatchSummary) =>
  [people > 0 && counted(people, 'player'), bots > 0 && counted(bots, 'bot')].filter(Boolean).join(', ')
</script>

<template>
  <section class="stack" aria-labelledby="matches">
    <h2 id="matches" class="label">Matches</h2>
    <div class="sides">
      <div v-for="species in SPECIES" :key="species" class="side">
        <MugShot :species :lit="matches[species].won > 0" />
        <h3>As a {{ SPECIES_TITLES[species] }}</h3>
        <FigureRow
          :figures="{
            Won: matches[species].won,
            Walkovers: matches[species].walkover,
            Lost: matches[species].lost,
            Drawn: matches[species].drawn,
            Kills: matches[species].kills,
          }"
        />
      </div>
    </div>
    <table v-if="recent.length > 0" aria-label="Latest matches">
      <thead>
        <tr>
          <th v-for="heading in ['When', 'As', 'With', 'Result', 'Kills']" :key="heading" class="label">
            {{ heading }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="match in recent" :key="match.id">
          <td>{{ whenText(match.ended) }}</td>
          <td>{{ SPECIES_TITLES[match.species] }}</td>
          <td>{{ company(match) }}</td>
          <td :class="match.result">{{ match.result }}</td>
          <td>{{ match.kills }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(25rem, 100%), 1fr));
  gap: var(--gap);
}

.side {
  --mug: 3.5rem;
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: 0.3rem 0.8rem;
}

.side > :first-child {
  grid-row: span 2;
}

h3 {
  font-size: 0.9375rem;
}

table {
  border-collapse: collapse;
  font-size: 0.875rem;
}

th,
td {
  padding: 0.25rem 0.5rem 0.25rem 0;
  border-top: 1px solid var(--line);
  text-align: left;
}

.won {
  color: var(--accent);
}
</style>
