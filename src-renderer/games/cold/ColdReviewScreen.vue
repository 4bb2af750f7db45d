<script setup lang="ts">
import { REPLAY_COMMANDS } from '@shared/words/common-commands'
import { TECHNIQUES } from '@shared/games/cold/techniques'
import type { Breakthrough, ColdDebrief } from '@shared/games/cold/advice'
import { isOver } from '@shared/games/cold/engine'
import { GRADE_NAMES } from '@shared/games/cold/terms'
import type { ColdReplaySheet } from '@shared/games/cold/play/sheet'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { useColourFlood } from '../../shell/colour'
import { onCommand, runCommand, useCommands } from '../../shell/commands'
import { withKey } from '../../shell/key-names'
import { useNavigation } from '../../shell/navigation'
import ReplayControls from '../../solo/ReplayControls.vue'
import { useShownCase } from '../../solo/shown-case'
import { useArchive } from '../../solo/archive'
import IconButton from '../../ui/IconButton.vue'
import { boardOf } from './board'
import BreakthroughList, { type Moment } from './BreakthroughList.vue'
import ColdDistinctions from './ColdDistinctions.vue'
import ColdFacts from './ColdFacts.vue'
import ColdLayout from './ColdLayout.vue'
import { useHighlights } from './highlights'
import ColdStage from './plan/ColdStage.vue'
import PointedRoom from './PointedRoom.vue'
import SolidSwitch from './SolidSwitch.vue'
import StatementList from './StatementList.vue'

/** A replay has a turn to start at, and a debrief starts at its first point. An open case has no debrief. */
const { sheet, debrief, startAt } = defineProps<{
  sheet: ColdReplaySheet
  debrief: ColdDebrief | null
  startAt: number | null
}>()

const archive = useArchive()
const navigation = useNavigation()
const stage = useTemplateRef('stage')

function momentOf({
  technique,
  clues,
  steps,
  instead,
  known,
  turn,
  room,
  how,
  milliseconds,
}: Breakthrough): Moment {
  const step = `${sheet.views[turn]?.shot ? 'The shot at' : 'Into'} ${room}`
  return {
    heading: technique && !instead ? `${step}: ${TECHNIQUES[technique].name}` : step,
    turn: turn - 1,
    marks: known,
    proof: instead ?? { type: 'deduction', technique, clues, rooms: [room], steps, marks: [], actions: [] },
    how,
    milliseconds,
  }
}

const moments = computed((): Moment[] => [
  ...(debrief?.breakthroughs ?? []).map(momentOf),
  ...(debrief?.missed
    ? [
        {
          ...debrief.missed,
          heading: 'The proof that was there',
          how: 'missed' as const,
          milliseconds: null,
          marks: sheet.marks,
        },
      ]
    : []),
])
const chosen = shallowRef<Moment | null>(null)
const turn = ref(0)
const showingTruth = ref(false)

watch(chosen, (moment) => moment && (turn.value = moment.turn), { flush: 'sync' })
watch(turn, () => turn.value !== chosen.value?.turn && (chosen.value = null), { flush: 'sync' })
watch(
  [() => sheet, () => startAt],
  () => {
    turn.value = startAt ?? sheet.view.turn
    chosen.value = startAt === null ? (moments.value.at(debrief?.missed ? -1 : 0) ?? null) : null
    showingTruth.value = false
  },
  { immediate: true },
)

const view = computed(() => sheet.views[turn.value]!)
const board = computed(() => {
  // The sheet's marks are those that he ended with, which would give a breakthrough away.
  const marks = chosen.value?.marks ?? sheet.marks
  return boardOf(view.value, marks, true, showingTruth.value || isOver(view.value) ? sheet.truth : null)
})
const highlights = useHighlights(
  () => board.value,
  () => chosen.value?.proof ?? null,
)

useCommands(REPLAY_COMMANDS)
useColourFlood(() => view.value.outcome === 'won')
useShownCase(() => sheet)
onCommand('back', navigation.back)
</script>

<template>
  <ColdLayout :title="`${startAt === null ? 'Debrief' : 'Replay'} · ${sheet.title}`">
    <template #header>
      <IconButton class="back" icon="back" :label="withKey('Back', 'back')" @click="navigation.back" />
      <span class="tag">{{ sheet.received ? 'Somebody else’s case' : GRADE_NAMES[view.grade] }}</span>
      <PointedRoom :board :room="highlights.room" />
      <label v-if="sheet.truth" class="tick"
        ><input v-model="showingTruth" type="checkbox" />Show the truth</label
      >
      <SolidSwitch :pressed="stage?.folding.asSolid" />
    </template>
    <template #stage><ColdStage :key="sheet.attempt" ref="stage" :board :highlights /></template>
    <template #desk>
      <ColdFacts class="facts" :board />
      <ReplayControls :key="sheet.attempt" v-model="turn" class="turns" :last="sheet.view.turn" />
    </template>
    <template #side>
      <ColdDistinctions v-if="sheet.over" class="still" :sheet />
      <BreakthroughList v-if="debrief" v-model="chosen" :moments :views="sheet.views" />
      <StatementList class="statements" :board :highlights />
      <div class="actions">
        <button v-if="!sheet.over" class="btn small primary" @click="archive.resume(sheet.attempt)">
          {{ sheet.received ? 'Take it over' : 'Resume' }}
        </button>
        <button
          v-else
          class="btn small"
          :class="{ primary: debrief?.missed }"
          title="Play on from here, as an assisted case"
          @click="archive.retry(sheet.attempt, view.outcome ? turn - 1 : turn)"
        >
          {{ chosen?.how === 'missed' || view.outcome ? 'That turn again' : 'Retry from here' }}
        </button>
        <button
          class="btn small"
          :class="{ primary: sheet.view.outcome === 'won' }"
          @click="runCommand('quick-case')"
        >
          Next case
        </button>
        <button
          v-if="sheet.shareText && !sheet.received"
          class="btn small"
          @click="archive.share(sheet.attempt)"
        >
          Share
        </button>
        <button class="btn small" @click="archive.exportCase(sheet.attempt)">Export</button>
      </div>
    </template>
  </ColdLayout>
</template>

<style scoped>
.back {
  order: -1;
}

.tick {
  flex: none;
  gap: 0.4rem;
  font: 400 0.875rem/1.4 var(--font-label);
}

.facts.facts.facts {
  flex: 0 1 13rem;
}

.turns {
  flex: 1 1 16rem;
  margin: 0.3rem 0 0;
}

.statements.statements {
  flex-grow: 1;
  min-height: 6rem;
}

.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
}

.actions .btn {
  flex: auto;
  padding-inline: 0.3em;
  letter-spacing: 0.05em;
}
</style>
