<script setup lang="ts">
import { onCommand } from './commands'
import { face } from './face'
import { withKey } from './key-names'
import { useNavigation } from './navigation'
import IconButton from '../ui/IconButton.vue'

defineProps<{ title: string }>()

const navigation = useNavigation()
onCommand('back', navigation.back)
</script>

<template>
  <div class="screen-page">
    <header class="row">
      <IconButton v-if="!face.guest" icon="back" :label="withKey('Back', 'back')" @click="navigation.back" />
      <h1 class="title">{{ title }}</h1>
      <slot name="actions" />
    </header>
    <div class="body" tabindex="0" role="group" :aria-label="title"><slot /></div>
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
  gap: 0;
  margin: 0 var(--gap);
  padding: 0;
}

.phone h1 {
  min-width: 0;
  font-size: 1.2rem;
  line-height: 1;
}

.phone .body {
  padding: var(--gap);
}
</style>
