<script setup lang="ts">
import { computed, watch } from 'vue'
import { useSettings } from '../../bridge/settings'
import TeachingNote from '../../play/TeachingNote.vue'
import { face } from '../../shell/face'
import type { Board } from './board'
import { FIRST_STEPS, type FirstStep, type Progress } from './first-steps'
import type { Highlights } from './highlights'

/** While it is `quiet`, it still notes what the player has learnt. */
const { board, highlights, aiming, quiet } = defineProps<{
  board: Board
  highlights: Highlights
  aiming: boolean
  quiet: boolean
}>()

const settings = useSettings()
const untaught = computed(() => FIRST_STEPS.filter(({ id }) => !settings.values.taught.includes(id)))
const progress = computed((): Progress => ({
  board,
  aiming,
  byTouch: face.phone,
  selected: face.phone ? highlights.room : null,
  anyPinned: highlights.anyPinned,
}))
const isKnown = (step: FirstStep) => board.view.outcome === 'won' || step.known(progress.value)
const shown = computed(() =>
  untaught.value
    .flatMap((step) => {
      const words = !isKnown(step) && step.words(progress.value)
      return words ? { step, ...words } : []
    })
    .at(0),
)

const retire = (steps: FirstStep[]) =>
  settings.change({ taught: [...new Set([...settings.values.taught, ...steps.map(({ id }) => id)])] })
watch(
  () => untaught.value.filter(isKnown).length,
  (count) => count > 0 && retire(untaught.value.filter(isKnown)),
)
</script>

<template>
  <TeachingNote
    v-if="shown && !quiet"
    class="first-steps"
    :heading="shown.heading"
    dismiss-label="Got it"
    @dismiss="retire([shown.step])"
  >
    <p>{{ shown.text }} <b class="task">{{ shown.task }}</b></p>
  </TeachingNote>
</template>

<style scoped>
.first-steps:not(.phone *) {
  flex: none;
  font: 400 0.9375rem/1.25 var(--font-label);
}

/* The font is taller than its line, which would bring a scrollbar. */
p:not(.phone *) {
  padding-bottom: 0.2em;
}

.first-steps.first-steps b {
  font-weight: 500;
}
</style>
