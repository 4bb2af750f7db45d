<script setup lang="ts">
import { nameIn } from '@shared/lan/story/facts'
import { MOST_SEATS, type BotLevel } from '@shared/lan/terms'
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { face } from '../../shell/face'
import IconButton from '../../ui/IconButton.vue'
import { isReady, seatedAt, waitingText } from '../../match/readiness'
import { playAlone } from '../../match/play-alone'
import { useLan } from '../../match/store'
import { askOrWarn } from '../../bridge/bridge'
import InvitationCard from '../invite/InvitationCard.vue'
import { useGuests } from '../invite/store'
import SeatCard from './SeatCard.vue'
import TableTerms from './TableTerms.vue'
import TownPage from './TownPage.vue'
import { cardOf, useScreens } from './screens'

/** Row and column. Seats fill from the middle, facing each other. */
const PLACES = ['1 / 2', '3 / 3', '1 / 3', '3 / 2', '1 / 1', '3 / 4', '1 / 4', '3 / 1']
const placeOf = (seat: number) => ({ '--place': PLACES[seat] })

const lan = useLan()
const readyButton = useTemplateRef('readyButton')

const match = computed(() => lan.match!)
const seated = computed(() => seatedAt(lan.view))
const ready = computed(() => isReady(lan.view))
const readyCount = computed(
  () => seated.value.filter((player) => player.ready || player.id === lan.view.id).length,
)
const table = computed(() => lan.view.tables.find(({ id }) => id === match.value.table))
const level = ref<BotLevel>('easy')
const alone = computed(() => match.value.opener && seated.value.length === 1)
const side = computed(() => cardOf(match.value.game).about.sides?.[lan.view.species])
const guests = useGuests()
const invitation = computed(() => cardOf(match.value.game).about.forARoom && guests.status?.invitation)
const screens = useScreens(() => lan.match?.game)
/** There may be no big screen to teach the room. */
const lesson = computed(() => (face.phone ? screens.value?.Lesson : undefined))

onMounted(() => readyButton.value!.focus({ preventScroll: true }))
</script>

<template>
  <TownPage :title="match.title">
    <template #actions>
      <IconButton
        v-if="face.phone"
        icon="door"
        label="Leave the table"
        @click="lan.request({ do: 'walk-out' })"
      />
      <button v-else class="btn small" @click="lan.request({ do: 'walk-out' })">Leave the table</button>
    </template>
    <div class="table-view" :class="{ inviting: invitation, teaching: lesson }">
      <component :is="lesson" v-if="lesson" class="lesson" />
      <div class="room">
        <div class="felt">
          <div>
            <p class="label ellipsis">
              {{ match.opener || !table ? 'Your table' : `Opened by ${nameIn(table.opener)}` }} ·
              {{ match.termsText }}{{ match.firstTo ? ` · first to ${match.firstTo}` : '' }}
            </p>
            <p class="waiting ellipsis" role="status">{{ waitingText(lan.view) }}</p>
            <p v-if="side && !face.phone" class="muted side">{{ side }}</p>
          </div>
          <div class="row">
            <button
              ref="readyButton"
              class="btn"
              :class="{ primary: !ready && !alone }"
              @click="lan.request({ do: 'ready', ready: !ready })"
            >
              {{ ready ? 'Wait for me' : match.seated ? 'Ready' : 'Sit down, ready' }}
            </button>
            <button v-if="alone" class="btn primary" @click="lan.request({ do: 'start', bots: level })">
              Start with bots
            </button>
            <button
              v-else-if="match.opener && readyCount >= 2 && readyCount < seated.length"
              class="btn"
              title="Those who are not ready will watch"
              @click="lan.request({ do: 'start' })"
            >
              Start now
            </button>
            <button v-else-if="playAlone && ready && !lan.atStake" class="btn" @click="playAlone">
              Play a case
            </button>
          </div>
        </div>
        <ul aria-label="Seats">
          <SeatCard v-for="(player, seat) in seated" :key="player.id" :player :style="placeOf(seat)" />
          <li
            v-for="seat in MOST_SEATS - seated.length"
            :key="seat"
            class="free label"
            :style="placeOf(seated.length + seat - 1)"
            aria-hidden="true"
          >
            Free
          </li>
        </ul>
      </div>
      <aside v-if="invitation" class="stack" aria-label="Invitation">
        <InvitationCard :invitation />
        <button class="btn" @click="askOrWarn('guests:big-screen')">Big screen</button>
      </aside>
      <TableTerms v-model:level="level" :full="table?.seated === MOST_SEATS" />
    </div>
  </TownPage>
</template>

<style scoped>
.table-view {
  display: grid;
  grid-template: 1fr auto / minmax(0, 1fr);
  gap: var(--gap);
  max-width: 64rem;
  height: 100%;
  max-height: 48rem;
  margin: auto;
}

.inviting {
  grid-template-columns: minmax(0, 1fr) clamp(10rem, 19vw, 17rem);
  max-width: 80rem;
}

