<script setup lang="ts">
import { face } from '../shell/face'
import IconButton from '../ui/IconButton.vue'
import { useSettling } from '../ui/gesture-guard'

const { phase = null } = defineProps<{
  title: string
  armed?: boolean
  /** Changes whenever the controls are replaced without the player's asking, as at the end of a case. */
  phase?: string | null
}>()

/** On a phone the side lies over the map, and only while it is asked for. */
const sideOpen = defineModel<boolean>('sideOpen')
const settling = useSettling(() => phase)

/** A click on a button must not take the focus, or Enter would press it again instead of firing. */
function keepFocus(event: MouseEvent) {
  if ((event.target as Element).closest('button')) event.preventDefault()
}
</script>

<template>
  <div class="play-layout" :class="{ armed }" @mousedown="keepFocus">
    <header>
      <h1 class="ellipsis">{{ title }}</h1>
      <slot name="header" />
      <IconButton
        v-if="face.phone"
        icon="notebook"
        label="Story and players"
        :aria-pressed="!!sideOpen"
        @click="sideOpen = !sideOpen"
      />
    </header>
    <div class="stage" :class="{ covered: face.phone && sideOpen }">
      <div class="caption"><slot name="caption" /></div>
      <slot name="scene" />
      <div class="banner"><slot name="banner" /></div>
    </div>
    <div v-if="face.phone && $slots.note" class="note"><slot name="note" /></div>
    <div class="desk">
      <slot name="facts" />
      <div class="controls" :class="{ settling }"><slot name="controls" /></div>
    </div>
    <div v-if="!face.phone || sideOpen" class="side"><slot name="side" /></div>
  </div>
</template>

<style scoped>
.play-layout {
  display: grid;
  grid-template:
    'header side' auto
    'stage side' minmax(0, 1fr)
    'desk side' auto / minmax(0, 1fr) clamp(16.5rem, 27vw, 28rem);
  column-gap: var(--gap);
  height: 100%;
  padding: var(--gap) var(--gap) var(--gap) 0;
}

header {
  display: flex;
  grid-area: header;
  align-items: center;
  gap: 0.4rem;
  min-height: 2rem;
  margin-bottom: 0.3rem;
}

h1 {
  font: 400 0.9375rem/1.4 var(--font-label);
  letter-spacing: 0.16em;
  text-transform: uppercase;
}

.stage {
  position: relative;
  display: grid;
  grid-area: stage;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  overflow: hidden;
  border: 1px solid var(--line);
  isolation: isolate;
}

.armed .stage {
  border-color: var(--danger);
  outline: 2px solid var(--danger);
  cursor: crosshair;
}

.banner {
  position: absolute;
  inset: 0 0 auto;
  z-index: 5;
  pointer-events: none;
}

.desk {
  grid-area: desk;
  container-type: inline-size;
}

.controls {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4rem;
  margin-top: 0.5rem;
}

.side {
  display: flex;
  flex-direction: column;
  grid-area: side;
  gap: 0.5rem;
  min-height: 0;
}

/* Zoomed in, the map keeps a size that can be read, and the page scrolls instead. */
@media (width < 54rem), (height < 32rem) {
  .play-layout {
    grid-template-rows: auto minmax(15rem, 1fr) auto;
    grid-template-columns: minmax(0, 1fr) clamp(12.5rem, 27vw, 28rem);
    padding: var(--gap);
  }

  .side {
    min-height: auto;
  }
}

@media (width < 39rem) {
  .play-layout {
    grid-template: 'header' auto 'stage' 17rem 'desk' auto 'side' auto / minmax(0, 1fr);
  }

  .side {
    margin-top: var(--gap);
  }
}

/* All that is pressed in a hurry lies at the bottom, or on the right, under one thumb. */
.phone .play-layout {
  grid-template: 'header' auto 'stage' minmax(0, 1fr) 'note' auto 'desk' auto / minmax(0, 1fr);
  padding: 0 0.25rem 0.25rem;
  overflow: hidden;
}

.phone header {
  gap: 0;
  margin: 0;
}

.phone h1 {
  margin-left: 0.2rem;
  font-size: 0.8125rem;
  letter-spacing: 0.06em;
}

.note {
  grid-area: note;
  height: 3.6rem;
}

.phone .controls {
  gap: 0.25rem;
  min-height: 44px;
  margin-top: 0.25rem;
}

.phone .controls > :deep(.btn:not(.icon-button)) {
  flex: 1 1 auto;
  padding-inline: 0.4em;
  letter-spacing: 0.04em;
}

.covered {
  visibility: hidden;
}

.phone .side {
  grid-area: stage;
  gap: 0.25rem;
  min-height: 0;
  margin: 0;
}

@media (orientation: landscape) {
  .phone .play-layout {
    grid-template:
      'header note' auto
      'stage note' minmax(0, 1fr)
      'stage desk' auto / minmax(0, 1fr) 19rem;
  }

  .phone .side {
    flex-direction: row;
  }

  .phone .side > :deep(*) {
    flex: 1 1 0;
    min-width: 0;
    max-height: none;
  }

  .phone .side > :deep(.phone-tools) {
    flex: none;
    flex-direction: column;
  }

  .note {
    height: auto;
    min-height: 0;
    padding-top: 0.25rem;
  }
}
</style>
