<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { sound } from '../audio/sound'
import { useLan } from '../match/store'
import IconButton from '../ui/IconButton.vue'
import type { Lesson } from './lesson'

defineProps<{ lesson: Lesson | null }>()
defineEmits<{ dismiss: [] }>()

const REFUSAL_MS = 3500

const lan = useLan()
const refusal = refAutoReset('', REFUSAL_MS)

function say(reason: string) {
  refusal.value = reason
  if (reason) sound.play('refusal')
}

defineExpose({ say })
</script>

<!-- A phone has no typed line and no room for the case file, so one strip says what matters most. -->
<template>
  <div class="phone-note" :class="{ lesson }" role="note" :aria-label="lesson ? lesson[0] : 'Latest'">
    <p v-if="refusal" class="trouble" role="alert">{{ refusal }}</p>
    <p v-else-if="lesson"><b>{{ lesson[0] }}.</b> {{ lesson[1] }}</p>
    <p v-else>{{ lan.story.at(-1)?.text }}</p>
    <IconButton v-if="lesson" icon="close" label="Stop the lessons" @click="$emit('dismiss')" />
  </div>
</template>

<style scoped>
.phone-note {
  display: flex;
  align-items: center;
  height: 100%;
  padding: 0 0.5rem;
  border: 1px solid var(--line);
  background: var(--panel);
  font: 400 0.875rem/1.2 var(--font-label);
}

.lesson {
  padding-right: 0;
  border-color: var(--lamp);
  background: #211a0e;
}

p {
  display: -webkit-box;
  flex: 1;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

b {
  color: var(--lamp);
  font-weight: 500;
}

@media (orientation: landscape) {
  p {
    -webkit-line-clamp: 4;
  }
}
</style>
