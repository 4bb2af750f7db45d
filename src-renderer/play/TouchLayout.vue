<script setup lang="ts">
import { useElementSize, useSwipe } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import MenuButton from '../shell/MenuButton.vue'
import { useBackCloses } from '../shell/navigation'
import { useSettling } from '../ui/gesture-guard'
import NoirIcon from '../ui/NoirIcon.vue'

// A case under one thumb. The bar never moves, and the sheet and the note take their height from the map.

const { phase = null } = defineProps<{
  title: string
  /** What the sheet holds, such as "Clues". */
  sheet: string
  armed?: boolean
  /** Where there is little height, such a note takes the sheet's place. */
  longNote?: boolean
  /** Changes whenever the bar's buttons change their meaning, so that they miss a tap aimed at the old ones. */
  phase?: string | null
}>()

/** On its side a phone always shows some of the sheet, and opening it gives it the whole column. */
const open = defineModel<boolean>('open', { default: false })
const settling = useSettling(() => phase)

/** The size of the map while the sheet is shut and there is no note. */
const { width, height } = useElementSize(useTemplateRef('gauge'))
const whole = computed(() => ({ width: width.value, height: height.value }))

useSwipe(useTemplateRef('handle'), {
  threshold: 20,
  onSwipeEnd: (_, way) => (way === 'up' || way === 'down') && (open.value = way === 'up'),
})
useBackCloses(
  () => open.value,
  () => (open.value = false),
)
</script>

<template>
  <div class="touch-layout" :class="{ armed, open, 'long-note': longNote }">
    <MenuButton class="menu" />
    <header>
      <h1 class="ellipsis" :class="{ spare: $slots.status }">{{ title }}</h1>
      <slot name="status" />
    </header>
    <div class="tools"><slot name="tools" /></div>
    <div ref="gauge" class="gauge" />
    <div class="stage"><slot name="stage" :whole /></div>
    <div class="note"><slot name="note" /></div>
    <section class="sheet paper" :aria-label="sheet">
      <div ref="handle" class="handle">
        <div v-if="$slots.tabs" class="tabs"><slot name="tabs" /></div>
        <button class="pull" :aria-label="sheet" :aria-expanded="open" @click="open = !open">
          <span class="peek"><slot name="peek" /></span>
          <span class="name" :class="{ tabbed: $slots.tabs }">{{ sheet }}</span>
          <NoirIcon name="back" />
        </button>
      </div>
      <div class="pages"><slot name="sheet" /></div>
    </section>
    <!-- A button that took the focus would have to hand it back when it goes, which holds up the move. -->
    <div
      class="bar"
      :class="{ settling }"
      @mousedown="($event.target as Element).closest('button') && $event.preventDefault()"
    >
      <slot name="bar" />
    </div>
  </div>
</template>

<style scoped>
.touch-layout {
  --handle: 48px;
  display: grid;
  grid-template:
    'menu header tools' 44px
    'stage stage stage' minmax(0, 1fr)
    'note note note' auto
    'sheet sheet sheet' auto
    'bar bar bar' auto / auto minmax(0, 1fr) auto;
  height: 100%;
  overflow: clip;
  container-type: size;
}

.menu {
  grid-area: menu;
}

header {
  display: flex;
  grid-area: header;
  align-items: center;
  gap: 0.75rem;
  contain: size layout;
}

