<script setup lang="ts">
import { counted } from '@shared/base/text'
import type { ColdSheet } from '@shared/games/cold/play/sheet'
import { GRADE_NAMES } from '@shared/games/cold/terms'
import { refAutoReset, useMediaQuery } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { sound } from '../../../audio/sound'
import { useSettings } from '../../../bridge/settings'
import StageTitle from '../../../play/StageTitle.vue'
import TouchLayout from '../../../play/TouchLayout.vue'
import { runCommand } from '../../../shell/commands'
import { commandItem, useMenuItems } from '../../../shell/menu'
import { useBackCloses } from '../../../shell/navigation'
import { useAssistance } from '../../../solo/assistance'
import IconButton from '../../../ui/IconButton.vue'
import { isStatement } from '../board'
import ClueTotals from '../ClueTotals.vue'
import ColdClock from '../ColdClock.vue'
import ColdDistinctions from '../ColdDistinctions.vue'
import ColdEndControls from '../ColdEndControls.vue'
import ColdFacts from '../ColdFacts.vue'
import ColdFile from '../ColdFile.vue'
import ColdHintNote from '../ColdHintNote.vue'
import { useDesk } from '../desk'
import FirstSteps from '../FirstSteps.vue'
import ColdStage from '../plan/ColdStage.vue'
import SlipControls from '../SlipControls.vue'
import SlipNote from '../SlipNote.vue'
import SolidSwitch from '../SolidSwitch.vue'
import StatementList from '../StatementList.vue'
import TotalsRest from '../TotalsRest.vue'
import TrialLine from '../TrialLine.vue'
import AimBar from './AimBar.vue'
import CluePeek from './CluePeek.vue'
import ColdBar from './ColdBar.vue'

const props = defineProps<{ sheet: ColdSheet }>()

const REFUSAL_MS = 4000

const settings = useSettings()
const assistance = useAssistance()
const stage = useTemplateRef('stage')
const refusal = refAutoReset('', REFUSAL_MS)
const desk = useDesk(
  () => props.sheet,
  (reason) => (refusal.value = reason) && sound.play('refusal'),
)
const { current, view, trial, board, over, slipped, highlights, hinting, path, canWalkOn } = desk
const { pick, mark, followHint } = desk
const { aim } = desk.moves

const upright = useMediaQuery('(orientation: portrait)')
const tall = useMediaQuery('(orientation: portrait) and (min-height: 58rem)')
const open = ref(false)
const page = ref<'clues' | 'story'>('clues')
const briefing = computed(() => !!view.value.briefing && view.value.turn === 0 && page.value === 'story')
const statements = computed(() => board.value.groups.filter(isStatement).length)

/** Shuts the sheet where it would leave too little of the map, or lie over the bar. */
const makeRoom = () => void (open.value &&= tall.value)

watch(
  () => props.sheet.attempt,
  () => {
    page.value = over.value || (view.value.briefing && view.value.turn === 0) ? 'story' : 'clues'
    open.value = tall.value || briefing.value
  },
  { immediate: true },
)
watch(
  [() => props.sheet.attempt, () => view.value.turn],
  () => highlights.pointAtRoom(view.value.outcome ? null : view.value.room),
  { immediate: true },
)
watch(
  () => highlights.room,
  () => {
    if (briefing.value || !upright.value) makeRoom()
    if (briefing.value) page.value = 'clues'
  },
)
// Walk on, which needs no room to be selected, puts the briefing away too.
watch(briefing, (now) => {
  if (now || over.value || page.value !== 'story') return
  page.value = 'clues'
  makeRoom()
})
watch([upright, tall], () => (open.value = tall.value || briefing.value))
watch([hinting, slipped, over], (now) => now.includes(true) && makeRoom())
// What a chosen clue or a hint lights is not to be mixed up with the clues of the room that he stands in.
watch(
  () => highlights.wanted.length + Number(hinting.value),
  (now, before) =>
    now > before && view.value.visited.includes(highlights.room!) && highlights.pointAtRoom(null),
)
watch([hinting, over], () => (page.value = over.value ? 'story' : 'clues'))
watch(open, (now) => now || !briefing.value || (page.value = 'clues'))

useBackCloses(() => aim.drawn, aim.holster)
useMenuItems(() => [
  ...(over.value || trial.value ? [] : [commandItem('Suppose', 'pencil', 'suppose')]),
  ...(current.value.canRedo ? [commandItem('Redo a mark', 'redo', 'redo')] : []),
  commandItem('Start over', 'again', 'replay-case'),
  commandItem('Share this case', 'copy', 'share'),
  ...(over.value
    ? []
    : [
        commandItem('Peek', 'eye', 'peek'),
        { ...commandItem('Watch him work', 'play', 'watch-detective'), on: assistance.watching },
        commandItem('Give up', 'flag', 'give-up'),
      ]),
])
</script>

