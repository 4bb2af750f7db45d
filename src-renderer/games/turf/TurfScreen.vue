<script setup lang="ts">
import type { TurfView, TurfNews } from '@shared/games/turf/view'
import { canAct } from '@shared/chase/view'
import type { LanNews } from '@shared/lan/lan-view'
import { hasWon } from '@shared/lan/story/facts'
import { capitalised } from '@shared/base/text'
import { TURF_COMMANDS } from '@shared/games/turf/commands'
import type { Room } from '@shared/cave/cave'
import { REMARK_TEXTS, SIDE_TITLES, situationText } from '@shared/games/turf/story/facts'
import { REMARKS } from '@shared/games/turf/terms'
import { refAutoReset } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useColourFlood } from '../../shell/colour'
import { face } from '../../shell/face'
import { useCommands } from '../../shell/commands'
import { keepFocusThrough } from '../../shell/focus'
import PhoneTools from '../../match/PhoneTools.vue'
import { useLan, useMatch } from '../../match/store'
import { useMatchClock } from '../../match/clock'
import CountDown from '../../match/CountDown.vue'
import PhoneNote from '../../chase/PhoneNote.vue'
import TableButtons from '../../match/TableButtons.vue'
import WaitBar from '../../chase/WaitBar.vue'
import AimBanner from '../../play/AimBanner.vue'
import { AIM_PROMPT } from '../../play/line-preview'
import CaseFile from '../../play/CaseFile.vue'
import CommandLine from '../../play/CommandLine.vue'
import PlayLayout from '../../play/PlayLayout.vue'
import StageTitle from '../../play/StageTitle.vue'
import TeachingNote from '../../play/TeachingNote.vue'
import { useSettings } from '../../bridge/settings'
import IconButton from '../../ui/IconButton.vue'
import { turfLesson, useReadable } from './lessons'
import { pictureOfMatch } from './pictures'
import { useTurfControls } from './turf-controls'
import TurfFacts from './TurfFacts.vue'
import ChaseMap from '../../chase/map/ChaseMap.vue'
import TurfScore from './TurfScore.vue'
import TurfSquads from './TurfSquads.vue'
import { useChaseSounds } from '../../chase/sounds'

const TRACER_MS = 700

const lan = useLan()
const settings = useSettings()
const refusals = useTemplateRef<{ say(reason: string): void }>('refusals')
const match = useMatch<TurfView>()

const side = match.value.players.find(({ id, inMatch }) => id === lan.view.id && inMatch)?.species
const controls = useTurfControls(
  side === 'wumpus',
  (reason) => refusals.value?.say(reason),
  () => ({ picture: known.value, clock: clock.value }),
)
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

const taught = side === 'human' ? 'taughtPolice' : 'taughtMob'
const lesson = useReadable(() =>
  side && !settings.values[taught] && !match.value.result ? turfLesson(match.value, side, known.value) : null,
)
const stopLessons = () => settings.change({ [taught]: true })
const prompt = computed(() => {
  if (match.value.phase === 'over') return 'rematch, leave, help'
  if (!canAct(match.value)) return 'look, leave, help'
  const { exits } = match.value.me!
  return `m ${exits[0]}, ${side === 'human' ? `s ${exits[1]}` : 'collect'}, help`
})

// On a phone, everybody's figures take the map's place at the end.
const sideOpen = ref(false)
watch(
  () => match.value.result !== null,
  (over) => (sideOpen.value = over),
  { immediate: true },
)

useColourFlood(() => hasWon(lan.view))

// The lessons stay until a match has been won with them.
watch(
  () => hasWon(lan.view),
  (won) => won && !settings.values[taught] && stopLessons(),
)
watch(
  () => canAct(match.value),
  () => refusals.value?.say(''),
)
useCommands(TURF_COMMANDS)
keepFocusThrough([() => match.value.phase, () => canAct(match.value), () => match.value.me?.room])
</script>

<template>
  <PlayLayout
    v-model:side-open="sideOpen"
    class="turf-screen"
    :title="side ? capitalised(SIDE_TITLES[side]) : 'Watching'"
    :armed="aim.drawn"
    :phase="match.phase"
  >
    <template #header>
      <TurfScore :score="match.turf!.score" :left="match.result ? 0 : match.turf!.endsAt - clock" />
      <IconButton icon="door" label="Leave the table" @click="controls.leave" />
    </template>
    <template #caption>
      <StageTitle v-if="match.result" :won="hasWon(lan.view)"
        ><span class="ellipsis">{{ match.resultText?.slice(0, -1) }}</span></StageTitle
      >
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
    <template v-if="!match.result" #note
      ><PhoneNote ref="refusals" :lesson @dismiss="stopLessons"
    /></template>
    <template #facts>
      <WaitBar v-if="lan.atStake && !match.result" :me="match.me" />
      <TurfFacts :controls :picture="known" :clock />
    </template>
    <template #controls>
      <div v-if="lan.atStake" class="remarks" role="group" aria-label="Tell your side">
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
    <template #side>
      <TurfSquads />
      <CaseFile
        class="story"
        :class="{ ended: match.result }"
        :story="match.id!"
        :lines="lan.story"
        :heading="side === 'wumpus' ? 'The Syndicate · Private ledger' : undefined"
      />
      <PhoneTools v-if="face.phone" />
      <template v-else>
        <TeachingNote v-if="lesson" :heading="lesson[0]" @dismiss="stopLessons">
          <p>{{ lesson[1] }}</p>
        </TeachingNote>
        <CommandLine
          ref="refusals"
          :take="moves.takeTyped"
          :preview="moves.preview"
          :placeholder="aim.drawn ? AIM_PROMPT : prompt"
        />
      </template>
    </template>
  </PlayLayout>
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
  .phone .story.ended {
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
