<script setup lang="ts">
import { seriesText } from '@shared/lan/story/facts'
import { computed } from 'vue'
import { isReady, onlyTheAwayAwaited, waitingText } from './readiness'
import { useLan } from './store'
import { showMatch } from './show-match'
import { isSettled } from '@shared/lan/terms'

defineEmits<{ leave: [] }>()

const lan = useLan()
const match = computed(() => lan.match!)
const ready = computed(() => isReady(lan.view))
/** Then there is nobody to be ready for, and the table offers bots. */
const alone = computed(() => match.value.players.every(({ id, atTable }) => !atTable || id === lan.view.id))
const onlyBots = computed(() => match.value.players.every(({ id, bot }) => bot || id === lan.view.id))
const mayStart = computed(
  () =>
    match.value.opener &&
    onlyTheAwayAwaited(lan.view) &&
    match.value.players.filter(({ ready }) => ready).length > 1,
)
</script>

<!-- What is left to one who is out of a match, or whose match is over. -->
<template>
  <template v-if="match.deserted">
    <p class="beside-buttons muted" role="status">Everyone has left, so the table is closing.</p>
    <button class="btn" @click="$emit('leave')">Leave</button>
  </template>
  <template v-else-if="match.phase === 'over'">
    <p v-if="!isSettled(match.result)" class="beside-buttons provisional">
      Somebody is out of touch, and is waited for a few seconds more.
    </p>
    <p v-else-if="match.firstTo" class="series">{{ seriesText(match) }}</p>
    <button
      class="btn"
      :class="{ primary: !ready }"
      @click="lan.request(alone ? { do: 'seats' } : { do: 'ready', ready: !ready })"
    >
      {{ ready ? 'Wait for me' : match.seated ? 'Rematch' : 'Play the next' }}
    </button>
    <button
      v-if="mayStart"
      class="btn"
      title="Those who are away will watch"
      @click="lan.request({ do: 'start' })"
    >
      Start
    </button>
    <button v-else class="btn" :disabled="!isSettled(match.result)" @click="showMatch(match.id!)">
      Replay
    </button>
    <button class="btn" title="Change sides, pace or bots" @click="lan.request({ do: 'seats' })">
      Seats
    </button>
    <button class="btn" @click="$emit('leave')">Leave</button>
    <p v-if="!onlyBots" class="beside-buttons muted" role="status">{{ waitingText(lan.view) }}</p>
  </template>
  <template v-else>
    <button v-if="onlyBots" class="btn primary" @click="lan.request({ do: 'practice-again' })">
      New match
    </button>
    <button v-else class="btn" @click="lan.request({ do: 'quick', game: match.game })">
      Find another table
    </button>
    <button class="btn" @click="$emit('leave')">Leave</button>
  </template>
</template>

<style scoped>
.provisional {
  flex-basis: 100%;
  min-height: 0;
  color: var(--lamp);
}

.series {
  flex-basis: 100%;
  color: var(--lamp);
  font: 400 1.0625rem/1.25 var(--font-label);
  overflow-wrap: anywhere;
}

.phone .series {
  font-size: 0.875rem;
}

.phone p {
  flex-basis: 100%;
  order: -1;
  min-height: 0;
}
</style>
