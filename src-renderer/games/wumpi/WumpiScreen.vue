<script setup lang="ts">
import type { WumpiView } from '@shared/games/wumpi/view'
import { canAct } from '@shared/chase/view'
import { SPECIES_TITLES } from '@shared/lan/terms'
import { ownSeat } from '@shared/lan/story/facts'
import { WUMPI_COMMANDS } from '@shared/games/wumpi/commands'
import { RULES, shotPrice } from '@shared/games/wumpi/numbers'
import { computed, onUnmounted, shallowRef } from 'vue'
import { useCommands } from '../../shell/commands'
import { keepFocusThrough } from '../../shell/focus'
import { districtOfMatch } from './district-of-match'
import ChaseScreen from '../../chase/ChaseScreen.vue'
import { useLessons } from '../../chase/lesson'
import { useChaseControls } from '../../chase/controls'
import { beatsOf } from './motion'
import type { DistrictView } from '../../scene/district-view'
import { useLan, useMatch } from '../../match/store'
import AimBanner from '../../play/AimBanner.vue'
import DistrictStage from '../../play/DistrictStage.vue'
import WumpiBanner from './WumpiBanner.vue'
import WumpiButtons from './WumpiButtons.vue'
import WumpiFacts from './WumpiFacts.vue'
import WumpiHeader from './WumpiHeader.vue'
import { lessonFor } from './lessons'
import ObituaryColumn from './ObituaryColumn.vue'
import { DISTRICT } from '@shared/games/wumpi/district'
import { useChaseSounds } from '../../chase/sounds'

const MOVES_TO_LEARN = 3

const lan = useLan()
const match = useMatch<WumpiView>()
const controls = useChaseControls({ cave: DISTRICT, longestShot: RULES.human.longestShot })
const { moves } = controls
const { aim } = moves
const mark = (room: number) => controls.give({ do: 'mark', room })

const motion = shallowRef<DistrictView['motion']>(null)
let motions = 0
lan.onChange(({ news }) => {
  const beats = beatsOf(news, lan.view.id, match.value)
  if (beats.length > 0) motion.value = { id: `match:${++motions}`, beats }
})

const lessons = useLessons('match')
const side = ownSeat(lan.view.id, match.value)?.species
const lesson = computed(() => (side && lessons.wanted() ? lessonFor(match.value, side) : null))
const price = computed(() => (aim.view?.path.length ? shotPrice(aim.view.path.length) : null))

// A view comes with every point of energy; the scene is handed a new one only when it would look different.
const district = computed<DistrictView>((before) => {
  const next = districtOfMatch({ ...lan.view, match: match.value }, moves, motion.value)
  return before && JSON.stringify(before) === JSON.stringify(next) ? before : next
})

useChaseSounds({ carried: 'ride', credited: 'kill', dawn: 'dawn' })

// The lessons come back for the next match if this one was over too soon.
onUnmounted(() => match.value.notes.moves >= MOVES_TO_LEARN && lessons.stop())

useCommands(WUMPI_COMMANDS)
keepFocusThrough([() => match.value.phase, () => canAct(match.value), () => aim.drawn])
</script>

<template>
  <ChaseScreen
    :controls
    :titles="SPECIES_TITLES"
    boss-word="rest"
    :caption="match.me?.alive === false ? 'You are dead' : undefined"
    :lesson
    :phase="`${match.phase} ${match.me?.alive}`"
    @stop-lessons="lessons.stop"
  >
    <template #header><WumpiHeader @leave="controls.leave" /></template>
    <template #scene
      ><DistrictStage :district @pick="moves.pick" @directions="moves.orient" @mark="mark"
    /></template>
    <template #banner>
      <AimBanner :aim>
        <span v-if="price" :class="{ trouble: price >= match.me!.energy }">
          costs {{ price }}{{ price >= match.me!.energy ? ': more than you can spare' : '' }}
        </span>
      </AimBanner>
      <WumpiBanner v-if="!aim.drawn" />
    </template>
    <template #facts><WumpiFacts :moves @mark="mark" /></template>
    <template #controls><WumpiButtons :controls /></template>
    <template #below-story><ObituaryColumn /></template>
  </ChaseScreen>
</template>
