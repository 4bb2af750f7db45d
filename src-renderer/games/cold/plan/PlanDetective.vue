<script setup lang="ts">
import { routeTo } from '@shared/games/cold/routes'
import type { ColdView } from '@shared/games/cold/view'
import { useTemplateRef, watch } from 'vue'
import ActorFigure from '../../../scene/overlay/ActorFigure.vue'
import type { Layout } from './layout'

const props = defineProps<{ view: ColdView; plan: Layout; aiming: boolean; still: boolean }>()

const MS_AN_ALLEY = 170
const LONGEST_WALK_MS = 600

const figure = useTemplateRef('figure')

function placeIn(room: number) {
  const { x, y } = props.plan.rooms[room - 1]!
  return { translate: `${x}px ${y}px` }
}

watch(
  () => props.view,
  (now, before) => {
    const route =
      now.turn > before.turn && !before.outcome && !props.still && props.plan.flat
        ? routeTo(before, now.room)
        : null
    if (!route?.length) return
    const duration = Math.min(LONGEST_WALK_MS, MS_AN_ALLEY * (route.length + 1))
    figure.value?.animate([before.room, ...route].map(placeIn), { duration, easing: 'ease-in-out' })
  },
)
</script>

<template>
  <div
    v-show="plan.rooms[view.room - 1]!.sight !== 'hidden'"
    ref="figure"
    class="plan-detective"
    :style="{ ...placeIn(view.room), '--plot': `${plan.rooms[view.room - 1]!.plot}px` }"
    aria-hidden="true"
  >
    <ActorFigure
      kind="detective"
      :pose="
        view.outcome && view.outcome !== 'gave-up' && !view.shot
          ? 'dead'
          : aiming || view.shot
            ? 'aiming'
            : undefined
      "
    />
  </div>
</template>

<style scoped>
.plan-detective {
  position: absolute;
  top: calc(var(--plot) * -0.5);
  left: calc(var(--plot) * -0.34);
  width: calc(var(--plot) * 0.72);
  pointer-events: none;
}

svg {
  display: block;
  overflow: visible;
  filter: drop-shadow(0 0 2px #000);
}
</style>
