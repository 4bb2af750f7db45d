<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import { onCommand } from './commands'
import { face } from './face'
import BackButton from './BackButton.vue'
import MenuButton from './MenuButton.vue'
import { useNavigation } from './navigation'

defineProps<{ title: string }>()

const narrow = useMediaQuery('(width < 36rem)')
/** Beside Back and the menu there is no room for the actions. */
const crowded = computed(() => narrow.value && face.phone && !face.guest)
// A guest has no button for it.
if (face.guest) onCommand('back', useNavigation().back)
</script>

<template>
  <div class="screen-page">
    <header class="row">
      <MenuButton />
      <BackButton v-if="!face.guest" class="back" />
      <h1 class="title">{{ title }}</h1>
      <slot v-if="!crowded" name="actions" />
    </header>
    <div class="body" tabindex="0" role="group" :aria-label="title">
      <div v-if="crowded && $slots.actions" class="row actions"><slot name="actions" /></div>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.screen-page {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  border-left: 1px solid var(--line);
}

header {
  margin: 0 calc(1.5 * var(--gap));
  padding: var(--gap) 0;
  border-bottom: 3px double var(--line);
}

h1 {
  margin-right: auto;
  font-size: 1.75rem;
}

.body {
  position: relative;
  padding: calc(1.5 * var(--gap));
  overflow-y: auto;
  outline-offset: -2px;
}

.phone .screen-page {
  border: 0;
}

.phone header {
  flex-wrap: nowrap;
  gap: 0 0.25rem;
  margin: 0 var(--gap);
  padding: 0;
}

.phone .back {
  order: 1;
}

.phone h1 {
  min-width: 0;
  font-size: 1.2rem;
  line-height: 1;
}

.phone .body {
  padding: var(--gap);
}

.actions {
  margin-bottom: var(--gap);
}

.actions > :deep(.btn) {
  flex: auto;
  padding-inline: 0.4em;
  letter-spacing: 0.05em;
}

.phone header:has(.back) > :deep(.btn) {
  border-color: transparent;
}
</style>
