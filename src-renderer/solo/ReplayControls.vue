<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { onCommand } from '../shell/commands'
import { withKey } from '../shell/key-names'
import IconButton from '../ui/IconButton.vue'

const { last } = defineProps<{ last: number }>()
const turn = defineModel<number>({ required: true })

const MS_A_TURN = 1600

const playback = useIntervalFn(
  () => {
    if (turn.value >= last - 1) playback.pause()
    turn.value = Math.min(last, turn.value + 1)
  },
  MS_A_TURN,
  { immediate: false },
)

function goTo(next: number) {
  playback.pause()
  turn.value = Math.max(0, Math.min(last, next))
}

function togglePlay() {
  if (playback.isActive.value) return playback.pause()
  turn.value = turn.value >= last ? 0 : turn.value + 1
  playback.resume()
}

onCommand('previous-turn', () => goTo(turn.value - 1))
onCommand('next-turn', () => goTo(turn.value + 1))
</script>

<template>
  <div class="replay-controls" role="group" aria-label="Replay">
    <IconButton
      icon="back"
      :label="withKey('Previous turn', 'previous-turn')"
      data-repeatable
      @click="goTo(turn - 1)"
    />
    <IconButton
      :icon="playback.isActive.value ? 'pause' : 'play'"
      :label="playback.isActive.value ? 'Pause' : 'Play'"
      @click="togglePlay"
    />
    <IconButton
      class="forward"
      icon="back"
      :label="withKey('Next turn', 'next-turn')"
      data-repeatable
      @click="goTo(turn + 1)"
    />
    <input
      type="range"
      min="0"
      :max="last"
      :value="turn"
      aria-label="Turn"
      @input="goTo(($event.target as HTMLInputElement).valueAsNumber)"
    />
    <p class="label">Turn <b>{{ turn }}</b> <span>of {{ last }}</span></p>
  </div>
</template>

<style scoped>
.replay-controls {
  display: flex;
  flex: 1 0 100%;
  align-items: center;
  gap: 0.2rem;
}

.replay-controls .btn {
  border-color: var(--edge);
  color: var(--text);
}

.forward {
  scale: -1 1;
}

input {
  flex: 1;
  margin: 0 0.5rem;
}

p {
  min-width: 6.5rem;
  text-align: right;
  white-space: nowrap;
}

b {
  color: var(--accent);
  font-size: 1.125rem;
  font-weight: 500;
}

.phone p {
  flex: 0 0 3.2rem;
  min-width: 0;
  letter-spacing: 0;
  line-height: 1.1;
  white-space: normal;
}

.phone input {
  width: 0;
  margin: 0 0 0 0.25rem;
}

.phone p span {
  display: block;
}
</style>