<template>
  <TouchLayout
    v-model:open="open"
    class="touch-desk"
    :class="{ supposing: trial }"
    :title="sheet.title"
    :sheet="page === 'story' ? 'Story' : 'Clues'"
    :armed="aim.drawn"
    :long-note="hinting"
    :phase="`${sheet.attempt} ${view.outcome} ${aim.drawn}`"
  >
    <template v-if="!over" #status><ClueTotals :board :highlights /></template>
    <template #tools>
      <SolidSwitch :pressed="stage?.folding.asSolid" />
      <template v-if="!over">
        <IconButton
          icon="undo"
          label="Undo a mark"
          :disabled="!current.canUndo"
          data-repeatable
          @click="runCommand('undo')"
        />
        <IconButton icon="lamp" label="Hint" class="hint" @click="runCommand('hint')" />
      </template>
    </template>
    <template #stage="{ whole }">
      <ColdStage
        :key="sheet.attempt"
        ref="stage"
        :board
        :highlights
        :whole
        :aim="path"
        :live="!over"
        @pick="pick"
        @mark="mark"
      >
        <StageTitle v-if="view.turn === 0 && !settings.reducedMotion" class="opening">{{
          sheet.title
        }}</StageTitle>
      </ColdStage>
      <p class="refusal" role="alert">{{ refusal }}</p>
      <ColdFacts class="sr-only" :board />
    </template>
    <template #note>
      <ColdDistinctions v-if="over" :sheet="current" />
      <ColdHintNote v-else-if="hinting" @follow="followHint" />
      <SlipNote v-else-if="slipped" :view />
      <TrialLine v-else-if="trial" :board :trial />
      <FirstSteps
        :board
        :highlights
        :aiming="aim.drawn"
        :quiet="hinting || !!view.outcome || !!trial || (open && !tall)"
      />
    </template>
    <template #peek>
      <span v-if="page === 'story'" class="latest">{{ current.story.at(-1)?.text }}</span>
      <CluePeek v-else :board :highlights>
        <span class="case-name">
          {{ sheet.title }}<small>{{ GRADE_NAMES[view.grade] }}{{ sheet.daily ? ' · Daily' : '' }}</small>
        </span>
      </CluePeek>
    </template>
    <template #tabs>
      <button :aria-pressed="page === 'clues'" @click="page = 'clues'">
        Clues{{ statements > 0 ? ` · ${statements}` : '' }}
      </button>
      <button :aria-pressed="page === 'story'" @click="page = 'story'">Story</button>
    </template>
    <template v-if="open || !upright" #sheet>
      <ColdFile v-if="page === 'story'" :sheet="current" />
      <StatementList v-else :board :highlights :live="!over" :quiet="hinting" @mark="mark">
        <TotalsRest v-if="!over" :board @mark="mark" />
      </StatementList>
    </template>
    <template #bar>
      <ColdEndControls v-if="over" :sheet="current" class="ending" />
      <SlipControls v-else-if="slipped" />
      <AimBar v-else-if="path" :board :aim :path />
      <ColdBar
        v-else
        :board
        :room="highlights.room ?? view.room"
        :highlights
        :can-walk-on
        @pick="pick"
        @mark="mark"
      >
        <div class="standing">
          <ColdClock v-if="settings.values.showClock" :sheet="current" />
          <span>{{
            [
              view.slips > 0 && counted(view.slips, 'slip'),
              sheet.assisted ? 'Assisted' : sheet.repeat && 'Repeat',
            ]
              .filter(Boolean)
              .join(' · ')
          }}</span>
        </div>
      </ColdBar>
    </template>
  </TouchLayout>
</template>

<style scoped>
.touch-desk {
  --trial: #1b62c9;
}

.supposing :deep(.cold-stage) {
  outline: 2px dashed #7db6ff;
  outline-offset: -2px;
}

.opening.opening {
  color: var(--paper);
  font-size: 1.25rem;
  text-align: center;
  animation: appear 0.6s 2.2s reverse forwards;
}

.hint.hint {
  color: var(--lamp);
}

.refusal:not(:empty) {
  position: absolute;
  inset: auto 0.5rem 0.5rem;
  padding: 0.4rem 0.6rem;
  border: 1px solid var(--danger);
  background: #231012;
  font: 400 0.9375rem/1.2 var(--font-label);
  pointer-events: none;
}

.ending.ending {
  display: grid;
  grid-template: 44px 44px / 1fr 1fr;
  gap: 4px;
  padding: 0;
}

.ending > :deep(.btn) {
  font-size: 0.875rem;
}

.ending > :deep(:nth-child(3):last-child) {
  grid-column: span 2;
}

.latest {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.case-name {
  font-size: 1rem;
}

small {
  display: block;
  color: var(--muted);
  font-size: 0.75rem;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.standing {
  display: grid;
  place-content: center;
  justify-items: center;
  color: var(--muted);
  font: 400 0.75rem/1.1 var(--font-label);
  text-align: center;
}

.standing > .cold-clock {
  text-align: center;
}
</style>
