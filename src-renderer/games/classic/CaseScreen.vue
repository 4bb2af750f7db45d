<script setup lang="ts">
import { CLASSIC_COMMANDS } from '@shared/games/classic/commands'
import { roomsOf, type Room } from '@shared/cave/cave'
import { OUTCOME_NAMES } from '@shared/games/classic/story/facts'
import { computed, onUnmounted, ref, shallowRef, useTemplateRef } from 'vue'
import { useCommands } from '../../shell/commands'
import { face } from '../../shell/face'
import { keepFocusThrough } from '../../shell/focus'
import AimBanner from '../../play/AimBanner.vue'
import AimControls from '../../play/AimControls.vue'
import { AIM_PROMPT } from '../../play/line-preview'
import CaseFile from '../../play/CaseFile.vue'
import CommandLine from '../../play/CommandLine.vue'
import DistrictStage from '../../play/DistrictStage.vue'
import DoorButtons from '../../play/DoorButtons.vue'
import CaseCode from '../../solo/CaseCode.vue'
import CaseFacts from './CaseFacts.vue'
import CaseTags from './CaseTags.vue'
import CaseTools from './CaseTools.vue'
import EndControls from './EndControls.vue'
import HelpControls from './HelpControls.vue'
import CaseNotes from './CaseNotes.vue'
import ClassicLayout from './ClassicLayout.vue'
import RoomActions from './RoomActions.vue'
import ShotChances from './ShotChances.vue'
import TurnNews from './TurnNews.vue'
import StageTitle from '../../play/StageTitle.vue'
import { useColourFlood } from '../../shell/colour'
import { useCaseControls } from './case-controls'
import { useCaseSounds } from './case-sounds'
import { caseTitle, promptFor } from './captions'
import { districtOfCase } from './district-of-case'
import { isNewcomerIn } from './newcomer'
import { useTouchControls } from './touch-controls'
import { useNotices } from '../../bridge/notices'
import { useAssistance } from '../../solo/assistance'
import { useCase } from '../../solo/store'
import { useSettings } from '../../bridge/settings'

defineOptions({ inheritAttrs: false })

const inHand = useCase()
const assistance = useAssistance()
const settings = useSettings()
const commandLine = useTemplateRef('commandLine')
const controls = useCaseControls((reason) =>
  commandLine.value ? commandLine.value.say(reason) : reason && useNotices().tell(reason),
)
const { sheet, moves } = controls
const view = computed(() => sheet.value.view)
const pointedAt = ref<Room | null>(null)
const taughtRooms = shallowRef<readonly Room[]>([])
const hint = computed(() => inHand.hintOf('classic'))
const { aim } = moves
const touch = useTouchControls(() => view.value, moves)
const pick = (room: Room, event: MouseEvent) => (face.phone ? touch.tap(room) : moves.pick(room, event))
const newcomer = computed(() => isNewcomerIn(sheet.value.attempt))
const teaching = computed(() => (sheet.value.teaching || newcomer.value) && !settings.values.lessonsStopped)
const notes = computed(() => ({
  sheet: sheet.value,
  teaching: teaching.value,
  aimed: aim.view?.path ?? null,
  pointedAt: touch.selected ?? pointedAt.value,
  onFollow: face.phone ? touch.lineUp : controls.follow,
  onPoint: (rooms: readonly Room[]) => (taughtRooms.value = rooms),
}))
const walkable = computed(() =>
  [...view.value.exits, ...view.value.steps.map(({ room }) => room)].filter(
    (room) => room !== view.value.room || view.value.exits.includes(room),
  ),
)

const district = computed(() => {
  const live = view.value.outcome === null
  return districtOfCase(view.value, {
    truth: sheet.value.truth,
    marks: live ? sheet.value.marks : {},
    motionId: inHand.moment,
    stride: inHand.state.stride,
    exitKeys: moves.exitKeys,
    pickable: aim.drawn || !live ? aim.pickable : face.phone ? roomsOf(view.value.cave) : walkable.value,
    selected: touch.selected,
    aim: aim.view,
    notebook: sheet.value.notebook,
    spotlight: hint.value?.where.rooms ?? (teaching.value ? taughtRooms.value : []),
  })
})

useColourFlood(() => view.value.outcome === 'won')
useCaseSounds()
useCommands(CLASSIC_COMMANDS)
onUnmounted(assistance.stopWatching)
keepFocusThrough([() => inHand.moment, () => aim.drawn, hint])
</script>

<template>
  <ClassicLayout :title="caseTitle(sheet)" :lines="inHand.lines" :armed="aim.drawn" :phase="view.outcome">
    <template #tags><CaseTags :sheet /></template>
    <template #tools><CaseTools :sheet /></template>
    <template #caption>
      <StageTitle v-if="view.outcome" :won="view.outcome === 'won'">{{
        OUTCOME_NAMES[view.outcome]
      }}</StageTitle>
    </template>
    <template #scene>
      <DistrictStage
        :district
        @pick="pick"
        @directions="moves.orient"
        @mark="controls.mark"
        @hover="pointedAt = $event"
      />
    </template>
    <template #banner>
      <TurnNews v-if="face.phone && !aim.drawn" :view />
      <AimBanner :aim>
        <ShotChances v-if="sheet.notebook && aim.view?.path.length" :path="aim.view.path" />
      </AimBanner>
    </template>
    <template #note><CaseNotes v-bind="notes" /></template>
    <template #facts>
      <CaseFacts :view>
        <template v-if="moves.doors" #exits>
          <DoorButtons :doors="moves.doors" :aiming="aim.drawn" @pick="pick" @mark="controls.mark" />
        </template>
      </CaseFacts>
    </template>
    <template #controls>
      <EndControls v-if="view.outcome" :prologue="sheet.teaching" :newcomer />
      <RoomActions
        v-else-if="touch.selected"
        :room="touch.selected"
        :marked="sheet.marks[touch.selected]"
        :walkable="walkable.includes(touch.selected)"
        :touch
        @walk="moves.pick(touch.selected!)"
      />
      <template v-else>
        <DoorButtons
          v-if="face.phone && moves.doors"
          class="ways"
          selects
          :doors="moves.doors"
          :aiming="aim.drawn"
          @pick="pick"
        />
        <AimControls :aim />
        <HelpControls v-if="!aim.drawn" :notebook-open="sheet.notebook !== null" />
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
      <CaseNotes v-if="!face.phone" v-bind="notes" />
      <CommandLine
        v-if="!face.phone"
        ref="commandLine"
        hands-on
        :take="moves.takeTyped"
        :preview="moves.preview"
        :placeholder="aim.drawn ? AIM_PROMPT : promptFor(view)"
      />
    </template>
  </ClassicLayout>
</template>

<style scoped>
.ways.ways.ways {
  display: flex;
  flex: 1 0 100%;
  order: -2;
}

.ways.ways :deep(.doors button) {
  height: 44px;
  padding: 0;
}
</style>
