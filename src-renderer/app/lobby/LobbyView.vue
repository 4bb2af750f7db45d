<script setup lang="ts">
import { capitalised, PHASE_TITLES } from '@shared/lan/story/facts'
import { GAME_TITLES } from '@shared/games/turf/story/facts'
import { MOST_SEATS, type BotLevel, type Pace, type Species } from '@shared/lan/terms'
import { computed, ref } from 'vue'
import { GAME_CHOICES, LEVEL_CHOICES, PACE_CHOICES, SIZE_CHOICES } from './choices'
import { useLan } from '../../match/store'
import { useGuests } from '../invite/store'
import { useSettings } from '../../bridge/settings'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import SideChoice from './SideChoice.vue'
import TableButton from './TableButton.vue'
import TownPage from './TownPage.vue'

const lan = useLan()
const settings = useSettings()
const guests = useGuests()
const level = ref<BotLevel>('easy')
const pace = ref<Pace>('normal')
const aSide = ref('2')
const game = computed(() => lan.chosenGame)
const species = computed({
  get: () => lan.view.species,
  set: (chosen: Species) => settings.change({ species: chosen }),
})
const online = computed(() => lan.network.state === 'listening' || lan.network.state === 'loopback')

function practise() {
  const terms = game.value === 'turf' ? { aSide: Number(aSide.value) } : { pace: pace.value }
  void lan.request({ do: 'practice', game: game.value, species: species.value, level: level.value, ...terms })
}
</script>

<template>
  <TownPage title="Hunt the Wumpi">
    <div class="lobby">
      <ChoiceGroup v-model="lan.chosenGame" class="games" legend="The game" :choices="GAME_CHOICES" />
      <SideChoice v-model="species" :game />
      <div class="ways">
        <section class="stack" aria-labelledby="against-bots">
          <h2 id="against-bots" class="title">Against bots</h2>
          <ChoiceGroup v-model="level" legend="Bots" :choices="LEVEL_CHOICES" />
          <ChoiceGroup v-if="game === 'turf'" v-model="aSide" legend="A side" :choices="SIZE_CHOICES" />
          <ChoiceGroup v-else v-model="pace" legend="Pace" :choices="PACE_CHOICES" />
          <button class="btn primary" @click="practise">Play against bots</button>
        </section>
        <section class="people" aria-labelledby="against-people">
          <h2 id="against-people" class="title">Against people</h2>
          <div class="tables" tabindex="0" role="group" aria-label="Open tables">
            <ul v-if="lan.view.tables.length > 0">
              <li v-for="table in lan.view.tables" :key="table.id">
                <div>
                  <p class="opener ellipsis" :title="table.opener">
                    <bdi dir="ltr">{{ table.opener }}</bdi>
                  </p>
                  <p class="muted">
                    {{ capitalised(GAME_TITLES[table.game]) }}: {{ table.seated }} of {{ MOST_SEATS }} seats,
                    {{ PHASE_TITLES[table.phase] }}{{ table.pace === 'fast' ? ', fast' : '' }}
                  </p>
                </div>
                <TableButton :table />
              </li>
            </ul>
            <p v-else-if="online || guests.status" class="empty muted">
              No table is open. Open one, and everybody on the roster will see it.
            </p>
            <p v-else class="empty muted">Nobody can join you until the roster is listening.</p>
          </div>
          <div class="row">
            <button
              class="btn"
              :class="{ primary: online }"
              @click="lan.request({ do: 'quick', game, species })"
            >
              Quick play
            </button>
            <button class="btn" @click="lan.request({ do: 'open', game })">Open a table</button>
          </div>
        </section>
      </div>
    </div>
  </TownPage>
</template>

<style scoped>
.lobby {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: clamp(0.6rem, 2.4vh, 1.5rem);
  max-width: 64rem;
  margin: auto;
}

.games {
  --choice-width: 14rem;
}

.games :deep(.text) {
  font-size: 1.125rem;
}

.ways {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
}

section {
  --choice-width: 2.5rem;
  flex: 2 1 13rem;
  min-width: 0;
  padding: var(--gap);
  border: 1px solid var(--line);
  background: var(--panel);
}

h2 {
  font-size: 1.25rem;
}

.people {
  display: flex;
  flex: 3 1 19rem;
  flex-direction: column;
  gap: 0.75rem;
}

.people .row .btn {
  flex: 1;
}

.tables {
  display: grid;
  flex: 1 1 7rem;
  grid-template-columns: minmax(0, 1fr);
  min-height: 0;
  overflow-y: auto;
  font-size: 0.8125rem;
  contain: size;
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.5rem;
  padding: 0.35rem 0.25rem 0.35rem 0;
  border-top: 1px solid var(--line);
}

.opener {
  font: 400 1rem/1.3 var(--font-label);
  letter-spacing: 0.03em;
}

.empty {
  align-content: center;
  padding: 0.5rem 1.5rem;
  border: 1px dashed var(--line);
  text-align: center;
  text-wrap: balance;
}

/* The tables come first, and take the room that is left. */
.phone .lobby {
  grid-template: 'people' minmax(0, 1fr) 'games' auto 'side' auto 'bots' auto / minmax(0, 1fr);
  gap: var(--gap);
  height: 100%;
}

.phone .ways {
  display: contents;
}

.phone .games {
  --choice-width: 8rem;
  grid-area: games;
}

.phone .games :deep(.text) {
  font-size: 0.9375rem;
}

.phone .games :deep(small) {
  font: 400 0.75rem/1.2 var(--font-label);
}

.phone .side-choice {
  grid-area: side;
}

.phone section {
  --choice-width: 44px;
  grid-area: bots;
  gap: 0.25rem 0.4rem;
}

.phone section.stack {
  grid-template-columns: 3fr 4fr;
  padding-inline: 0.2rem;
}

.phone .stack :deep(.choices) {
  gap: 1px;
}

.phone .stack > .btn {
  grid-column: 1 / -1;
  border-color: var(--edge);
  background: none;
  color: var(--text);
}

.phone .stack h2 {
  display: none;
}

.phone h2 {
  font-size: 1rem;
}

.phone .people {
  grid-area: people;
}

.phone .tables {
  flex-basis: 0;
}

.phone li .btn {
  width: 5.5rem;
  border-color: var(--lamp);
  background: var(--lamp);
  color: var(--night);
  font-size: 0.875rem;
  font-weight: 500;
}

.phone .empty {
  padding: 0 0.5rem;
}

@media (orientation: landscape) {
  .phone .lobby {
    grid-template:
      'games people' auto 'side people' auto 'bots people' minmax(0, 1fr) / minmax(0, 1fr)
      minmax(0, 1fr);
  }

  .phone .games :deep(small) {
    display: none;
  }
}
</style>
