<script setup lang="ts">
import { exitsOf, type Room } from '@shared/cave/cave'
import type { MarkChange } from '@shared/games/cold/marks'
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import { onCommand } from '../../../shell/commands'
import { matchDirections, type Direction } from '../../../scene/directions'
import { governor } from '../../../scene/effects'
import { fittedPlanOf } from '../../../scene/layout/fitted-plan'
import NightSky from '../../../scene/weather/NightSky.vue'
import RainFall from '../../../scene/weather/RainFall.vue'
import { useSettings } from '../../../bridge/settings'
import type { Board } from '../board'
import type { Highlights } from '../highlights'
import DistrictPlan from './DistrictPlan.vue'
import DistrictSolid from './DistrictSolid.vue'
import { useFolding } from './folding'

// One stage shows one district: give it a new key for another.

const {
  board,
  highlights,
  aim = null,
  live,
} = defineProps<{ board: Board; highlights: Highlights; aim?: readonly Room[] | null; live?: boolean }>()
const emit = defineEmits<{
  pick: [room: Room, shift: boolean]
  mark: [change: MarkChange]
  /** Which way each exit lies, from the detective's room or from the end of his aim. */
  directions: [directions: readonly Direction[]]
}>()

const settings = useSettings()
const root = useTemplateRef('root')
const { width, height } = useElementSize(root)
const { district } = board.view
const plan = computed(() =>
  width.value > 0 && height.value > 0
    ? fittedPlanOf(district, { width: Math.floor(width.value), height: Math.floor(height.value) })
    : null,
)
const tier = computed(() =>
  settings.values.effects === 'auto' ? governor.tier.value : settings.values.effects,
)
const won = computed(() => board.view.outcome === 'won')
const flood = computed(() => (won.value ? { x: 0, y: 0, radius: 0, done: true } : null))
const floodFrom = computed(() => {
  const place = plan.value?.rooms[(board.truth?.wumpus ?? 1) - 1]
  return place && `${place.x}px ${place.y}px`
})

const showsSolid = () => !settings.values.flatMap && !settings.reducedMotion
const folding = useFolding(live && board.view.turn === 0 && showsSolid(), () => settings.reducedMotion)
const wasLive = live
onCommand('toggle-map', () => void folding.toggle())
onCommand('recentre', () => folding.showPlan())
watch([() => board.view.turn, () => aim !== null, () => highlights.targets.length > 0], (_, [turnBefore]) => {
  folding.showPlan()
  if (won.value && board.view.turn > turnBefore && wasLive && showsSolid()) folding.foldSoon()
})

watch(
  [plan, () => aim?.at(-1) ?? board.view.room],
  ([plan, room]) => {
    if (!plan) return
    const ends = exitsOf(district.cave, room).map((exit) => plan.rooms[exit - 1]!)
    emit('directions', matchDirections(plan.rooms[room - 1]!, ends).directions)
  },
  { immediate: true },
)

defineExpose({ folding })
</script>

<template>
  <div
    ref="root"
    class="cold-stage"
    :class="{ crowded: district.cave.length > 24 }"
    :data-map="folding.unfolded === 1 ? 'plan' : '3d'"
    :style="{ '--flood-from': floodFrom }"
  >
    <NightSky class="layer" :class="{ dawning: won }" :flood aria-hidden="true" />
    <RainFall v-if="!won" class="layer" :tier :still="settings.reducedMotion" />
    <template v-if="plan">
      <DistrictPlan
        class="layer"
        :class="{ away: folding.unfolded < 1 }"
        :board
        :plan
        :highlights
        :aim
        :live
        :colour="won"
        :still="settings.reducedMotion"
        @pick="(room, shift) => emit('pick', room, shift)"
        @mark="emit('mark', $event)"
      />
      <DistrictSolid
        v-if="folding.solidWanted"
        class="layer"
        :class="{ away: folding.unfolded === 1 }"
        :board
        :plan
        :highlights
        :unfolded="folding.unfolded"
        :spin="folding.spin"
        :flood
        :tier
        @ready="folding.solidReady"
      />
    </template>
    <div class="caption"><slot :as-solid="folding.unfolded < 1" /></div>
  </div>
</template>

<style scoped>
.cold-stage {
  position: relative;
  height: 100%;
  contain: strict;
  background: #0a0b0d;
  isolation: isolate;
}

.layer {
  position: absolute;
  inset: 0;
}

.dawning {
  animation: appear 2s;
}

.district-plan {
  transition: opacity 0.2s;
}

.away {
  visibility: hidden;
  opacity: 0;
}

.caption {
  position: absolute;
  inset: 0 0 auto;
  pointer-events: none;
}

/* Zoomed in, the plan keeps a size that can be read, and the page scrolls instead. */
@media (width < 54rem), (height < 32rem) {
  .cold-stage {
    min-height: 22rem;
  }

  .crowded {
    min-height: 500px;
  }
}

@media (width < 38rem) {
  .cold-stage {
    min-height: 520px;
  }

  .crowded {
    min-height: 760px;
  }
}
</style>
