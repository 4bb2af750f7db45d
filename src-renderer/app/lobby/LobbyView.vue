<script setup lang="ts">
import { PHASE_TITLES } from '@shared/lan/story/facts'
import { MOST_SEATS } from '@shared/lan/terms'
import { computed } from 'vue'
import { MATCH_CARDS } from '../../games'
import { playAlone } from '../../match/play-alone'
import { useLan } from '../../match/store'
import TableButton from '../../match/TableButton.vue'
import { useGuests } from '../invite/store'
import GameCard from './GameCard.vue'
import TownPage from './TownPage.vue'

const lan = useLan()
const guests = useGuests()

const reachable = computed(() => ['listening', 'loopback'].includes(lan.network.state) || guests.status)
</script>

<template>
  <TownPage title="Play together">
    <div class="lobby">
      <div class="tables" role="group" aria-label="Open tables">
        <ul v-if="lan.view.tables.length > 0">
          <li v-for="table in lan.view.tables" :key="table.id">
            <div>
              <p class="opener ellipsis" :title="table.opener">
                {{ table.title }} · <bdi dir="ltr">{{ table.opener }}</bdi>
              </p>
              <p class="muted">
                {{ table.seated }} of {{ MOST_SEATS }} seats, {{ table.termsText }},
                {{ PHASE_TITLES[table.phase] }}
              </p>
            </div>
            <TableButton :table />
          </li>
        </ul>
        <p v-else-if="reachable" class="empty muted">
          No table is open. Open one, and everybody on the roster will see it.
        </p>
        <p v-else class="empty muted">Nobody can join you until you look for players, or invite guests.</p>
      </div>
      <button v-if="playAlone" class="btn small" @click="playAlone">Play a case while you wait</button>
      <div class="games"><GameCard v-for="card in MATCH_CARDS" :key="card.about.name" :card /></div>
    </div>
  </TownPage>
</template>

<style scoped>
.lobby {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--gap);
  max-width: 64rem;
  margin: auto;
}

.games,
ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(11.5rem, 100%), 1fr));
  gap: 0.4rem;
}

ul {
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
}

.tables {
  font-size: 0.8125rem;
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.5rem;
  padding: 0.4rem 0.6rem;
  border: 1px solid var(--lamp);
  background: var(--panel);
}

li .btn {
  width: 5.5rem;
  border-color: var(--lamp);
  background: var(--lamp);
  color: var(--night);
  font-size: 0.875rem;
  font-weight: 500;
}

.opener {
  font: 400 1rem/1.3 var(--font-label);
  letter-spacing: 0.03em;
}

.empty {
  padding: 0.6rem 1rem;
  border: 1px dashed var(--line);
  background: var(--panel);
  text-align: center;
  text-wrap: balance;
}
</style>
