<script setup lang="ts">
import type { ColdSheet } from '@shared/games/cold/play/sheet'
import { computed, useTemplateRef } from 'vue'
import { AIM_PROMPT } from '../../play/line-preview'
import CommandLine from '../../play/CommandLine.vue'
import DoorButtons from '../../play/DoorButtons.vue'
import StageTitle from '../../play/StageTitle.vue'
import { useCase } from '../../solo/store'
import { useSettling } from '../../ui/gesture-guard'
import AimLine from './AimLine.vue'
import ClueTotals from './ClueTotals.vue'
import ColdControls from './ColdControls.vue'
import ColdDistinctions from './ColdDistinctions.vue'
import ColdEndControls from './ColdEndControls.vue'
import ColdFacts from './ColdFacts.vue'
import ColdFile from './ColdFile.vue'
import ColdHeader from './ColdHeader.vue'
import ColdHintNote from './ColdHintNote.vue'
import ColdLayout from './ColdLayout.vue'
import { useDesk } from './desk'
import FirstSteps from './FirstSteps.vue'
import ColdStage from './plan/ColdStage.vue'
import SlipControls from './SlipControls.vue'
import SlipNote from './SlipNote.vue'
import SolidSwitch from './SolidSwitch.vue'
import StatementList from './StatementList.vue'
import TotalsRest from './TotalsRest.vue'
import TrialLine from './TrialLine.vue'

const props = defineProps<{ sheet: ColdSheet }>()

const inHand = useCase()
const commandLine = useTemplateRef('commandLine')
const stage = useTemplateRef('stage')

const desk = useDesk(
  () => props.sheet,
  (reason) => commandLine.value?.say(reason),
)
const { current, view, trial, board, over, slipped, won, highlights, hinting, path, canWalkOn } = desk
const { moves, pick, mark, followHint } = desk
const { aim } = moves
const settling = useSettling(() => view.value.outcome)

/** The case file takes more of the column when there is more in it to read. */
const reading = computed(
  () =>
    !hinting.value &&
    (over.value ||
      (view.value.turn === 0 && view.value.briefing) ||
      inHand.lines.at(-1)?.text.includes('\n')),
)
const prompt = computed(() => {
  if (over.value) return 'Type new, same or debrief'
  if (slipped.value) return 'Type carry on or give up'
  return aim.drawn ? AIM_PROMPT : `Type m ${view.value.exits[0]}, clues or help`
})
</script>

<template>
  <ColdLayout :title="sheet.title" :armed="aim.drawn" :supposing="trial !== null">
    <template #header>
      <TrialLine v-if="trial" :board :trial />
      <ColdHeader v-else :sheet="current" :board :pointed-at="highlights.room" />
      <SolidSwitch :pressed="stage?.folding.asSolid" />
      <AimLine :board :path />
    </template>
    <template #stage>
      <ColdStage
        :key="sheet.attempt"
        ref="stage"
        v-slot="{ asSolid, opening }"
        :board
        :highlights
        :aim="path"
        :live="!over"
        @pick="pick"
        @mark="mark"
        @directions="moves.orient"
      >
        <StageTitle v-if="asSolid && won" won>Case closed</StageTitle>
        <StageTitle v-else-if="opening" class="opening">{{ view.district.title }}</StageTitle>
      </ColdStage>
    </template>
    <template #desk>
      <ColdFacts :board>
        <DoorButtons v-if="moves.doors" :doors="moves.doors" :aiming="aim.drawn" @pick="moves.pick" />
      </ColdFacts>
      <ColdEndControls v-if="over" :class="{ settling }" :sheet />
      <SlipControls v-else-if="slipped" :class="{ settling }" />
      <ColdControls v-else :class="{ settling }" :sheet :aim :can-walk-on />
    </template>
    <template #side>
      <ColdDistinctions v-if="over" :sheet />
      <SlipNote v-else-if="slipped" v-show="!hinting" :view />
      <ClueTotals v-else :board :highlights><TotalsRest :board @mark="mark" /></ClueTotals>
      <StatementList v-if="!won" :board :highlights :live="!over" :quiet="hinting" @mark="mark" />
      <ColdHintNote v-if="hinting" @follow="followHint" />
      <FirstSteps :board :highlights :aiming="aim.drawn" :quiet="hinting || !!view.outcome" />
      <ColdFile class="story" :class="{ reading, hinting }" :sheet="current" />
      <CommandLine
        ref="commandLine"
        hands-on
        :take="moves.takeTyped"
        :preview="moves.preview"
        :placeholder="prompt"
      />
    </template>
  </ColdLayout>
</template>

<style scoped>
.opening.opening {
  background: #0a0b0d99;
  color: var(--paper);
  font-size: 1.5rem;
  animation-delay: 0s;
}

.story.story {
  min-height: 6.5rem;
}

.story.reading {
  min-height: 45%;
}

.story.hinting {
  min-height: 0;
  overflow: hidden;
}

.story :deep(.letterhead) {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.5rem;
  margin: 0 0.5rem;
  padding: 0.1rem 0;
  white-space: nowrap;
}

.story :deep(.case-code) {
  min-width: 0;
  font-size: 0.75rem;
}

.story :deep(.log) {
  padding: 0.4rem 0.6rem 0;
  font-size: clamp(0.8125rem, 1.1vw, 1rem);
  line-height: 1.35;
}

@media (width < 54rem), (height < 32rem) {
  .story.story {
    min-height: 12rem;
  }
}
</style>
