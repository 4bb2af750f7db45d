<script setup lang="ts">
import { farewell } from '@shared/words/farewell'
import { useTimeoutFn } from '@vueuse/core'
import { ask } from '../bridge/bridge'
import NoirDialog from '../ui/NoirDialog.vue'
import { useCase } from './store'
import { useNavigation } from '../shell/navigation'

const READING_MS = 6000

const navigation = useNavigation()
const words = farewell(useCase().moment)
const leave = () => ask('app:quit')
useTimeoutFn(leave, READING_MS)
</script>

<template>
  <NoirDialog title="Good night" aria-describedby="farewell">
    <div id="farewell" class="stack">
      <p class="words">{{ words }}</p>
      <p class="muted">The window closes in a moment. The case keeps.</p>
    </div>
    <template #actions>
      <button class="btn" @click="navigation.close">Stay</button>
      <button class="btn primary" autofocus @click="leave">Leave now</button>
    </template>
  </NoirDialog>
</template>

<style scoped>
.words {
  font: 1.125rem/1.5 var(--font-story);
}
</style>
