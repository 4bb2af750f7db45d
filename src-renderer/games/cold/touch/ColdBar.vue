<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import { kindShownIn, type MarkChange } from '@shared/games/cold/marks'
import { routeTo } from '@shared/games/cold/routes'
import { capitalised } from '@shared/base/text'
import { computed } from 'vue'
import MarkButton from '../../../play/MarkButton.vue'
import RoomBar from '../../../play/RoomBar.vue'
import { runCommand } from '../../../shell/commands'
import NoirIcon from '../../../ui/NoirIcon.vue'
import { groupsAt, isSafe, type Board } from '../board'
import ClueIcon from '../ClueIcon.vue'
import type { Highlights } from '../highlights'
import { marksOnOffer } from '../pencil'
import { faceText, roomFaceOf } from '../plan/room-face'

const { board, room, highlights } = defineProps<{
  board: Board
  room: Room
  highlights: Highlights
  canWalkOn: boolean
}>()
defineEmits<{ pick: [room: Room, aiming: boolean]; mark: [change: MarkChange] }>()

const visited = computed(() => board.view.visited.includes(room))
const shown = computed(() => kindShownIn(board.view, room))
const offered = computed(() => marksOnOffer(board, room))
const warnings = computed(() => groupsAt(board, room).find(({ shape }) => shape === 'warning'))
const walk = computed(() => {
  if (!routeTo(board.view, room)?.length) return 'barred'
  if (isSafe(board, room)) return visited.value ? 'open' : 'safe'
  // The window would ask first. Here the answer would lie under the finger, so the mark has to be rubbed out.
  const { supposed } = roomFaceOf(board, room)
  return board.left[room]!.includes('empty') && !supposed ? 'open' : 'barred'
})
</script>

<template>
  <RoomBar
    :room
    :walk
    :can-aim="!shown || shown === 'wumpus'"
    @walk="$emit('pick', room, false)"
    @aim="$emit('pick', room, true)"
  >
    <p v-if="visited || shown" class="words">
      <b>{{ room }}</b><span>{{ capitalised(faceText(roomFaceOf(board, room))) }}</span>
    </p>
    <div v-if="visited" class="tools">
      <MarkButton
        v-if="warnings"
        text="Pin"
        :aria-label="`Pin the warnings in ${room}`"
        :on="highlights.isPinned(warnings.id)"
        @click="highlights.togglePin(warnings.id)"
      >
        <ClueIcon icon="pin" />
      </MarkButton>
      <MarkButton
        v-for="{ icon, text, on, change } in offered.flat()"
        :key="text"
        :text
        :on
        @click="$emit('mark', change)"
      >
        <ClueIcon :icon />
      </MarkButton>
      <MarkButton v-if="!board.firm" text="Suppose" :on="false" @click="runCommand('suppose')">
        <NoirIcon name="pencil" />
      </MarkButton>
    </div>
    <template v-else>
      <MarkButton
        v-for="{ icon, text, on, crossed, change } in offered.flat()"
        :key="text"
        :class="{ moot: !on && !board.left[room]!.some((kind) => kind === icon) }"
        :text
        :on
        :crossed
        @click="$emit('mark', change)"
      >
        <ClueIcon :icon />
      </MarkButton>
    </template>
    <template v-if="visited" #aim>
      <button
        class="btn"
        :class="{ primary: canWalkOn }"
        :disabled="!canWalkOn"
        @click="runCommand('walk-on')"
      >
        Walk on
      </button>
    </template>
    <template v-if="room === board.view.room" #walk><slot /></template>
  </RoomBar>
</template>

<style scoped>
.words {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  padding-left: 0.25rem;
  overflow: hidden;
  font: 400 0.875rem/1.05 var(--font-label);
}

b {
  color: var(--lamp);
  font: 1.75rem/1 var(--font-title);
  white-space: nowrap;
}

.tools {
  display: grid;
  grid-auto-columns: minmax(44px, 1fr);
  grid-auto-flow: column;
  gap: 1px;
}

.tools .icon {
  width: 1em;
  height: 1em;
}

/* What is ruled out already can still be marked. */
.moot {
  background: var(--panel);
  color: #868c96;
}
</style>
