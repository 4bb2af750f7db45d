<script setup lang="ts">
import { chapterOf, EPILOGUE, LAST_CASE } from '@shared/games/cold/campaign/chapters'
import {
  fileTitleOf,
  isLesson,
  LAST_FILE,
  lessonOf,
  NIGHT_SCHOOL,
} from '@shared/games/cold/campaign/night-school'
import {
  isPlayable,
  openBeside,
  whenItOpens,
  type CampaignProgress,
} from '@shared/games/cold/campaign/progress'
import { computed } from 'vue'
import { face } from '../../../shell/face'
import StampRow from './StampRow.vue'

const { number, progress } = defineProps<{ number: number; progress: CampaignProgress }>()
defineEmits<{ open: [] }>()

const heading = computed(() =>
  isLesson(number)
    ? `${NIGHT_SCHOOL.title} · ${lessonOf(number).subject}`
    : `${chapterOf(number).quarter} · Run by ${chapterOf(number).lieutenant}`,
)
const playable = computed(() => isPlayable(progress, number))
const note = computed(() => {
  if (!playable.value) return whenItOpens(progress, number)
  const allClosed = openBeside(progress, number).length === 0
  if (isLesson(number))
    return number === LAST_FILE && allClosed && progress.stamps[number]
      ? NIGHT_SCHOOL.epilogue
      : NIGHT_SCHOOL.opening
  return number === LAST_CASE && allClosed ? EPILOGUE : chapterOf(number).opening
})
const action = computed(() =>
  number in progress.unfinished ? 'Go on' : progress.stamps[number] ? 'Work it again' : 'Open the file',
)
</script>

<template>
  <section class="file-card paper" aria-label="The chosen file">
    <div class="words" :tabindex="face.phone ? 0 : undefined">
      <p class="label">File {{ number }} · {{ heading }}</p>
      <h2 class="title">{{ playable ? fileTitleOf(number) : 'Sealed' }}</h2>
      <p class="note">{{ note }}</p>
    </div>
    <div v-if="playable" class="stack">
      <StampRow :earned="progress.stamps[number] ?? 0" />
      <button class="btn primary" @click="$emit('open')">{{ action }}</button>
    </div>
  </section>
</template>

<style scoped>
.file-card {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.5rem 1.5rem;
  min-height: 7.5rem;
  padding: 0.6rem 1.1rem;
}

.words {
  flex: 1 1 15rem;
}

h2 {
  margin: 0.1rem 0 0.3rem;
  font-size: 1.5rem;
}

.note {
  min-height: 2.6em;
  font: 0.9375rem/1.3 var(--font-story);
}

/* The same height for every file, so that the plates hold still under a finger. */
.phone .file-card {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  align-items: stretch;
  gap: 0.3rem;
  height: clamp(10.5rem, 28dvh, 14rem);
  padding: 0.5rem 0.6rem;
}

.phone .words {
  overflow-y: auto;
}

.phone .label {
  letter-spacing: 0.06em;
}

.phone h2 {
  font-size: 1.2rem;
}

.phone .note {
  font-size: clamp(0.8125rem, 2.4vmin, 1.125rem);
}

.phone .stack {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4rem;
}

.phone .btn {
  flex: auto;
  padding-inline: 0.4em;
  letter-spacing: 0.05em;
}

@media (orientation: landscape) {
  .phone .file-card {
    height: auto;
  }
}
</style>
