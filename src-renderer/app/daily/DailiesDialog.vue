<script setup lang="ts">
import { computed, ref } from 'vue'
import { CASE_PAGES } from '../../games'
import { useArchive } from '../../solo/archive'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import NoirDialog from '../../ui/NoirDialog.vue'
import MonthGrid from './MonthGrid.vue'
import { useDailies } from './store'
import { dateText, standingOf } from './wording'

const props = defineProps<{ kind: string }>()

const KINDS = CASE_PAGES.map(({ kind, name }) => ({ value: kind, text: name }))

const archive = useArchive()
const dailies = useDailies()
const shownKind = ref(props.kind)
const picked = ref<string | null>(null)
const today = computed(() => dailies.calendar?.today ?? '')
const date = computed({ get: () => picked.value ?? today.value, set: (chosen) => (picked.value = chosen) })
const own = computed(() => dailies.calendar?.kinds[shownKind.value])
const day = computed(() => own.value?.days[date.value])

const take = () => dailies.take(shownKind.value, date.value === today.value ? undefined : date.value)

void dailies.refresh()
</script>

<template>
  <NoirDialog title="Calendar" width="48rem">
    <div v-if="own" class="columns">
      <MonthGrid v-model="date" :today :days="own.days" />
      <div class="side">
        <ChoiceGroup v-model="shownKind" legend="One of each, every day" :choices="KINDS" />
        <dl>
          <div
            v-for="(figure, name) in { 'Days running': own.streak, Won: own.won, Played: own.played }"
            :key="name"
          >
            <dt class="label">{{ name }}</dt>
            <dd>{{ figure }}</dd>
          </div>
        </dl>
        <section class="paper" aria-label="The chosen day">
          <div aria-live="polite">
            <h3>{{ date === today ? 'Today' : dateText(date) }}</h3>
            <p v-if="date === today && own.flavour">{{ own.flavour }}.</p>
            <p>{{ standingOf(day) }}.</p>
            <p v-if="date !== today && !day" class="muted">A missed day does not count for the streak.</p>
          </div>
          <div v-if="day?.outcome" class="row">
            <button class="btn primary" @click="archive.share(day.attempt)">Share</button>
            <button class="btn" @click="archive.showDebrief(day.attempt)">Debrief</button>
          </div>
          <button v-else class="btn primary" @click="take">
            {{ day && !day.dropped ? 'Continue' : 'Take the case' }}
          </button>
        </section>
        <p class="muted">The next comes in {{ dailies.untilNext }}.</p>
      </div>
    </div>
  </NoirDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 17rem;
  gap: 1rem 1.5rem;
}

.side {
  display: flex;
  flex-direction: column;
  gap: 0.8rem;
  font-size: 0.875rem;
}

dl {
  display: flex;
  justify-content: space-between;
}

dd {
  color: var(--lamp);
  font: 500 1.7rem/1.2 var(--font-label);
}

section {
  display: grid;
  flex: 1;
  align-content: space-between;
  gap: 0.6rem;
  padding: 0.8rem;
  font: 0.9375rem/1.35 var(--font-story);
}

h3 {
  margin-bottom: 0.5rem;
  padding-bottom: 0.3rem;
  border-bottom: 3px double var(--edge);
  font: 500 0.9375rem var(--font-label);
  letter-spacing: 0.1em;
  text-transform: uppercase;
}

.row .btn {
  flex: 1;
}

@media (width < 42rem) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}

.phone .columns {
  gap: 0.4rem 0.75rem;
}

.phone .side {
  gap: 0.4rem;
}

/* The chosen day comes straight after the month. */
.phone section {
  order: -1;
  padding: 0.5rem 0.6rem;
}

@media (width >= 36rem) {
  .phone .columns {
    grid-template-columns: minmax(20rem, 3fr) minmax(0, 2fr);
  }
}
</style>
