<script setup lang="ts">
import { COLD_COMMANDS } from '@shared/games/cold/commands'
import { exitsOf } from '@shared/cave/cave'
import type { ColdSheet } from '@shared/games/cold/play/sheet'
import { hasSlipped } from '@shared/games/cold/story/slips'
import { computed, onUnmounted, useTemplateRef, watch } from 'vue'
import { useColourFlood } from '../../shell/colour'
import { useCommands } from '../../shell/commands'
import { AIM_PROMPT } from '../../play/line-preview'
import CaseFile from '../../play/CaseFile.vue'
import CommandLine from '../../play/CommandLine.vue'
import DoorButtons from '../../play/DoorButtons.vue'
import StageTitle from '../../play/StageTitle.vue'
import { useSettings } from '../../bridge/settings'
import { useAssistance } from '../../solo/assistance'
import CaseCode from '../../solo/CaseCode.vue'
import { useCase } from '../../solo/store'
import { useSettling } from '../../ui/gesture-guard'
import AimLine from './AimLine.vue'
import { boardOf } from './board'
import ClueTotals from './ClueTotals.vue'
import { useColdControls } from './cold-controls'
import { useColdSounds } from './cold-sounds'
import ColdControls from './ColdControls.vue'
import ColdDistinctions from './ColdDistinctions.vue'
import ColdEndControls from './ColdEndControls.vue'
import ColdFacts from './ColdFacts.vue'
import ColdHeader from './ColdHeader.vue'
import ColdHintNote from './ColdHintNote.vue'
import ColdLayout from './ColdLayout.vue'
import { useHighlights } from './highlights'
import ColdStage from './plan/ColdStage.vue'
import SlipControls from './SlipControls.vue'
import SlipNote from './SlipNote.vue'
import SolidSwitch from './SolidSwitch.vue'
import StatementList from './StatementList.vue'
import TrialLine from './TrialLine.vue'

const props = defineProps<{ sheet: ColdSheet }>()

const inHand = useCase()
const assistance = useAssistance()
const settings = useSettings()
const commandLine = useTemplateRef('commandLine')
const stage = useTemplateRef('stage')

/** The session's sheet, which is newer than the prop between a reply and the next paint. */
const current = computed(() => inHand.sheetOf('cold') ?? props.sheet)
const [view, marks, trial, truth] = [
  computed(() => current.value.view),
  computed(() => current.value.marks),
  computed(() => current.value.trial),
  computed(() => current.value.truth),
]
const board = computed(() =>
  boardOf(
    view.value,
    trial.value?.marks ?? marks.value,
    settings.values.crossOff,
    truth.value,
    trial.value && marks.value,
  ),
)
const over = computed(() => current.value.over)
const slipped = computed(() => hasSlipped(view.value))
const won = computed(() => view.value.outcome === 'won')

const highlights = useHighlights(
  () => board.value,
  () => {
    const hint = inHand.hintOf('cold')
    // The first step gives the clues alone, and leaves the player to find what they settle.
    return (
      hint && {
        clues: hint.clues,
        rooms: assistance.hintStep > 1 || hint.type === 'wrong-mark' ? hint.rooms : [],
      }
    )
  },
  computed({
    get: () => current.value.pins,
    set: (clues) => void (over.value || inHand.command({ do: 'pin', clues: [...clues] })),
  }),
)

const { moves, pick, mark, followHint } = useColdControls(
  () => current.value,
  () => board.value,
  (reason) => commandLine.value?.say(reason),
)
const { aim } = moves
const path = computed(() => aim.view?.path ?? null)
const settling = useSettling(() => view.value.outcome)
const hinting = computed(
  () => inHand.hintOf('cold') !== null || inHand.state.working === 'hint' || assistance.watching,
)

watch(hinting, (now) => now && commandLine.value?.say(''))

/** The case file takes more of the column when there is more in it to read. */
const reading = computed(
  () =>
    !hinting.value &&
    (over.value ||
      (view.value.turn === 0 && view.value.briefing) ||
      inHand.lines.at(-1)?.text.includes('\n')),
)
const canWalkOn = computed(() => {
  const { district, visited } = view.value
  const { left } = board.value.firm ?? board.value
  const isNew = (room: number) => !visited.includes(room) && left[room]!.join() === 'empty'
  return visited.some((room) => exitsOf(district.cave, room).some(isNew))
})
const prompt = computed(() => {
  if (over.value) return 'Type new, same or debrief'
  if (slipped.value) return 'Type carry on or give up'
  return aim.drawn ? AIM_PROMPT : `Type m ${view.value.exits[0]}, clues or help`
})

useCommands(COLD_COMMANDS)
useColourFlood(() => won.value)
useColdSounds(
  () => current.value,
  () => board.value,
)
onUnmounted(assistance.stopWatching)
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
        <StageTitle v-if="asSolid && won" class="closing" won>Case closed</StageTitle>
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
      <ClueTotals v-else :board :highlights @mark="mark" />
      <StatementList v-if="!won" :board :highlights :live="!over" :quiet="hinting" @mark="mark" />
      <ColdHintNote v-if="hinting" @follow="followHint" />
      <CaseFile
        class="story"
        :class="{ reading, hinting }"
        :story="sheet.attempt"
        :lines="inHand.lines"
        :from-top="view.turn === 0 && inHand.lines.length === sheet.story.length"
        :stamp="over ? (won ? 'Case closed' : 'Still cold') : undefined"
        heading="Case file"
      >
        <template v-if="!sheet.written" #letterhead><CaseCode :code="sheet.code" /></template>
      </CaseFile>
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
.closing.closing {
  animation:
    appear 0.6s 0.3s backwards,
    appear 0.8s 4s reverse forwards;
}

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
