<script setup lang="ts">
import { exitsOf, roomsOf, type Room } from '@shared/cave/cave'
import { DISTRICTS } from '@shared/cave/district'
import { refAutoReset, useElementSize } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import PlanStreets from '../../scene/flat/PlanStreets.vue'
import { matchDirections, upwardOf, type Direction } from '../../scene/directions'
import { clamp, mix, type Point } from '../../scene/geometry'
import { fittedPlanOf } from '../../scene/layout/fitted-plan'
import { largestPlot } from '../../scene/layout/street-plan'
import CitySky from '../../scene/weather/CitySky.vue'
import { fading } from './fading'
import { colourOf } from './looks'
import { useMapZoom } from './map-zoom'
import type { Picture } from './picture'
import PlayerBadge from './PlayerBadge.vue'
import MapRoom from './MapRoom.vue'
import MapWays from './MapWays.vue'

const {
  picture,
  clock,
  crossroads = null,
  exitKeys = [],
  colour = false,
  names = undefined,
} = defineProps<{
  picture: Picture
  clock: number
  /** For those who cannot see it. */
  description: string
  /** The room whose exits are on offer. */
  crossroads?: Room | null
  exitKeys?: readonly string[]
  colour?: boolean
  /** By seat, for a map that a whole room reads. It is drawn larger too. */
  names?: readonly string[]
}>()
const emit = defineEmits<{
  pick: [room: Room, event: MouseEvent]
  point: [room: Room]
  directions: [directions: readonly Direction[] | null, upward?: number]
}>()

const NOISES = { alarm: 'Alarm', shot: 'Shot', meal: 'Meal' }
/** A shop counts its last seconds down. */
const CLOSING_MS = 10_000
const TAG_MS = 4000
const PLOT = { smallest: 26, largest: 64, fromAfar: 92 }

const root = useTemplateRef('root')
const { width, height } = useElementSize(root)
const district = computed(() => DISTRICTS[picture.district])
// Apart from the plan, whose streets would be painted again for each new list of names.
const largest = computed(() => (names ? PLOT.fromAfar : PLOT.largest))
const plan = computed(() => {
  const fitted = fittedPlanOf(district.value, {
    width: Math.round(width.value) || 700,
    height: Math.round(height.value) || 500,
  })
  const room = Math.min(fitted.plot, 0.8 * largestPlot(district.value.blocks, fitted.rooms))
  return { ...fitted, plot: clamp(room, PLOT.smallest, largest.value) }
})
const spotOf = (room: Room) => plan.value.rooms[room - 1]!
const placed = ({ x, y }: Point) => ({ translate: `${x}px ${y}px` })

const ownRoom = computed(() => picture.people.find(({ own }) => own)?.room)
const zoomed = useMapZoom(
  root,
  () => plan.value,
  () => (ownRoom.value ? spotOf(ownRoom.value) : null),
)

// The tag covers the room above, so it is there only while a player is looking for himself.
const tagged = refAutoReset(false, TAG_MS)
watch(
  () => picture.people.find(({ own, alive }) => own && alive)?.seat,
  () => (tagged.value = true),
  { immediate: true },
)

const exits = computed((): readonly Room[] => (crossroads ? exitsOf(district.value.cave, crossroads) : []))
const keys = computed(() =>
  exits.value.map((to, exit) => {
    const [from, end] = [spotOf(crossroads!), spotOf(to)]
    return { to, text: exitKeys[exit], at: { x: mix(from.x, end.x, 0.5), y: mix(from.y, end.y, 0.5) } }
  }),
)
watch(
  [() => crossroads, plan],
  () => {
    if (!crossroads) return emit('directions', null)
    const [home, ends] = [spotOf(crossroads), exits.value.map(spotOf)]
    emit('directions', matchDirections(home, ends).directions, upwardOf(home, ends))
  },
  { immediate: true },
)

function shopIn(room: Room) {
  const shop = picture.shops.find((each) => each.room === room)
  const left = shop ? shop.closesAt - clock : 0
  return shop && { paid: shop.paid, seconds: left < CLOSING_MS ? Math.max(0, Math.ceil(left / 1000)) : null }
}

const people = computed(() =>
  picture.people.map((person) => {
    const company = picture.people.filter(({ room }) => room === person.room)
    const smelt = picture.suspects.some(({ room }) => room === person.room)
    const aside =
      (company.indexOf(person) - (company.length - 1) / 2 - Number(smelt) * 1.3) * plan.value.plot * 0.6
    const { x, y } = spotOf(person.room)
    const said = picture.shown.findLast((each) => each.seat === person.seat && 'words' in each)
    const words = said && 'words' in said && fading(said.at, clock) > 0.7 ? said.words : names?.[person.seat]
    return { ...person, words, at: { x: x + aside, y: y - plan.value.plot * 0.14 } }
  }),
)

