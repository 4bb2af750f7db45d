<script setup lang="ts">
import { absenceText, claimsText, dailyText, statusText } from '@shared/lan/story/facts'
import type { RosterEntry } from '@shared/lan/lan-view'
import { computed } from 'vue'
import { useLan } from './store'
import { useNavigation } from '../shell/navigation'
import RosterRow from './RosterRow.vue'
import TableButton from './TableButton.vue'
import { localDateOf } from '@shared/base/dates'

const lan = useLan()
const navigation = useNavigation()

const contestants = computed(() => (lan.onShow ? lan.match!.players.filter(({ inMatch }) => inMatch) : []))
/** Bots are listed at their tables only: a class of thirty would drown in them. */
const others = computed(() =>
  lan.view.roster.filter(
    ({ id, bot }) =>
      !bot && !contestants.value.some((player) => player.id === id || player.returnedAs === id),
  ),
)

const today = () => localDateOf(Date.now())

const tableOf = (entry: RosterEntry) =>
  lan.view.tables.find(({ id }) => id === entry.table && id !== lan.match?.table)
</script>

<template>
  <section class="roster" aria-label="Roster">
    <header>
      <h2 class="label">{{ contestants.length > 0 ? 'In this match' : 'Roster' }}</h2>
      <slot name="header" />
    </header>
    <button
      v-if="lan.match && navigation.screen.name !== 'lan'"
      class="btn small"
      :class="lan.atStake ? 'danger' : 'primary'"
      @click="navigation.go('lan')"
    >
      {{ lan.running ? 'Back to the match' : 'Back to the table' }}
    </button>
    <slot name="top" />
    <div class="lists" tabindex="0" role="group" aria-label="Players">
      <ul v-if="contestants.length > 0">
        <RosterRow
          v-for="player in contestants"
          :key="player.id"
          :label="player.label"
          :species="player.species"
          :lit="player.id === lan.view.id"
          :dead="!player.alive"
        >
          <p :class="{ trouble: !player.alive }">
            {{ [player.role, player.fate].filter(Boolean).join(', ') }}
          </p>
          <p v-if="absenceText(player)" class="trouble">{{ absenceText(player) }}</p>
          <p v-if="player.claims.length > 0" class="trouble">{{ claimsText(player) }}</p>
        </RosterRow>
      </ul>
      <h3 v-if="contestants.length > 0 && others.length > 0" class="label">Elsewhere</h3>
      <ul v-if="others.length > 0">
        <RosterRow v-for="entry in others" :key="entry.id" :label="entry.label" :species="entry.species">
          <p>{{ statusText(entry) }}</p>
          <p v-if="dailyText(entry, today())">{{ dailyText(entry, today()) }}</p>
          <template v-if="!lan.atStake">
            <TableButton v-if="tableOf(entry)" :table="tableOf(entry)!" />
            <slot v-else-if="entry.case" name="solo" :label="entry.label" :code="entry.case" />
          </template>
        </RosterRow>
      </ul>
      <slot v-if="contestants.length === 0" name="note" />
    </div>
  </section>
  <p class="sr-only" aria-live="polite">{{ lan.gossip }}</p>
</template>

<style scoped>
.roster {
  display: flex;
  flex-direction: column;
  gap: 0.25rem;
  min-height: 0;
}

header {
  display: flex;
  align-items: center;
  gap: 0.25rem;
}

h2 {
  margin-right: auto;
}

h3 {
  margin-top: 0.5rem;
  padding-top: 0.5rem;
  border-top: 1px solid var(--line);
}

.lists {
  min-height: 0;
  overflow-y: auto;
}

li :deep(.btn) {
  margin: 0.25rem 0 0;
  outline-offset: -2px;
}

@media (width < 54rem), (height < 32rem) {
  .roster {
    max-height: 9rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
    column-gap: 0.5rem;
  }
}

.phone .roster {
  max-height: none;
}
</style>