h1 {
  flex: 1 1 0;
  font: 400 0.9375rem/1.4 var(--font-label);
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.tools {
  display: flex;
  grid-area: tools;
  align-items: center;
}

.gauge {
  grid-area: stage / stage / sheet / sheet;
  margin-bottom: var(--handle);
}

.stage {
  position: relative;
  grid-area: stage;
  contain: strict;
}

.armed .stage::after {
  content: '';
  position: absolute;
  inset: 0;
  z-index: 5;
  border: 2px solid var(--danger);
  pointer-events: none;
}

.note {
  display: flex;
  flex-direction: column;
  grid-area: note;
  min-height: 0;
  max-height: 36cqh;
}

.sheet {
  display: flex;
  flex-direction: column;
  grid-area: sheet;
  height: var(--handle);
  overflow: clip;
  transition: height 0.18s ease-out;
}

.handle {
  display: flex;
  flex: none;
  height: var(--handle);
  box-shadow: 0 1px var(--line);
  touch-action: none;
}

.tabs {
  display: none;
}

.tabs :slotted(button),
.name {
  font: 400 0.8125rem/1.2 var(--font-label);
  letter-spacing: 0.08em;
  text-transform: uppercase;
  white-space: nowrap;
}

.tabs :slotted(button) {
  padding: 0 0.75rem;
  color: var(--muted);
  outline-offset: -2px;
}

.tabs :slotted([aria-pressed='true']) {
  box-shadow: inset 0 -3px var(--accent);
  color: var(--text);
  font-weight: 600;
}

.pull {
  display: flex;
  flex: 1 1 0;
  align-items: center;
  justify-content: end;
  gap: 0.15rem;
  padding: 0 0.4rem 0 0.5rem;
  outline-offset: -2px;
}

.pull > svg {
  flex: none;
  rotate: 90deg;
}

.open .pull > svg {
  rotate: -90deg;
}

.peek {
  display: flex;
  flex: 1 1 0;
  align-items: center;
  gap: 0.4rem;
  min-width: 0;
  max-height: 100%;
  margin-right: 0.3rem;
  overflow: hidden;
  font: 400 0.875rem/1.1 var(--font-label);
  text-align: left;
}

.name {
  color: var(--accent);
}

.pages {
  display: none;
  flex: 1 1 0;
  flex-direction: column;
  min-height: 0;
  overflow: hidden auto;
  overscroll-behavior: contain;
}

.open :is(.tabs, .pages) {
  display: flex;
}

.open :is(.peek, .tabbed) {
  display: none;
}

.bar {
  grid-area: bar;
  justify-self: center;
  width: min(100%, 34rem);
  height: 100px;
  padding: 4px;
  contain: size layout;
}

@media (orientation: portrait) {
  .open .sheet {
    height: clamp(11rem, 38cqh, 18rem);
  }

  .open .note {
    max-height: 20cqh;
  }
}

@media (orientation: landscape) or (width < 40rem) {
  .spare {
    position: absolute;
    width: 1px;
    clip-path: inset(50%);
  }
}

@media (orientation: landscape) {
  .touch-layout {
    --handle: 44px;
    grid-template:
      'menu stage header' 44px
      'tools stage sheet' minmax(var(--handle), 1fr)
      'tools stage note' minmax(0, auto)
      'tools stage bar' auto / 44px minmax(0, 1fr) clamp(16.5rem, 36vw, 24rem);
  }

  header {
    padding-inline: 4px;
  }

  .tools {
    flex-direction: column;
  }

  .gauge {
    grid-area: stage;
    margin: 0;
  }

  .note {
    max-height: calc(100cqh - 188px);
  }

  .sheet {
    height: auto;
    min-height: 0;
    transition: none;
  }

  .open .sheet {
    grid-row: sheet / bar;
  }

  .open :is(.note, .bar),
  .peek,
  .tabbed {
    display: none;
  }

  .tabs,
  .pages {
    display: flex;
  }

  .pull > svg {
    rotate: -90deg;
  }

  .open .pull > svg {
    rotate: 90deg;
  }
}

@media (orientation: landscape) and (height < 21rem) {
  /* A note leaves room for one whole clue, or for the tabs and none. */
  .touch-layout:not(.open):has(.note > *) :is(.tabs, .pages) {
    display: none;
  }

  .touch-layout:not(.open):has(.note > *) .peek {
    display: flex;
  }

  .touch-layout:not(.open):has(.note > *) .handle {
    height: 100%;
  }
}

@media (orientation: landscape) and (height < 26rem) {
  .long-note:not(.open) .sheet {
    display: none;
  }

  .long-note .note {
    grid-row: sheet / note;
    max-height: none;
  }

  .long-note .note > :deep(*) {
    flex-grow: 1;
  }
}
</style>
