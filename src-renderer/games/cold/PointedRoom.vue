<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import type { Board } from './board'
import { faceText, roomFaceOf } from './plan/room-face'

defineProps<{ board: Board; room: Room | null }>()
</script>

<template>
  <p class="pointed-room ellipsis" aria-hidden="true">
    <span v-if="room"><b>{{ room }}:</b> {{ faceText(roomFaceOf(board, room)) }}</span>
    <span v-else><slot /></span>
  </p>
</template>

<style scoped>
.pointed-room {
  flex: 1 1 0;
  container-type: inline-size;
  color: var(--muted);
  font: 400 0.875rem/1.4 var(--font-label);
  text-align: right;
}

b {
  color: var(--lamp);
  font-weight: 500;
}

/* A scrap of a line is worse than none. */
@container (width < 7.5rem) {
  span {
    display: none;
  }
}
</style>
