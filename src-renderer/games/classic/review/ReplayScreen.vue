<script setup lang="ts">
import { REPLAY_COMMANDS } from '@shared/words/common-commands'
import { layoutText, OUTCOME_NAMES } from '@shared/games/classic/story/facts'
import type { ReplaySheet } from '@shared/games/classic/sheet'
import { computed, ref, watch } from 'vue'
import ReplayControls from '../../../solo/ReplayControls.vue'
import CaseFile from '../../../play/CaseFile.vue'
import DistrictStage from '../../../play/DistrictStage.vue'
import IconButton from '../../../ui/IconButton.vue'
import MapSwitches from '../../../play/MapSwitches.vue'
import PlayLayout from '../../../play/PlayLayout.vue'
import CaseCode from '../../../solo/CaseCode.vue'
import CaseFacts from '../CaseFacts.vue'
import NoteSlot from '../NoteSlot.vue'
import StageTitle from '../../../play/StageTitle.vue'
import { useColourFlood } from '../../../shell/colour'
import { onCommand, useCommands } from '../../../shell/commands'
import { face } from '../../../shell/face'
import { withKey } from '../../../shell/key-names'
import { caseTitle } from '../captions'
import { districtOfCase, viewAt } from '../district-of-case'
import { useArchive } from '../../../solo/archive'
import { useShownCase } from '../../../solo/shown-case'
import { useNavigation } from '../../../shell/navigation'

defineOptions({ inheritAttrs: false })

const { sheet, startAt } = defineProps<{ sheet: ReplaySheet; startAt: number }>()

const archive = useArchive()
const navigation = useNavigation()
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
onCommand('back', navigation.back)
useShownCase(() => sheet)
</script>

<template>
  <PlayLayout side-label="The truth, and what to do next" :title="`Replay · ${caseTitle(sheet)}`">
    <template #header>
      <IconButton class="back" icon="back" :label="withKey('Back', 'back')" @click="navigation.back" />
      <span v-if="sheet.received" class="tag received">Somebody else’s case</span>
      <span v-if="sheet.assisted" class="tag">Assisted</span>
      <div class="tools"><MapSwitches /></div>
    </template>
    <template #caption>
      <StageTitle v-if="view.outcome" :won="view.outcome === 'won'">{{
        OUTCOME_NAMES[view.outcome]
      }}</StageTitle>
    </template>
    <template #scene><DistrictStage :district /></template>
    <template #note><NoteSlot><CaseFile :story="sheet.attempt" :lines /></NoteSlot></template>
    <template #facts><CaseFacts :view /></template>
    <template #controls><ReplayControls :key="sheet.attempt" v-model="turn" :last /></template>
    <template #side>
      <CaseFile
 v-if="!face.phone"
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
      <div class="actions">
        <button v-if="!sheet.view.outcome" class="btn primary" @click="archive.resume(sheet.attempt)">
          {{ sheet.received ? 'Take it over' : 'Resume' }}
        </button>
        <button v-else class="btn" @click="archive.showDebrief(sheet.attempt)">Debrief</button>
        <button class="btn" @click="archive.exportCase(sheet.attempt)">Export</button>
        <button v-if="sheet.shareText && !sheet.received" class="btn" @click="archive.share(sheet.attempt)">
          Share
        </button>
        <button
          class="btn retry"
          :class="{ primary: sheet.view.outcome }"
          title="Play on from here, as an assisted case"
          @click="archive.retry(sheet.attempt, view.outcome ? turn - 1 : turn)"
        >
          {{ view.outcome ? 'Retry the last turn' : 'Retry from here' }}
        </button>
      </div>
    </template>
  </PlayLayout>
</template>

<style scoped>
.back {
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

.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
}

.actions .btn {
  flex: auto;
  padding-inline: 0.4em;
}

.actions .retry {
  flex-basis: 100%;
}

.received {
  border-color: var(--accent);
  color: var(--accent);
}

.loan {
  font-size: 0.8125rem;
}

.phone .play-layout :deep(.side) {
  flex-direction: column;
  justify-content: center;
  overflow-y: auto;
}

.phone .play-layout :deep(.side > *) {
  flex: none;
}
</style>
