<script setup lang="ts">
import { counted } from '@shared/base/text'
import { namesOf, ruledOut } from '@shared/games/inside-man/story/cast'
import type { InsideManAction, Secrets } from '@shared/games/inside-man/view'
import { computed } from 'vue'
import { useSettling } from '../../../ui/gesture-guard'
import SeatFace from '../board/SeatFace.vue'
import TallyMarks from '../board/TallyMarks.vue'
import type { Show } from '../show'

const { show, me, ids } = defineProps<{ show: Show; me: Secrets; ids: readonly string[]; closed: boolean }>()
defineEmits<{ choose: [action: InsideManAction] }>()

const NIGHTS = ['Night 1', 'Night 2', 'Night 3']
const ASKED = {
  tips: ['Pick a tip to tell', 'Your tip is in'],
  vote: ['Which room do we raid?', 'Tap another to change your vote'],
  accuse: ['Name the bought, in secret', 'Your name is in'],
}

const lit = computed(() => show.rooms.map(({ room }) => room))
const asked = computed(() => ASKED[show.step as keyof typeof ASKED][me.chose === null ? 0 : 1])
const others = computed(() => show.seats.filter(({ seat }) => seat !== me.seat))
const settling = useSettling(() => show.step)
</script>

<template>
  <fieldset class="player-hand" :class="[show.step, { settling }]" :disabled="closed">
    <legend class="label">{{ asked }}</legend>
    <div v-if="show.step === 'tips'" class="choices">
      <button
        v-for="({ text, rooms }, choice) in me.choices"
        :key="choice"
        :aria-pressed="me.chose === choice"
        @click="$emit('choose', { do: 'tell', choice })"
      >
        <b class="number"><span class="sr-only">Tip </span>{{ choice + 1 }}</b>
        <span class="words"
          ><span class="said">{{ text }}</span> <span class="fact">{{ ruledOut(lit, rooms) }}</span></span
        >
      </button>
    </div>
    <div v-else-if="show.step === 'vote'" class="choices">
      <button
        v-for="{ room, against, voters, close } in show.rooms"
        :key="room"
        :class="{ far: !close }"
        :aria-pressed="me.chose === room"
        @click="$emit('choose', { do: 'vote', room })"
      >
        <b class="number"><span class="sr-only">Raid </span>{{ room }}</b>
        <span class="words">
          <span v-if="against.length > 0" class="against"
            ><span class="crosses" aria-hidden="true">{{ '✕'.repeat(against.length) }}</span>
            <span class="sr-only">Ruled out by </span>{{ namesOf(show.cast, against) }}</span
          >
          <span v-else-if="!show.beat.tips" class="against">Nobody rules it out</span>
        </span>
        <span v-if="voters.length > 0" class="votes">{{ counted(voters.length, 'vote') }}</span>
      </button>
    </div>
    <div v-else class="choices" :class="{ paired: others.length > 4 }">
      <button
        v-for="{ seat, name, record } in others"
        :key="seat"
        :aria-pressed="me.chose === seat"
        @click="$emit('choose', { do: 'accuse', id: ids[seat]! })"
      >
        <SeatFace :seat :lit="me.chose === seat" />
        <span class="words suspect">
          <bdi class="ellipsis" dir="ltr">{{ name }}</bdi>
          <TallyMarks :marks="record" :names="NIGHTS" :words="['good tip', 'wrong tip']" />
        </span>
      </button>
    </div>
  </fieldset>
</template>

<style scoped>
.player-hand {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  padding: 0;
  border: 0;
}

legend {
  width: 100%;
  padding: 0 0 0.3rem;
  color: var(--text);
  font-size: 0.9375rem;
  letter-spacing: 0.1em;
  text-align: center;
}

.choices {
  display: grid;
  flex: 1;
  grid-auto-rows: minmax(min-content, 1fr);
  grid-template-columns: minmax(0, 1fr);
  gap: 0.35rem;
  min-height: 0;
  overflow-y: auto;
}

.paired {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

button {
  --face: 3.25rem;
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.6rem;
  padding: 0.2rem 0.5rem;
  border: 1px solid var(--edge);
  outline-offset: -3px;
  background: var(--panel);
  text-align: left;
}

button:enabled:hover:not(.phone *) {
  border-color: var(--lamp);
}

button[aria-pressed='true'] {
  border-color: var(--lamp);
  background: #33270f;
  box-shadow: inset 0 0 0 3px var(--lamp);
}

:disabled button[aria-pressed='false'] {
  opacity: 0.5;
}

.number {
  flex: none;
  min-width: 1.2em;
  color: var(--lamp);
  font: 500 2rem/1 var(--font-label);
  text-align: center;
}

.tips .number {
  min-width: 0.8em;
  font-size: 1.5rem;
}

.far .number {
  color: var(--muted);
}

.words {
  display: grid;
  flex: 1;
  gap: 0.25rem;
  min-width: 0;
}

.said {
  font: 1rem/1.2 var(--font-story);
}

.fact,
.against {
  font: 400 1rem/1.15 var(--font-label);
  overflow-wrap: anywhere;
}

.fact {
  color: var(--muted);
}

.far .against {
  color: var(--muted);
  font-size: 0.8125rem;
}

.crosses {
  margin-right: 0.35em;
  color: var(--danger-text);
  font-weight: 700;
}

.votes {
  flex: none;
  padding: 0.1rem 0.35rem;
  background: var(--paper);
  color: var(--night);
  font: 500 0.9375rem/1.2 var(--font-label);
  text-transform: uppercase;
}

.suspect {
  font: 400 1.375rem/1.2 var(--font-label);
}

.paired button {
  --face: 2.75rem;
}

.paired .suspect {
  font-size: 1.125rem;
}

/* Beside the map and the tips, a number says enough. */
.beside .choices {
  grid-template-columns: repeat(5, minmax(0, 1fr));
}

.beside button {
  justify-content: center;
  min-height: 3.25rem;
}

.beside :is(.words, .votes) {
  position: absolute;
  width: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
}
</style>
