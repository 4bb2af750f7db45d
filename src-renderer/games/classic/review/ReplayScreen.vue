<script setup lang="ts">
import { REPLAY_COMMANDS } from '@shared/words/common-commands'
import { layoutText, OUTCOME_NAMES } from '@shared/games/classic/story/facts'
import type { ReplaySheet } from '@shared/games/classic/sheet'
import { computed, ref, watch } from 'vue'
import ReplayControls from '../../../solo/ReplayControls.vue'
import CaseFile from '../../../play/CaseFile.vue'
import DistrictStage from '../../../play/DistrictStage.vue'
import MapSwitches from '../../../play/MapSwitches.vue'
import CaseCode from '../../../solo/CaseCode.vue'
import CaseFacts from '../CaseFacts.vue'
import ClassicLayout from '../ClassicLayout.vue'
import StageTitle from '../../../play/StageTitle.vue'
import { useColourFlood } from '../../../shell/colour'
import { useCommands } from '../../../shell/commands'
import BackButton from '../../../shell/BackButton.vue'
import { face } from '../../../shell/face'
import { caseTitle } from '../captions'
import { districtOfCase, viewAt } from '../district-of-case'
import ReplayActions from './ReplayActions.vue'
import { useShownCase } from '../../../solo/shown-case'

defineOptions({ inheritAttrs: false })

const { sheet, startAt } = defineProps<{ sheet: ReplaySheet; startAt: number }>()

const turn = ref(startAt)
const showingTruth = ref(false)
/** Only a single step forward is acted out. */
const stepped = ref(false)

watch(turn, (now, before) => (stepped.value = now === before + 1), { flush: 'sync' })
watch([() => sheet, () => startAt], () => {
  turn.value = startAt
  showingTruth.value = stepped.value = false
})

const last = computed(() => sheet.view.turn)
const view = computed(() => viewAt(sheet.view, turn.value))
const truth = computed(() => (showingTruth.value ? sheet.truths?.[turn.value] : undefined))
const lines = computed(() => sheet.story.filter((line) => line.turn <= turn.value))
const district = computed(() =>
  districtOfCase(view.value, {
    truth: truth.value,
    marks: sheet.marks,
    motionId: stepped.value ? `${sheet.attempt}:${turn.value}` : undefined,
  }),
)

useColourFlood(() => view.value.outcome === 'won')
useCommands(REPLAY_COMMANDS)
useShownCase(() => sheet)
</script>

<template>
  <ClassicLayout :lines :title="`Replay · ${caseTitle(sheet)}`">
    <template #back><BackButton class="back" /></template>
    <template #tags>
      <span v-if="sheet.received" class="tag received">Somebody else’s case</span>
      <span v-if="sheet.assisted" class="tag">Assisted</span>
    </template>
    <template #tools
      ><div class="tools"><MapSwitches /></div
    ></template>
    <template #caption>
      <StageTitle v-if="view.outcome" :won="view.outcome === 'won'">{{
        OUTCOME_NAMES[view.outcome]
      }}</StageTitle>
    </template>
    <template #scene><DistrictStage :district /></template>
    <template #facts><CaseFacts :view /></template>
    <template #controls
      ><ReplayControls :key="sheet.attempt" v-model="turn" :last /><ReplayActions
        v-if="face.phone"
        :sheet
        :turn
        :ended="view.outcome !== null"
    /></template>
    <template #side>
      <CaseFile
        :story="sheet.attempt"
        :lines
        :heading="sheet.received ? 'On loan from another precinct' : 'Yobtown Police · Archive'"
      >
        <template #letterhead><CaseCode :code="sheet.code" /></template>
      </CaseFile>
      <label class="tick">
        <input v-model="showingTruth" type="checkbox" :disabled="!sheet.truths" />
        <span>
          Show the truth
          <small v-if="!sheet.truths">Sealed until the case is over.</small>
          <small v-else-if="truth">{{ layoutText(truth) }}</small>
        </span>
      </label>
      <p v-if="sheet.received" class="muted loan">
        From a file. It is not in your archive or your statistics.
      </p>
      <ReplayActions v-if="!face.phone" :sheet :turn :ended="view.outcome !== null" />
    </template>
  </ClassicLayout>
</template>

<style scoped>
.play-layout .back {
  order: -1;
}

/* The exits' keys do nothing here. */
:deep(.desk kbd) {
  display: none;
}

.tools {
  display: flex;
  margin-left: auto;
}

.received {
  border-color: var(--accent);
  color: var(--accent);
}

.loan {
  font-size: 0.8125rem;
}

.phone .tick,
.phone .loan {
  flex: none;
  padding-inline: 0.6rem;
}
</style>
