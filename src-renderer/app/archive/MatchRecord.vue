<script setup lang="ts">
import { counted } from '@shared/base/text'
import type { MatchSummary } from '@shared/lan/match-record'
import type { MatchStatistics } from '@shared/lan/records/summary'
import { computed } from 'vue'
import FigureRow from '../../ui/FigureRow.vue'
import { whenText } from '@shared/base/dates'

const { recent } = defineProps<{
  matches: MatchStatistics['matches']
  recent: MatchStatistics['recentMatches']
}>()

const withKills = computed(() => recent.some(({ kills }) => typeof kills === 'number'))
const company = ({ people, bots }: MatchSummary) =>
  [people > 0 && counted(people, 'player'), bots > 0 && counted(bots, 'bot')].filter(Boolean).join(', ')
</script>

<template>
  <section class="stack" aria-labelledby="matches">
    <h2 id="matches" class="label">Matches</h2>
    <p v-if="matches.length === 0" class="muted">No match has been played yet.</p>
    <div class="sides">
      <div
        v-for="{ title, role, won, walkover, lost, drawn, kills } in matches"
        :key="title + role"
        class="side"
      >
        <h3>{{ title }} · {{ role }}</h3>
        <FigureRow
          :figures="{
            Won: won,
            Walkovers: walkover,
            Lost: lost,
            Drawn: drawn,
            ...(kills !== null && { Kills: kills }),
          }"
        />
      </div>
    </div>
    <table v-if="recent.length > 0" aria-label="Latest matches">
      <thead>
        <tr>
          <th
            v-for="heading in ['When', 'Game', 'As', 'With', 'Result', ...(withKills ? ['Kills'] : [])]"
            :key="heading"
            class="label"
          >
            {{ heading }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="match in recent" :key="match.id">
          <td>{{ whenText(match.ended) }}</td>
          <td>{{ match.title }}</td>
          <td>{{ match.role }}</td>
          <td>{{ company(match) }}</td>
          <td :class="match.result">{{ match.result }}</td>
          <td v-if="withKills">{{ match.kills }}</td>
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
  display: grid;
  gap: 0.3rem;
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
  padding: 0.25rem 1.25rem 0.25rem 0;
  border-top: 1px solid var(--line);
  text-align: left;
}

.won {
  color: var(--accent);
}
</style>