/** A room shows its latest noise, and a player his latest pointer. */
const noises = computed(() => [...new Map(picture.noises.map((noise) => [noise.room, noise])).values()])
const pointers = computed(() => [
  ...new Map(picture.shown.flatMap((each) => ('room' in each ? [[each.seat, each]] : []))).values(),
])
</script>

<template>
  <div
    ref="root"
    class="chase-map"
    role="img"
    :aria-label="description"
    data-map="plan"
    :style="{ '--plot': `${plan.plot}px` }"
    @mousedown.prevent
    @contextmenu.prevent
  >
    <CitySky class="layer" :palette="colour ? 'colour' : 'noir'" />
    <div v-if="width > 0" class="layer district" :style="zoomed">
      <PlanStreets :key="`${colour}`" class="layer" :district :plan :palette="colour ? 'colour' : 'noir'" />
      <MapWays class="layer" :picture :spots="plan.rooms" :clock :crossroads :exits />
      <MapRoom
        v-for="room in roomsOf(district.cave)"
        :key="room"
        class="spot"
        :room
        :colour
        :role="exits.includes(room) ? 'exit' : picture.clear.includes(room) ? 'clear' : 'other'"
        :suspect="picture.suspects.find((each) => each.room === room)"
        :shop="shopIn(room)"
        :style="{ left: `${spotOf(room).x}px`, top: `${spotOf(room).y}px` }"
        @click="emit('pick', room, $event)"
        @contextmenu="emit('point', room)"
      />
      <template v-for="{ to, text, at } in keys" :key="to">
        <kbd v-if="text" class="spot key" :style="placed(at)" @click="emit('pick', to, $event)">{{
          text
        }}</kbd>
      </template>
      <i
        v-for="{ seat, room, at } in pointers"
        :key="`pointer ${seat}`"
        class="spot pointer"
        data-pointer
        :style="{ ...placed(spotOf(room)), color: colourOf(seat), opacity: fading(at, clock) }"
      />
      <span
        v-for="{ kind, room, at } in noises"
        :key="`${room} ${at}`"
        class="spot noise"
        :data-noise="room"
        :style="{ ...placed(spotOf(room)), opacity: fading(at, clock) }"
      >
        <b>{{ NOISES[kind] }} {{ Math.max(0, Math.floor((clock - at) / 1000)) }}s</b>
      </span>
      <span
        v-for="{ seat, side, alive, own, collecting, words, at } in people"
        :key="`seat ${seat}`"
        class="spot person"
        :class="{ own, collecting }"
        :data-seat="seat"
        :style="placed(at)"
      >
        <PlayerBadge :seat :side :dead="!alive" />
        <b v-if="words || (alive && ((own && tagged) || collecting))">{{
          words ?? (collecting ? '$…' : 'You')
        }}</b>
      </span>
    </div>
  </div>
</template>

<style scoped>
.chase-map {
  position: relative;
  width: 100%;
  height: 100%;
  contain: strict;
  user-select: none;
  touch-action: none;
}

.district {
  transform-origin: 0 0;
}

.layer {
  position: absolute;
  width: 100%;
  height: 100%;
}

.spot {
  position: absolute;
  top: 0;
  left: 0;
}

.key {
  display: grid;
  z-index: 3;
  place-items: center;
  width: 22px;
  min-width: 0;
  height: 22px;
  margin: -11px;
  padding: 0;
  border: 1px solid #0a0b0d;
  border-radius: 4px;
  background: #f7e3b8;
  color: #0a0b0d;
  font: 700 15px/1 var(--font-label);
  cursor: pointer;
}

.person,
.noise,
.pointer {
  z-index: 4;
  pointer-events: none;
}

.person {
  --mug: max(24px, calc(var(--plot) * 0.66));
  margin: calc(var(--mug) / -2);
  transition: translate 0.18s;
}

.own {
  --mug: max(28px, calc(var(--plot) * 0.76));
  filter: drop-shadow(0 0 1px #fff) drop-shadow(0 0 2px #fff) drop-shadow(0 0 5px #fff);
  z-index: 5;
}

b {
  position: absolute;
  padding: 0 0.3em;
  font: 500 max(13px, calc(var(--plot) * 0.22)) / 1.2 var(--font-label);
  white-space: nowrap;
  translate: -50% -100%;
}

.person b {
  top: 0;
  left: 50%;
  max-width: 7em;
  overflow: hidden;
  text-overflow: ellipsis;
  unicode-bidi: isolate;
  background: #e8e2d4;
  color: #0a0b0d;
}

.pointer,
.noise::before {
  width: calc(var(--plot) * 1.4);
  height: calc(var(--plot) * 1.4);
  margin: calc(var(--plot) * -0.7);
}

.pointer {
  border: 3px solid;
  rotate: 45deg;
}

.noise::before {
  content: '';
  position: absolute;
  border: 5px double #ff5a5f;
  border-radius: 50%;
  animation: ring 0.5s ease-out;
}

.noise b {
  top: calc(var(--plot) * -0.42);
  background: #0d0f12;
  color: #ff9a9d;
}

@keyframes ring {
  from {
    scale: 3;
  }
}
</style>
