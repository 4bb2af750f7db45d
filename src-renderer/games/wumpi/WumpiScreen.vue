<script setup lang="ts">
import type { WumpiView } from '@shared/games/wumpi/view'
import { canAct } from '@shared/chase/view'
import { SPECIES_TITLES } from '@shared/lan/terms'
import { hasWon } from '@shared/lan/story/facts'
import { capitalised } from '@shared/base/text'
import { WUMPI_COMMANDS } from '@shared/games/wumpi/commands'
import { RULES, shotPrice } from '@shared/games/wumpi/numbers'
import { computed, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { useColourFlood } from '../../shell/colour'
import { face } from '../../shell/face'
import { useCommands } from '../../shell/commands'
import { keepFocusThrough } from '../../shell/focus'
import { districtOfMatch } from './district-of-match'
import { useChaseControls } from '../../chase/controls'
import { beatsOf } from './motion'
import type { DistrictView } from '../../scene/district-view'
import { useLan, useMatch } from '../../match/store'
import { useSettings } from '../../bridge/settings'
import AimBanner from '../../play/AimBanner.vue'
import { AIM_PROMPT } from '../../play/line-preview'
import CaseFile from '../../play/CaseFile.vue'
import CommandLine from '../../play/CommandLine.vue'
import DistrictStage from '../../play/DistrictStage.vue'
import PlayLayout from '../../play/PlayLayout.vue'
import PhoneTools from '../../match/PhoneTools.vue'
import TeachingNote from '../../play/TeachingNote.vue'
import StageTitle from '../../play/StageTitle.vue'
import MatchBanner from './MatchBanner.vue'
import MatchButtons from './MatchButtons.vue'
import MatchFacts from './MatchFacts.vue'
import MatchHeader from './MatchHeader.vue'
import { lessonFor } from './lessons'
import PhoneNote from '../../chase/PhoneNote.vue'
import ObituaryColumn from './ObituaryColumn.vue'
import WaitBar from '../../chase/WaitBar.vue'
import { DISTRICT } from '@shared/games/wumpi/district'
import { useChaseSounds } from '../../chase/sounds'

const MOVES_TO_LEARN = 3

const lan = useLan()
const match = useMatch<WumpiView>()
const settings = useSettings()
const refusals = useTemplateRef<{ say(reason: string): void }>('refusals')
const controls = useChaseControls({ cave: DISTRICT, longestShot: RULES.human.longestShot }, (reason) =>
  refusals.value?.say(reason),
)
const { moves } = controls
const { aim } = moves

const sideOpen = ref(false)
const motion = shallowRef<DistrictView['motion']>(null)
let motions = 0
lan.onChange(({ news }) => {
  const beats = beatsOf(news, lan.view.id, match.value)
  if (beats.length > 0) motion.value = { id: `match:${++motions}`, beats }
})

const side = computed(
  () => match.value.players.find(({ id, inMatch }) => id === lan.view.id && inMatch)?.species,
)
const caption = computed(
  () => match.value.resultText?.slice(0, -1) ?? (match.value.me?.alive === false && 'You are dead'),
)
const lesson = computed(() =>
  side.value && !settings.values.taughtMatch
    ? lessonFor(match.value, side.value, match.value.notes.moves)
    : null,
)
const stopLessons = () => settings.change({ taughtMatch: true })
const price = computed(() => (aim.view?.path.length ? shotPrice(aim.view.path.length) : null))
const prompt = computed(() => {
  if (match.value.phase === 'over') return 'rematch, leave, help'
  if (!canAct(match.value)) return 'look, leave, help'
  const { exits, species } = match.value.me!
  return `m ${exits[0]}, ${species === 'human' ? `s ${exits[1]}` : 'rest'}, look, help`
})

// A view comes with every point of energy; the scene is handed a new one only when it would look different.
const district = computed<DistrictView>((before) => {
  const next = districtOfMatch({ ...lan.view, match: match.value }, moves, motion.value)
  return before && JSON.stringify(before) === JSON.stringify(next) ? before : next
})

useColourFlood(() => hasWon(lan.view))

useChaseSounds({ carried: 'ride', credited: 'kill', dawn: 'dawn' })

// The lessons come back for the next match if this one was over too soon.
onUnmounted(() => match.value.notes.moves >= MOVES_TO_LEARN && !settings.values.taughtMatch && stopLessons())

// A refusal says nothing to the dead.
watch(
  () => canAct(match.value),
  () => refusals.value?.say(''),
)

useCommands(WUMPI_COMMANDS)
keepFocusThrough([() => match.value.phase, () => canAct(match.value), () => aim.drawn])
</script>

<template>
  <PlayLayout
    v-model:side-open="sideOpen"
    :title="side ? capitalised(SPECIES_TITLES[side]) : 'Watching'"
    :armed="aim.drawn"
    :phase="`${match.phase} ${match.me?.alive}`"
  >
    <template #header><MatchHeader @leave="controls.leave" /></template>
    <template #caption>
      <StageTitle v-if="caption" :won="hasWon(lan.view)"
        ><span class="ellipsis">{{ caption }}</span></StageTitle
      >
    </template>
    <template #scene
      ><DistrictStage :district @pick="moves.pick" @directions="moves.orient" @mark="controls.mark"
    /></template>
    <template #banner>
      <AimBanner :aim>
        <span v-if="price" :class="{ trouble: price >= match.me!.energy }">
          costs {{ price }}{{ price >= match.me!.energy ? ': more than you can spare' : '' }}
        </span>
      </AimBanner>
      <MatchBanner v-if="!aim.drawn" />
    </template>
    <template v-if="match.phase !== 'over'" #note
      ><PhoneNote ref="refusals" :lesson @dismiss="stopLessons"
    /></template>
    <template #facts>
      <WaitBar v-if="lan.atStake && !match.result" :me="match.me" />
      <MatchFacts :controls />
    </template>
    <template #controls><MatchButtons :controls /></template>
    <template #side>
      <CaseFile
        :story="match.id!"
        :lines="lan.story"
        :heading="side === 'wumpus' ? 'The Syndicate · Private ledger' : undefined"
      />
      <ObituaryColumn />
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
