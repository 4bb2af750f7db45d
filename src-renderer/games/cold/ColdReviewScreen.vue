<script setup lang="ts">
import { REPLAY_COMMANDS } from '@shared/words/common-commands'
import { TECHNIQUES } from '@shared/games/cold/techniques'
import type { Breakthrough, ColdDebrief } from '@shared/games/cold/advice'
import { isOver } from '@shared/games/cold/engine'
import { GRADE_NAMES } from '@shared/games/cold/terms'
import type { ColdReplaySheet } from '@shared/games/cold/play/sheet'
import { createReusableTemplate } from '@vueuse/core'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { useColourFlood } from '../../shell/colour'
import { runCommand, useCommands } from '../../shell/commands'
import BackButton from '../../shell/BackButton.vue'
import { face } from '../../shell/face'
import TouchLayout from '../../play/TouchLayout.vue'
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
const stage = useTemplateRef('stage')
const [DefineActions, Actions] = createReusableTemplate()
const title = computed(() => `${startAt === null ? 'Debrief' : 'Replay'} · ${sheet.title}`)
const sheetOpen = ref(startAt === null)
const atClues = ref(false)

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
</script>

<template>
  <DefineActions>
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
        {{ sheet.campaign && !sheet.received ? 'Next file' : 'Next case' }}
      </button>
      <button v-if="!sheet.received" class="btn small" @click="archive.share(sheet.attempt)">Share</button>
      <button class="btn small" @click="archive.exportCase(sheet.attempt)">Export</button>
    </div>
  </DefineActions>
  <TouchLayout v-if="face.phone" v-model:open="sheetOpen" :title :sheet="debrief ? 'Proofs' : 'Clues'">
    <template #tools>
      <IconButton
        v-if="sheet.truth"
        icon="eye"
        label="Show the truth"
        :aria-pressed="showingTruth"
        @click="showingTruth = !showingTruth"
      />
      <SolidSwitch :pressed="stage?.folding.asSolid" />
      <BackButton />
    </template>
    <template #stage="{ whole }"
      ><ColdStage :key="sheet.attempt" ref="stage" :board :highlights :whole
    /></template>
    <template v-if="debrief" #tabs>
      <button :aria-pressed="!atClues" @click="atClues = false">Proofs</button>
      <button :aria-pressed="atClues" @click="atClues = true">Clues</button>
    </template>
    <template #peek><PointedRoom :board :room="highlights.room">{{ chosen?.heading }}</PointedRoom></template>
    <template #sheet>
      <BreakthroughList v-if="debrief && !atClues" v-model="chosen" :moments :views="sheet.views" />
      <StatementList v-else :board :highlights />
    </template>
    <template #bar>
      <ReplayControls :key="sheet.attempt" v-model="turn" :last="sheet.view.turn" />
      <Actions />
    </template>
  </TouchLayout>
  <ColdLayout v-else :title>
    <template #header>
      <BackButton class="back" />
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
      <Actions />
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

/* Two rows of two, where one row is too narrow. */
@media (width < 72rem) {
  .actions .btn:not(.phone *) {
    flex-basis: 40%;
  }
}

.phone .actions {
  flex-wrap: nowrap;
  gap: 4px;
  margin-top: 4px;
}

.phone .pointed-room {
  text-align: left;
}

.phone .actions .btn {
  padding-inline: 0.15em;
  letter-spacing: 0.02em;
}
</style>
