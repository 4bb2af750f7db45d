<script setup lang="ts">
import type { Recorded } from '@shared/games/inside-man/record'
import { castOfRecord } from '@shared/games/inside-man/story/cast'
import { liesOn } from '@shared/games/inside-man/story/verdict'
import { REPLAY_COMMANDS } from '@shared/words/common-commands'
import { computed, ref, watch } from 'vue'
import ReplayButtons from '../../match/ReplayButtons.vue'
import { onCommand, useCommands } from '../../shell/commands'
import { face } from '../../shell/face'
import IconButton from '../../ui/IconButton.vue'
import HostLine from './board/HostLine.vue'
import ObituaryPage from './board/ObituaryPage.vue'
import PartyBoard from './board/PartyBoard.vue'
import SeatList from './board/SeatList.vue'
import ShowHeader from './board/ShowHeader.vue'
import { raidBeats, verdictBeats, type Beat } from './programme'
import { showOf, type Standing } from './show'

const { record } = defineProps<{ record: Recorded; filed: boolean }>()

const pages = computed(() => {
  const { nights, ending, seats } = record
  const company = { cast: castOfRecord(record), bots: seats.map(({ bot }) => bot !== null), absences: [] }
  const { cast } = company
  const page = (standing: Standing, beat: Beat) => showOf(company, standing, beat, ending?.lies ?? [])
  const raids = nights.flatMap((night, index) => {
    const standing = {
      ...night,
      step: 'reveal',
      night: index + 1,
      chosen: [],
      nights: nights.slice(0, index + 1),
      ending: null,
    } as const
    const lied = liesOn(cast, night, index, ending?.lies ?? [])
    const honest = { headline: 'The tips are in.', text: ending ? 'Nobody lied tonight.' : '' }
    const tips = { lasts: 0, ...lied, ...(lied.seats.length === 0 && honest) }
    return [tips, ...raidBeats(cast, night, index).slice(0, 2)].map((beat) => page(standing, beat))
  })
  if (!ending) return raids
  const last = {
    ...nights.at(-1)!,
    step: 'verdict',
    night: nights.length,
    chosen: [],
    nights,
    ending,
  } as const
  const verdict = verdictBeats(cast, nights, ending).filter(
    ({ flashback, act }) => flashback === undefined && act !== 'before',
  )
  return [...raids, ...verdict.map((beat) => page(last, beat))]
})

const place = ref(0)
const show = computed(() => pages.value[place.value])
const turn = (by: number) =>
  void (place.value = Math.max(0, Math.min(pages.value.length - 1, place.value + by)))

watch(
  () => record,
  () => (place.value = 0),
)
useCommands(REPLAY_COMMANDS)
onCommand('previous-turn', () => turn(-1))
onCommand('next-turn', () => turn(1))
</script>

<template>
  <div class="party-replay">
    <ShowHeader v-if="show" :show :seconds-left="null" />
    <p v-else class="muted">It was left unfinished, before the first raid.</p>
    <template v-if="show">
      <PartyBoard v-if="!face.phone" :show />
      <HostLine :show />
      <ObituaryPage v-if="show.beat.act === 'obituaries'" class="beside" :show />
      <SeatList v-else class="beside" :show tabindex="0" />
    </template>
    <div class="row turning">
      <IconButton
        icon="back"
        label="Step back"
        data-repeatable
        :aria-disabled="place === 0"
        @click="turn(-1)"
      />
      <button class="btn primary" data-repeatable :aria-disabled="place >= pages.length - 1" @click="turn(1)">
        Step on
      </button>
      <ReplayButtons :id="record.id" :filed />
    </div>
  </div>
</template>

<style scoped>
.party-replay {
  --notice: 0.9375rem;
  display: grid;
  grid-template:
    'header beside' auto 'board beside' minmax(14rem, 1fr) 'line turning' minmax(7.6em, auto)
    / minmax(0, 1fr) clamp(17rem, 29vw, 30rem);
  gap: 0.4rem var(--gap);
  height: 100%;
  padding: var(--gap) var(--gap) var(--gap) 0;
  font-size: clamp(0.75rem, min(1.1vw, 1.9vh), 1.25rem);
}

.party-board {
  grid-area: board;
}

.host-line {
  grid-area: line;
  font-size: 0.85em;
}

.beside {
  grid-area: beside;
  overflow-y: auto;
}

.turning {
  grid-area: turning;
  align-self: end;
}

.primary {
  flex: 1;
}

.phone .party-replay {
  grid-template: 'header' auto 'line' minmax(8.5rem, auto) 'beside' minmax(0, 1fr) 'turning' auto / minmax(
      0,
      1fr
    );
  padding: 0.3rem 0.5rem 0.5rem;
  font-size: 0.875rem;
}

.phone .host-line {
  font-size: 0.62rem;
}
</style>
