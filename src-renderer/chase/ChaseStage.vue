<script setup lang="ts" generic="Recorded extends MatchRecord">
import { SCREEN_TIMES } from '@shared/guests/table-on-screen'
import type { MatchRecord } from '@shared/lan/match-record'
import { nameOf, seriesText } from '@shared/lan/story/facts'
import { useIntervalFn } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import { ask } from '../bridge/bridge'
import CountDown from '../match/CountDown.vue'
import { usePlayback } from '../match/playback'
import { useMatch } from '../match/store'
import ChaseMap from './map/ChaseMap.vue'
import type { Picture } from './map/picture'

const { live, clock, replayOf } = defineProps<{
  /** Until the end, only what everybody at the table knows. */
  live: Picture
  clock: number
  replayOf: (record: Recorded) => (clock: number, viewer: null) => Picture
}>()
const emit = defineEmits<{ done: [] }>()

const match = useMatch()
const record = shallowRef<Recorded | null>(null)
const playback = usePlayback(() => record.value?.length ?? 0)
const replay = computed(() => record.value && replayOf(record.value))
const names = computed(() => match.value.players.map(({ id }) => nameOf(id, match.value)))

// The end, then the replay. That is asked for again and again, because a provisional result has none yet.
const turns = useIntervalFn(async () => {
  if (!match.value.result || playback.playing) return
  if (record.value) return emit('done')
  const reply = await ask('replay:open', match.value.id!)
  if (!reply.ok) return
  record.value = reply.value as Recorded
  playback.playFrom(0, Math.max(2, reply.value.length / SCREEN_TIMES.replay))
}, SCREEN_TIMES.end)
watch(() => match.value.phase, turns.resume)
</script>

<template>
  <div class="chase-stage">
    <header>
      <h1 class="title ellipsis">{{ match.title }}</h1>
      <slot name="score" :record :clock="record ? playback.clock : clock" />
      <p class="label" :class="{ replay }" role="status">
        {{ replay ? 'Replay' : match.result ? 'The end' : 'Live' }}
      </p>
    </header>
    <div class="stage">
      <ChaseMap
        :picture="replay ? replay(playback.clock, null) : live"
        :clock="replay ? playback.clock : clock"
        :names
        description="Map of the match"
      />
      <p v-if="match.result && !replay" class="verdict title ellipsis">
        {{ match.resultText }}<small v-if="match.firstTo" class="ellipsis">{{ seriesText(match) }}</small>
      </p>
      <div v-if="match.phase === 'countdown'" class="over"><CountDown /></div>
      <slot v-else-if="!match.result" name="news" />
    </div>
    <div class="beside">
      <slot />
      <slot name="invitation" />
    </div>
  </div>
</template>

<style scoped>
.chase-stage {
  display: grid;
  grid-template: 'header beside' auto 'stage beside' minmax(0, 1fr) / minmax(0, 1fr) 18rem;
  gap: 0.4rem 0.8rem;
  height: 100%;
  padding: 0.8rem;
}

header {
  display: grid;
  grid-area: header;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
}

header h1 {
  font-size: 1.6rem;
}

header :slotted(*) {
  font-size: 2rem;
}

header > .label {
  grid-column: 3;
  justify-self: end;
  font-size: 0.9rem;
}

header > .replay {
  padding: 0.1rem 0.7rem;
  background: var(--lamp);
  color: var(--night);
}

.stage {
  position: relative;
  grid-area: stage;
  overflow: hidden;
  border: 1px solid var(--line);
}

.over,
.verdict {
  position: absolute;
  inset: 0 0 auto;
  z-index: 6;
}

.verdict {
  top: 40%;
  padding: 1rem;
  background: #0a0b0de6;
  color: var(--lamp);
  font-size: 3rem;
  text-align: center;
}

.verdict small {
  display: block;
  font: 1.5rem/1.5 var(--font-label);
}

.beside {
  display: flex;
  flex-direction: column;
  grid-area: beside;
  justify-content: space-between;
  gap: 0.6rem;
  min-height: 0;
}

.beside :deep(.invitation) {
  flex: none;
  align-self: center;
  font-size: 0.8rem;
}
</style>
