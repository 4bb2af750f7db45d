<script setup lang="ts">
import type { WumpiView } from '@shared/games/wumpi/view'
import { clockText } from '@shared/base/text'
import { computed } from 'vue'
import { useTimeLeft } from '../../match/clock'
import { useLan, useMatch } from '../../match/store'
import IconButton from '../../ui/IconButton.vue'
import MapSwitches from '../../play/MapSwitches.vue'
import NoirIcon from '../../ui/NoirIcon.vue'

defineEmits<{ leave: [] }>()

const DAWN_NEAR_MS = 30_000

const lan = useLan()
const match = useMatch<WumpiView>()
const toDawn = useTimeLeft(() => match.value.dawnMs, 250)
const living = computed(() => match.value.players.filter((player) => player.inMatch && player.alive).length)
</script>

<template>
  <span v-if="match.autopilot && lan.atStake" class="tag">Autopilot</span>
  <div class="tools">
    <p
      v-if="match.phase === 'playing'"
      class="clock"
      role="timer"
      :class="{ trouble: toDawn < DAWN_NEAR_MS }"
    >
      <span class="label">{{ living }} alive</span>
      <NoirIcon name="dawn" />
      <template v-if="toDawn > 0">
        <span class="label">Dawn in</span> <b>{{ clockText(toDawn) }}</b>
      </template>
      <b v-else>Dawn</b>
    </p>
    <MapSwitches />
    <IconButton icon="door" label="Leave the table" @click="$emit('leave')" />
  </div>
</template>

<style scoped>
.tools,
.clock {
  display: flex;
  flex: none;
  align-items: center;
}

.tools {
  margin-left: auto;
}

.clock {
  gap: 0.35rem;
  margin-right: 0.4rem;
  white-space: nowrap;
}

.clock .label {
  letter-spacing: 0.08em;
}

.clock svg {
  margin-left: 0.4rem;
}

b {
  min-width: 2.2rem;
  font: 500 1.25rem/1 var(--font-label);
}

.phone .clock .label + svg + .label {
  display: none;
}
</style>
