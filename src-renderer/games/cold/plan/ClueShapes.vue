<script setup lang="ts">
import { computed, TransitionGroup } from 'vue'
import { pathThrough } from '../../../scene/geometry'
import { face } from '../../../shell/face'
import { copSignOf, groupsWith, isStatement, isUsedUp, type Board } from '../board'
import ClueSign from '../ClueSign.vue'
import type { Highlights } from '../highlights'
import { drawingOf, signTypeOf, type DrawnShape } from './drawing'
import type { Layout } from './layout'
import { ribbonWidthOf } from './shapes'

const { board, layout, highlights, moving } = defineProps<{
  board: Board
  layout: Layout
  highlights: Highlights
  /** Signs wait for the solid to come to rest, or they would hop about. */
  moving: boolean
}>()

/** As a key, so that pointing lays nothing out afresh unless it brings a statement back. */
const recalled = computed(() =>
  highlights.lit
    .filter((group) => isStatement(group) && isUsedUp(board, group))
    .map(({ id }) => id)
    .join(),
)
const shapes = computed(() =>
  drawingOf(board, layout, groupsWith(board, recalled.value.split(',').map(Number)), !moving),
)
const signed = computed(() => shapes.value.filter(({ place }) => place))

function stateOf({ group, usedUp }: DrawnShape) {
  if (highlights.lit.includes(group)) return 'lit'
  if (highlights.related.includes(group)) return 'related'
  return highlights.singledOut ? 'aside' : usedUp ? 'faded' : 'plain'
}
</script>

<template>
  <div
    class="clue-shapes"
    :class="{ opaque: layout.rooms.some(({ sight }) => sight === 'hidden') }"
    aria-hidden="true"
  >
    <!-- To fade one, Vue measures them all at every change, which a phone cannot spare the time for. -->
    <component
      :is="face.phone ? 'svg' : TransitionGroup"
      v-bind="face.phone ? {} : { tag: 'svg', name: 'fade' }"
      :style="{ '--ribbon': `${ribbonWidthOf(layout)}px` }"
    >
      <g
        v-for="shape in shapes"
        :key="shape.key"
        :class="[shape.outline, stateOf(shape), { lesser: shape.lesser, behind: !shape.line }]"
        :style="{ color: shape.group.tone }"
        :data-shape="shape.outline"
        :data-lit-shape="stateOf(shape) === 'lit' ? shape.group.shape : undefined"
      >
        <path v-if="shape.wash" :d="shape.wash" class="fill" />
        <path v-if="shape.farLine" :d="shape.farLine" class="line far" />
        <path v-if="shape.spentLine" :d="shape.spentLine" class="line spent" />
        <path :d="shape.line" class="casing" />
        <path :d="shape.line" class="line" />
        <path
          v-if="shape.place && shape.rooms.length > 0"
          :d="pathThrough([shape.place, shape.place.anchor])"
          class="leader"
        />
      </g>
    </component>
    <ClueSign
      v-for="shape in signed"
      :key="shape.key"
      class="sign"
      :class="stateOf(shape)"
      :group="shape.group"
      :sign="shape.sign"
      :cop="copSignOf(board, shape.group)"
      :style="{
        left: `${shape.place!.x}px`,
        top: `${shape.place!.y}px`,
        fontSize: `${signTypeOf(layout)}px`,
      }"
      :data-sign="shape.group.at"
      data-repeatable
      @pointerenter="highlights.pointAtSign(shape.group.id)"
      @pointerleave="highlights.pointAtSign(null)"
      @vue:unmounted="highlights.pointAtSign(null)"
      @click="highlights.togglePin(shape.group.id)"
    />
  </div>
</template>

<style scoped>
.clue-shapes > svg {
  position: absolute;
  width: 100%;
  height: 100%;
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
}

g {
  --width: var(--ribbon);
}

.wash,
.rings {
  --width: 2px;
}

g.lit:is(.wash, .rings) {
  --width: 3px;
}

.line {
  stroke: currentColor;
  stroke-width: var(--width);
}

.casing {
  stroke: #0a0b0d;
  stroke-width: calc(var(--width) + 3px);
}

.web .line {
  stroke-dasharray: 0 calc(var(--ribbon) * 1.6);
}

.spokes {
  --width: 3px;
}

.spokes .line,
.lesser .line {
  stroke-dasharray: 9 5;
  stroke-linecap: butt;
}

:not(.lit) > .spent {
  stroke-opacity: 0.75;
  stroke-width: 1.5;
}

.far {
  stroke-opacity: 0.7;
  stroke-width: max(2px, var(--width) * 0.65);
}

.opaque .far {
  stroke-opacity: 0.22;
}

.fill {
  fill: currentColor;
  fill-opacity: 0.2;
  fill-rule: evenodd;
}

:is(.lesser, .behind) .fill {
  fill-opacity: 0.1;
}

:is(.lit, .related) > .fill {
  fill-opacity: 0.34;
}

.leader {
  stroke: currentColor;
  stroke-width: 1.5;
}

g.faded {
  opacity: 0.5;
}

g.aside {
  opacity: 0.2;
}

.fade-leave-active {
  transition: opacity 0.7s;
}

g.fade-leave-to {
  opacity: 0;
}

.sign {
  position: absolute;
  z-index: 1;
  translate: -50% -50%;
  cursor: pointer;
  pointer-events: auto;
}

.sign:is(.faded, .aside) {
  filter: brightness(0.62);
}

.sign:is(.lit, .related) {
  box-shadow:
    0 0 0 1.5px #0a0b0d,
    0 0 0 3.5px #fff;
}

/* A fingertip's worth round it, which gives way to any room. */
.phone .sign {
  z-index: auto;
  overflow: visible;
}

.phone .sign::before {
  content: '';
  position: absolute;
  inset: calc(50% - 22px) -4px;
}
</style>
