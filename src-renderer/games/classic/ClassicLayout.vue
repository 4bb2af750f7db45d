<script setup lang="ts">
import type { StoryLine } from '@shared/words/story-line'
import { computed } from 'vue'
import PlayLayout from '../../play/PlayLayout.vue'
import TouchLayout from '../../play/TouchLayout.vue'
import { face } from '../../shell/face'

const { lines, phase = null } = defineProps<{
  title: string
  lines: readonly StoryLine[]
  armed?: boolean
  phase?: string | null
}>()

/** This turn's story, which a phone shows on the shut sheet. */
const latest = computed(() =>
  lines
    .filter(({ turn, tone }) => turn === lines.at(-1)!.turn && tone !== 'aside')
    .map(({ text, brief = text }) => brief)
    .join(' '),
)
</script>

<!-- The same parts, laid out for a window or for a thumb. -->
<template>
  <TouchLayout v-if="face.phone" class="classic" sheet="File" :title :armed :phase>
    <template #status><slot name="facts" /></template>
    <template #tools><slot name="tools" /><slot name="back" /></template>
    <template #stage>
      <div class="scene">
        <div><slot name="caption" /></div>
        <slot name="scene" />
      </div>
      <div class="banner"><slot name="banner" /></div>
    </template>
    <template #note><slot name="note" /></template>
    <template #peek><span class="latest" aria-live="polite">{{ latest }}</span></template>
    <template #tabs
      ><div class="tags"><slot name="tags" /></div
    ></template>
    <template #sheet><slot name="side" /></template>
    <template #bar
      ><div class="rows"><slot name="controls" /></div
    ></template>
  </TouchLayout>
  <PlayLayout v-else :title :armed :phase>
    <template v-for="(_, name) in $slots" #[name]><slot :name /></template>
    <template #header><slot name="back" /><slot name="tags" /><slot name="tools" /></template>
  </PlayLayout>
</template>

<style scoped>
.tags {
  display: flex;
  align-items: center;
  gap: 0.25rem;
  padding-left: 0.5rem;
}

.scene {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

.banner {
  position: absolute;
  inset: 0 0 auto;
  z-index: 5;
  pointer-events: none;
}

.banner :deep(.aim-banner) {
  width: fit-content;
}

.banner :deep(.aim-banner .path) {
  padding-bottom: 0;
}

.banner :deep(.aim-banner strong) {
  flex: none;
  margin-right: 0.1rem;
}

.latest {
  display: -webkit-box;
  overflow: hidden;
  font: 0.8125rem/1.2 var(--font-story);
  -webkit-box-orient: vertical;
  -webkit-line-clamp: var(--lines, 2);
}

/* There is room for one note, and the last wins. */
.classic :deep(.note > :not(:last-child)) {
  display: none;
}

/* What to do stays in view, however long the reason. */
.classic :deep(.task) {
  position: sticky;
  bottom: 0;
  background: #211a0e;
}

.rows {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  height: 100%;
}

.rows > :deep(*) {
  flex: auto;
}

.rows > :deep(.btn) {
  padding-inline: 0.4em;
  letter-spacing: 0.04em;
}

/* The sheet keeps its name, since it has no tabs. */
.classic.classic :deep(.name) {
  display: block;
}

@media (orientation: portrait) {
  /* The story takes the place of a note. */
  .classic:not(.open, :has(.note > *)) {
    --handle: 5.5rem;
    --lines: 5;
  }

  /* So that the map holds still from one lesson to the next. */
  .classic:not(.open) :deep(.teaching-note) {
    min-height: 5.5rem;
  }
}

/* Beside a note, there would be only a sliver of the file. */
@media (orientation: landscape) and (height < 26rem) {
  .classic:not(.open):has(.note > *) :deep(.sheet) {
    display: none;
  }

  .classic:has(.note > *) :deep(.note) {
    grid-row: sheet / note;
    max-height: none;
  }

  .classic :deep(.note > *) {
    flex: 1 1 0;
  }
}
</style>
