<script setup lang="ts">
import { addDays } from '@shared/base/dates'
import type { Day } from '@shared/solo/archive/calendar'
import { computed, nextTick, useTemplateRef } from 'vue'
import IconButton from '../../ui/IconButton.vue'
import NoirIcon from '../../ui/NoirIcon.vue'
import { dateText, signOf, standingOf } from './wording'

const { today } = defineProps<{ today: string; days: Record<string, Day> }>()
const chosen = defineModel<string>({ required: true })

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }

const grid = useTemplateRef('grid')
const month = computed(() => chosen.value.slice(0, 7))
const first = computed(() => `${month.value}-01`)
/** Always six weeks from a Monday, so that the dialog keeps its size. */
const dates = computed(() => {
  const sinceMonday = (new Date(first.value).getUTCDay() + 6) % 7
  return Array.from({ length: 42 }, (_, cell) => addDays(first.value, cell - sinceMonday))
})

const choose = (date: string) => (chosen.value = date > today ? today : date)

async function step(event: KeyboardEvent) {
  const days = STEPS[event.key]
  if (!days) return
  event.preventDefault()
  choose(addDays(chosen.value, days))
  await nextTick()
  grid.value!.querySelector<HTMLElement>('[aria-pressed="true"]')!.focus()
}
</script>

<template>
  <div class="month">
    <div class="row">
      <IconButton icon="back" label="The month before" data-repeatable @click="choose(addDays(first, -1))" />
      <h3 aria-live="polite">{{ dateText(first, { month: 'long', year: 'numeric' }) }}</h3>
      <IconButton
        icon="onward"
        label="The month after"
        :aria-disabled="today.startsWith(month)"
        data-repeatable
        @click="choose(`${addDays(first, 31).slice(0, 7)}-01`)"
      />
    </div>
    <div ref="grid" class="days" role="group" aria-label="Days" @keydown="step">
      <span v-for="date in dates.slice(0, 7)" :key="`of ${date}`" class="label" aria-hidden="true">
        {{ dateText(date, { weekday: 'short' }) }}
      </span>
      <template v-for="date in dates" :key="date">
        <span v-if="!date.startsWith(month)" class="blank" />
        <button
          v-else
          :class="[signOf(days[date]), { late: days[date]?.late }]"
          :aria-label="`${dateText(date)}: ${standingOf(days[date])}`"
          :aria-pressed="date === chosen"
          :aria-current="date === today ? 'date' : undefined"
          :tabindex="date === chosen ? 0 : -1"
          :autofocus="date === chosen"
          :disabled="date > today"
          @click="choose(date)"
        >
          {{ Number(date.slice(8)) }}
          <NoirIcon v-if="days[date]" :name="signOf(days[date])!" />
        </button>
      </template>
    </div>
  </div>
</template>

<style scoped>
h3 {
  flex: 1;
  font: 400 1rem var(--font-label);
  letter-spacing: 0.14em;
  text-align: center;
  text-transform: uppercase;
}

.days {
  display: grid;
  grid-template: auto repeat(6, clamp(2.4rem, 7.2vh, 3.2rem)) / repeat(7, minmax(0, 1fr));
  gap: 3px;
  margin-top: 0.3rem;
}

.label {
  letter-spacing: 0.06em;
  text-align: center;
}

.days button {
  position: relative;
  display: grid;
  place-content: start;
  padding: 0.1rem 0.3rem;
  border: 1px solid var(--line);
  font: 400 0.875rem/1.2 var(--font-label);
}

.days button:disabled {
  opacity: 0.35;
}

.days .icon {
  position: absolute;
  right: 0.15rem;
  bottom: 0.15rem;
  font-size: 1rem;
  stroke-width: 2.4;
}

.days .tick:not(.late) {
  background: var(--lamp);
  color: var(--night);
}

.days .close .icon {
  color: var(--danger-text);
}

.days .late {
  border-style: dashed;
  border-color: var(--edge);
}

.days [aria-current] {
  text-decoration: underline;
}

.days [aria-pressed='true'] {
  outline: 2px solid var(--text);
  outline-offset: 0;
}

.days [aria-pressed='true']:focus-visible {
  outline-width: 3px;
}

.phone .days {
  grid-template-rows: auto;
  grid-auto-rows: 44px;
  gap: 2px;
  margin-top: 0;
}

.phone button ~ .blank {
  display: none;
}
</style>
