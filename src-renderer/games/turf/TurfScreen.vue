<script setup lang="ts">
import type { TurfView, TurfNews } from '@shared/games/turf/view'
import { canAct, takesPart } from '@shared/chase/view'
import type { LanNews } from '@shared/lan/lan-view'
import { hasWon, ownSeat } from '@shared/lan/story/facts'
import { TURF_COMMANDS } from '@shared/games/turf/commands'
import type { Room } from '@shared/cave/cave'
import { REMARK_TEXTS, SIDE_TITLES, situationText } from '@shared/games/turf/story/facts'
import { REMARKS } from '@shared/games/turf/terms'
import { refAutoReset, whenever } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useCommands } from '../../shell/commands'
import { keepFocusThrough } from '../../shell/focus'
import { useLan, useMatch } from '../../match/store'
import { useMatchClock } from '../../match/clock'
import CountDown from '../../match/CountDown.vue'
import TableButtons from '../../match/TableButtons.vue'
import AimBanner from '../../play/AimBanner.vue'
import IconButton from '../../ui/IconButton.vue'
import { turfLesson, useReadable } from './lessons'
import { pictureOfMatch } from './pictures'
import { useTurfControls } from './turf-controls'
import TurfFacts from './TurfFacts.vue'
import ChaseScreen from '../../chase/ChaseScreen.vue'
import { useLessons } from '../../chase/lesson'
import ChaseMap from '../../chase/map/ChaseMap.vue'
import TurfScore from './TurfScore.vue'
import TurfSquads from './TurfSquads.vue'
import { useChaseSounds } from '../../chase/sounds'

const TRACER_MS = 700

const lan = useLan()
const match = useMatch<TurfView>()

const side = ownSeat(lan.view.id, match.value)?.species
const controls = useTurfControls(side === 'wumpus', () => ({ picture: known.value, clock: clock.value }))
const { moves } = controls
const { aim } = moves

const clock = useMatchClock(() => match.value.turf!.endsAt)

const tracer = refAutoReset<Room[]>([], TRACER_MS)
const known = computed(() => pictureOfMatch(match.value))
lan.onChange(({ news }: { news: readonly LanNews<TurfNews>[] }) => {
  for (const item of news) if (item.type === 'fired') tracer.value = [item.from, ...item.flight]
})
useChaseSounds({ collected: 'din', gunshot: 'miss', pointed: 'pencil', said: 'pencil', 'last-call': 'dawn' })

const picture = computed(() => {
  const { me } = match.value
  const held = me?.held?.do === 'shoot' ? me.held.path : []
  const aimed = me ? [me.room, ...(aim.view?.path ?? held)] : []
  const ways = [
    { kind: 'aim', rooms: aimed },
    { kind: 'shot', rooms: tracer.value },
  ] as const
  return { ...known.value, ways: [...known.value.ways, ...ways] }
})
const crossroads = computed(() =>
  canAct(match.value) ? (aim.view?.path.at(-1) ?? match.value.me!.room) : null,
)

const lessons = useLessons(side === 'human' ? 'police' : 'mob')
const lesson = useReadable(() =>
  side && lessons.wanted() && !match.value.result ? turfLesson(match.value, side, known.value) : null,
)

// On a phone, everybody's figures take the map's place at the end.
const sideOpen = ref(false)
watch(
  () => match.value.result !== null,
  (over) => (sideOpen.value = over),
  { immediate: true },
)

// The lessons stay until a match has been won with them.
whenever(() => hasWon(lan.view), lessons.stop)
useCommands(TURF_COMMANDS)
keepFocusThrough([() => match.value.phase, () => canAct(match.value), () => match.value.me?.room])
</script>

<template>
  <ChaseScreen
    v-model:side-open="sideOpen"
    class="turf-screen"
    :class="{ ended: match.result }"
    :controls
    :titles="SIDE_TITLES"
    boss-word="collect"
    :lesson
    :phase="match.phase"
    @stop-lessons="lessons.stop"
  >
    <template #header>
      <TurfScore :score="match.turf!.score" :left="match.result ? 0 : match.turf!.endsAt - clock" />
      <IconButton icon="door" label="Leave the table" @click="controls.leave" />
    </template>
    <template #scene>
      <ChaseMap
        :picture
        :clock
        :crossroads
        :exit-keys="moves.exitKeys"
        :colour="hasWon(lan.view)"
        :description="`Map. ${situationText({ ...lan.view, match })}`"
        @pick="controls.pick"
        @point="controls.point"
        @directions="moves.orient"
      />
    </template>
    <template #banner>
      <AimBanner :aim />
      <CountDown v-if="match.phase === 'countdown'" />
    </template>
    <template #facts><TurfFacts :controls :picture="known" :clock /></template>
    <template #controls>
      <div v-if="takesPart(match)" class="remarks" role="group" aria-label="Tell your side">
        <button
          v-for="remark in REMARKS"
          :key="remark"
          class="btn small"
          :disabled="match.phase !== 'playing'"
          @click="controls.say(remark)"
        >
          {{ REMARK_TEXTS[remark] }}
        </button>
      </div>
      <TableButtons v-else @leave="controls.leave" />
    </template>
    <template #above-story><TurfSquads /></template>
  </ChaseScreen>
</template>

<style scoped>
@media (width >= 54rem) and (height >= 32rem) {
  .turf-screen.play-layout:not(.phone *) {
    grid-template-columns: minmax(0, 1fr) clamp(14rem, 20vw, 24rem);
  }
}

.remarks {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0.25rem;
}

.remarks .btn {
  flex: 1;
  padding-inline: 0.2rem;
  letter-spacing: 0.03em;
  text-transform: none;
  white-space: nowrap;
}

/* The figures and awards need the whole width. */
@media (orientation: landscape) {
  .phone .ended :deep(.story) {
    display: none;
  }
}

.phone .remarks {
  flex-wrap: nowrap;
}

.phone .remarks .btn {
  letter-spacing: 0;
  white-space: normal;
}
</style>
