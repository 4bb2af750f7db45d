<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import { MARKS, type Mark } from '@shared/cave/marks'
import { MARK_LABELS } from '@shared/words/facts'
import MarkButton from '../../play/MarkButton.vue'
import RoomBar from '../../play/RoomBar.vue'
import SignIcon from '../../scene/overlay/SignIcon.vue'
import IconButton from '../../ui/IconButton.vue'
import type { TouchControls } from './touch-controls'

defineProps<{ room: Room; marked: Mark | undefined; walkable: boolean; touch: TouchControls }>()
</script>

<template>
  <RoomBar
    :room
    :walk="walkable ? touch.walkTo(room) : 'barred'"
    :can-aim="touch.pathTo(room) !== null"
    @aim="touch.aimAlong(touch.pathTo(room)!)"
  >
    <IconButton class="leave" icon="close" :label="`Leave ${room} be`" @click="touch.tap(room)" />
    <MarkButton
      v-for="mark in MARKS"
      :key="mark"
      :text="MARK_LABELS[mark]"
      :on="mark === marked"
      @click="touch.mark(room, mark === marked ? null : mark)"
    >
      <SignIcon :icon="mark" aria-hidden="true" />
    </MarkButton>
  </RoomBar>
</template>

<style scoped>
.leave.leave {
  grid-row: span 2;
  width: auto;
}

.room-bar :deep(.marks) {
  grid-template-columns: 44px;
}
</style>
