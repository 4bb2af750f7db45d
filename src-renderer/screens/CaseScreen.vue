<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import { OUTCOME_NAMES } from '@shared/narrative/facts'
import { computed, defineAsyncComponent, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { runCommand } from '../commands'
import AimBanner from '../components/AimBanner.vue'
import AimControls from '../components/AimControls.vue'
import CaseFile from '../components/CaseFile.vue'
import CommandLine from '../components/CommandLine.vue'
import DistrictStage from '../components/DistrictStage.vue'
import ExitButtons from '../components/ExitButtons.vue'
import PlayLayout from '../components/PlayLayout.vue'
import CaseCode from '../components/solo/CaseCode.vue'
import CaseFacts from '../components/solo/CaseFacts.vue'
import CaseHeader from '../components/solo/CaseHeader.vue'
import EndControls from '../components/solo/EndControls.vue'
import HelpControls from '../components/solo/HelpControls.vue'
import HintNote from '../components/solo/HintNote.vue'
import NotebookPanel from '../components/solo/NotebookPanel.vue'
import ShotChances from '../components/solo/ShotChances.vue'
import StageTitle from '../components/StageTitle.vue'
import { useColourFlood } from '../composables/colour'
import { EXIT_KEYS, useKeys } from '../composables/keys'
import { useCaseControls } from '../solo/case-controls'
import { useCaseSounds } from '../solo/case-sounds'
import { caseTitle, promptFor } from '../solo/captions'
import { districtOfCase } from '../solo/district-of-case'
import { useAssistance } from '../stores/assistance'
import { useCase } from '../stores/case'

const LessonNote = defineAsyncComponent(() => import('../components/solo/LessonNote.vue'))

const inHand = useCase()
const assistance = useAssistance()
const commandLine = useTemplateRef('commandLine')
const sheet = computed(() => inHand.sheet!)
const view = computed(() => sheet.value.view)
const pointedAt = ref<Room | null>(null)
const taughtRooms = shallowRef<readonly Room[]>([])
const hinting = computed(() => assistance.hint !== null || assistance.watching)
const controls = useCaseControls((reason) => commandLine.value?.say(reason))
const { aim, exitNames } = controls

const district = computed(() => {
  const live = view.value.outcome === null
  const keysShown = live && (aim.exits === null || aim.longest === 1 || aim.view?.path.length === 0)
  return districtOfCase(view.value, {
    truth: sheet.value.truth,
    marks: live ? sheet.value.marks : {},
    motionId: inHand.moment,
    exitKeys: keysShown ? EXIT_KEYS : [],
    pickable: aim.drawn || !live ? aim.pickable : view.value.exits,
    aim: aim.view,
    notebook: assistance.notebook,
    spotlight: assistance.hint?.where.rooms ?? (sheet.value.teaching ? taughtRooms.value : []),
  })
})

useColourFlood(() => view.value.outcome === 'won')
useCaseSounds()
useKeys({
  F6: () => runCommand('notebook'),
  F7: () => runCommand('hint'),
  F8: () => runCommand('watch-detective'),
})
onUnmounted(assistance.stopWatching)

// The button that was pressed may have gone with the change.
watch(
  [() => inHand.moment, () => aim.drawn, () => assistance.hint],
  () => document.activeElement?.matches('body, :disabled') && commandLine.value?.focus(),
  { flush: 'post' },
)
</script>

<template>
  <PlayLayout :title="caseTitle(sheet)" :armed="aim.drawn">
    <template #header><CaseHeader :sheet /></template>
    <template #caption>
      <StageTitle v-if="view.outcome" :won="view.outcome === 'won'">{{
        OUTCOME_NAMES[view.outcome]
      }}</StageTitle>
    </template>
    <template #scene>
      <DistrictStage :district @pick="controls.pick" @mark="controls.mark" @hover="pointedAt = $event" />
    </template>
    <template #banner>
      <AimBanner :aim>
        <ShotChances v-if="assistance.notebook && aim.view?.path.length" :path="aim.view.path" />
      </AimBanner>
    </template>
    <template #facts>
      <CaseFacts :view>
        <template #exits>
          <ExitButtons
            :exits="aim.exits ?? view.exits"
            :names="exitNames"
            :aiming="aim.drawn"
            :disabled="view.outcome !== null"
            @take="controls.takeExit"
            @fire="controls.fireDown"
            @mark="controls.mark"
          />
        </template>
      </CaseFacts>
    </template>
    <template #controls>
      <EndControls v-if="view.outcome" :share-text="sheet.shareText" />
      <template v-else>
        <AimControls :aim />
        <HelpControls v-if="!aim.drawn" />
      </template>
    </template>
    <template #side>
      <CaseFile
        :story="sheet.attempt"
        :lines="inHand.lines"
        :stamp="view.outcome ? (view.outcome === 'won' ? 'Case closed' : 'Gone cold') : undefined"
      >
        <template #letterhead><CaseCode :code="sheet.code" /></template>
      </CaseFile>
      <NotebookPanel v-if="assistance.notebook" :notebook="assistance.notebook" :view :pointed-at />
      <HintNote v-if="hinting" :hint="assistance.hint" @follow="controls.follow" />
      <LessonNote
        v-if="sheet.teaching"
        v-show="!hinting"
        :key="`lesson ${sheet.attempt}`"
        :view
        :aimed="aim.view?.path ?? null"
        @point="taughtRooms = $event"
      />
      <CommandLine ref="commandLine" :take="controls.takeTyped" :placeholder="promptFor(view)" />
    </template>
  </PlayLayout>
</template>
