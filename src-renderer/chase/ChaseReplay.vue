<script setup lang="ts">
import { REPLAY_COMMANDS } from '@shared/words/common-commands'
import { clockText } from '@shared/base/text'
import type { MatchRecord } from '@shared/lan/match-record'
import { computed, ref, watch } from 'vue'
import { onCommand, useCommands } from '../shell/commands'
import PlayLayout from '../play/PlayLayout.vue'
import PlayerBadge from './map/PlayerBadge.vue'
import ChaseMap from './map/ChaseMap.vue'
import IconButton from '../ui/IconButton.vue'
import { usePlayback } from '../match/playback'
import type { RecordedDeath, Tally } from '@shared/chase/records/timeline'
import { seatName } from '@shared/lan/story/record'
import type { Picture } from './map/picture'
import ReplayButtons from '../match/ReplayButtons.vue'

const { record, pictureAt } = defineProps<{
  record: MatchRecord
  filed: boolean
  title: string
  headline: string
  deaths: readonly RecordedDeath[]
  tallies: readonly Tally[]
  /** The whole truth at one moment or, given a `viewer`, what that seat knew. */
  pictureAt: (clock: number, viewer: number | null) => Picture
}>()

const SPEEDS = [1, 2, 4]
/** A death is played from this long before it. */
const LEAD_IN_MS = 5000
const STEP_MS = 2000

const playback = usePlayback(() => record.length)
const clock = computed(() => playback.clock)
const { goTo } = playback
const sideOpen = ref(false)
const viewer = ref<number | null>(null)
const picture = computed(() => pictureAt(clock.value, viewer.value))
const description = computed(
  () =>
    `Map. ${picture.value.people.map(({ seat, room }) => `${seatName(record, seat)} in ${room}`).join(', ')}.`,
)

function playDeath(at: number) {
  playback.playFrom(at - LEAD_IN_MS, 1)
  sideOpen.value = false
}

watch(viewer, () => (sideOpen.value = false))
useCommands(REPLAY_COMMANDS)

onCommand('previous-turn', () => goTo(clock.value - STEP_MS))
onCommand('next-turn', () => goTo(clock.value + STEP_MS))
</script>

<template>
  <PlayLayout v-model:side-open="sideOpen" :title="`${title} · replay`">
    <template #header>
      <slot name="score" :clock />
      <ReplayButtons :id="record.id" :filed />
    </template>
    <template #scene><ChaseMap :picture :clock :description /></template>
    <template #controls>
      <IconButton
        :icon="playback.playing ? 'pause' : 'play'"
        :label="playback.playing ? 'Pause' : 'Play'"
        @click="playback.toggle"
      />
      <div class="slider">
        <i
          v-for="({ at }, index) in deaths"
          :key="index"
          :style="{ left: `${(100 * at) / (record.length || 1)}%` }"
        />
        <input
          type="range"
          min="0"
          :max="record.length"
          step="any"
          :value="clock"
          aria-label="Time"
          :aria-valuetext="clockText(clock)"
          @input="goTo(($event.target as HTMLInputElement).valueAsNumber)"
        />
      </div>
      <p class="label">{{ clockText(clock) }}</p>
      <button
        v-for="times in SPEEDS"
        :key="times"
        class="btn small"
        :aria-pressed="playback.speed === times"
        @click="playback.speed = times"
      >
        {{ times }}×
      </button>
    </template>
    <template #side>
      <section class="panel" aria-label="Whose eyes">
        <p class="result">{{ headline }}</p>
        <button class="line" :aria-pressed="viewer === null" @click="viewer = null">Everything</button>
        <button
          v-for="({ species }, seat) in record.seats"
          :key="seat"
          class="line"
          :aria-pressed="viewer === seat"
          @click="viewer = seat"
        >
          <PlayerBadge :seat :side="species" />
          <span class="ellipsis">As <bdi dir="ltr">{{ seatName(record, seat) }}</bdi> knew it</span>
          <small>{{ tallies[seat]!.points }} pts</small>
        </button>
      </section>
      <section class="panel deaths" aria-label="Deaths" tabindex="0">
        <p v-if="deaths.length === 0" class="muted">Nobody died.</p>
        <button
          v-for="(death, index) in deaths"
          :key="index"
          class="line death"
          :class="{ muted: death.at > clock }"
          @click="playDeath(death.at)"
        >
          <b>{{ clockText(death.at) }}</b><span>{{ death.text }}</span>
        </button>
      </section>
    </template>
  </PlayLayout>
</template>

<style scoped>
.slider {
  position: relative;
  flex: 1 1 6rem;
}

.slider input {
  display: block;
  width: 100%;
  margin: 0.5rem 0 0;
}

.slider i {
  position: absolute;
  top: 0;
  width: 2px;
  height: 0.4rem;
  background: var(--danger);
}

.panel {
  --mug: 1.25rem;
  padding: 0.4rem;
  border: 1px solid var(--line);
  background: var(--panel);
}

.result {
  padding: 0 0.3rem 0.3rem;
  color: var(--lamp);
  font: 400 1rem/1.3 var(--font-label);
  overflow-wrap: anywhere;
}

.line {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  width: 100%;
  min-height: 1.6rem;
  padding: 0 0.3rem;
  border: 0;
  border-left: 3px solid transparent;
  background: none;
  font: 400 0.875rem/1.25 var(--font-label);
  text-align: left;
}

.line:hover,
.line[aria-pressed='true'] {
  border-color: var(--lamp);
  background: var(--raised);
}

small {
  flex: none;
  margin-left: auto;
  font-size: 0.75rem;
}

.deaths {
  flex: 1 1 8rem;
  min-height: 0;
  overflow-y: auto;
}

.death {
  align-items: baseline;
  padding-block: 0.2rem;
  overflow-wrap: anywhere;
}

.death b {
  flex: none;
  font-weight: 500;
}

.phone .panel {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
  align-content: start;
  min-height: 0;
  overflow-y: auto;
}

.phone .result,
.phone .death {
  grid-column: 1 / -1;
}

.phone .slider input {
  margin: 0;
}

@media (orientation: landscape) {
  .phone .play-layout {
    grid-template: 'header' auto 'stage' minmax(0, 1fr) 'desk' auto / minmax(0, 1fr) !important;
  }
}
</style>