.inviting aside {
  align-content: center;
  justify-items: center;
  font-size: clamp(0.75rem, 1.1vw, 1.0625rem);
}

.inviting .room {
  --mug: clamp(2.75rem, min(13vh, 6.5vw), 7.5rem);
  padding-inline: 0.5rem;
}

.inviting .terms {
  grid-column: 1 / -1;
}

.room {
  --mug: clamp(3.5rem, 13vh, 7.5rem);
  --seat: calc(var(--mug) + 3.5rem);
  position: relative;
  display: grid;
  grid-template: var(--seat) 1fr var(--seat) / repeat(4, minmax(0, 1fr));
  gap: 0.5rem clamp(0.5rem, 1.6vw, 1.5rem);
  padding: 0 clamp(1.25rem, 4vw, 4rem);
  isolation: isolate;
}

/* The table top, under its lamp. */
.room::before {
  content: '';
  position: absolute;
  inset: calc(0.4 * var(--seat)) 0;
  z-index: -1;
  border: 0.9rem solid #2b2216;
  border-radius: 14rem;
  outline: 1px solid #f0b65430;
  outline-offset: -2.2rem;
  background: radial-gradient(closest-side, #57421b, #2a2315 70%, #171511);
  box-shadow:
    0 0 0 2px #6b5530,
    inset 0 0 1.5rem #000,
    0 1rem 3rem #000;
}

ul {
  display: contents;
}

.felt {
  display: flex;
  flex-wrap: wrap;
  grid-area: 2 / 1 / 3 / -1;
  align-items: center;
  justify-content: center;
  gap: 0.5rem 2rem;
  align-self: center;
  padding: 0.6rem 0;
}

.felt > div {
  max-width: 100%;
}

.felt .label {
  color: var(--lamp);
}

.waiting {
  font: clamp(0.9375rem, 1.5vw, 1.25rem) / 1.5 var(--font-story);
}

.side {
  font-size: clamp(0.8125rem, 1.2vw, 1rem);
}

.felt .btn {
  min-width: 7rem;
  min-height: 2.6rem;
}

li {
  grid-area: var(--place);
}

.free {
  display: grid;
  place-content: center;
  place-self: center;
  width: calc(0.7 * var(--mug));
  height: calc(0.7 * var(--mug));
  border: 1px dashed var(--edge);
  border-radius: 50%;
  background: var(--night);
  letter-spacing: 0.06em;
}

@media (width < 36rem) {
  .room {
    grid-template: none / repeat(2, minmax(0, 1fr));
    padding: 1.25rem 1.75rem 1.75rem;
  }

  .felt {
    grid-row: 1;
  }

  li {
    grid-area: auto;
  }

  .free {
    display: none;
  }

  .room::before {
    inset: 0;
    border-radius: 3rem;
    outline: none;
  }
}

/* The seats, then the terms, and the button nearest the thumb. */
.phone .table-view {
  grid-template: 'seats' minmax(0, 1fr) 'terms' auto 'felt' auto / minmax(0, 1fr);
  max-height: none;
}

.phone .room {
  --mug: 2.1rem;
  display: contents;
}

.phone .room::before {
  display: none;
}

.phone ul {
  display: grid;
  grid-area: seats;
  grid-template: repeat(4, minmax(0, 5rem)) / repeat(2, minmax(0, 1fr));
  gap: 0.25rem;
  align-content: center;
  padding: 0.3rem;
  border: 3px solid #6b5530;
  border-radius: 0.6rem;
  background: radial-gradient(closest-side, #57421b, #2a2315 70%, #171511);
}

.phone li {
  grid-area: auto;
}

.phone .free {
  display: grid;
  width: 100%;
  height: 100%;
  border-radius: 0;
  background: #0a0b0d80;
}

.phone .terms {
  grid-area: terms;
}

.phone .felt {
  grid-area: felt;
  gap: 0.3rem;
  padding: 0.3rem;
  background: var(--night);
  text-align: center;
}

.phone .felt > div {
  width: 100%;
}

.phone .felt .btn {
  flex: 1;
}

.phone .waiting {
  font-size: 0.875rem;
  line-height: 1.3;
  white-space: normal;
}

.phone .table-view.teaching {
  grid-template: 'lesson' minmax(0, 1fr) 'seats' auto 'terms' auto 'felt' auto / minmax(0, 1fr);
}

.phone .teaching .lesson {
  grid-area: lesson;
  overflow-y: auto;
  font-size: 0.875rem;
}

.phone .teaching ul {
  grid-template-rows: none;
}

.phone .teaching .free {
  display: none;
}

@media (orientation: landscape) {
  .phone .table-view.teaching {
    grid-template: 'lesson seats' minmax(0, 1fr) 'terms seats' auto 'felt seats' auto / minmax(0, 1fr) minmax(
        0,
        1fr
      );
  }

  .phone .table-view {
    grid-template: 'seats terms' minmax(0, 1fr) 'seats felt' auto / minmax(0, 1fr) minmax(0, 1fr);
  }
}
</style>
