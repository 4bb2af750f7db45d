<script setup lang="ts">
import { exitsOf, roomsOf, type Room } from '@shared/cave/cave'
import { kindShownIn, type MarkChange } from '@shared/games/cold/marks'
import { routeTo } from '@shared/games/cold/routes'
import { listOf } from '@shared/base/text'
import { PENCIL_COMMANDS } from '@shared/games/cold/commands'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { onCommand } from '../../../shell/commands'
import { face as shownOn } from '../../../shell/face'
import { typing } from '../../../shell/focus'
import { apart } from '../../../scene/geometry'
import { groupsAt, hasCop, isStatement, type Board, type ClueGroup } from '../board'
import type { Highlights } from '../highlights'
import { markForKey, type PencilCommand } from '../pencil'
import ClueShapes from './ClueShapes.vue'
import { roomTowards } from './cursor'
import type { Layout } from './layout'
import MarkMenu from './MarkMenu.vue'
import PlanDetective from './PlanDetective.vue'
import PlanLights from './PlanLights.vue'
import PlanRoom from './PlanRoom.vue'
import ShotLine from './ShotLine.vue'
import { faceText, roomFaceOf, type RoomFace } from './room-face'

const { board, plan, highlights, aim, live, moving } = defineProps<{
  board: Board
  plan: Layout
  highlights: Highlights
  /** The path of the round, while the revolver is drawn. */
  aim: readonly Room[] | null
  /** Whether it takes walks and marks. */
  live: boolean
  /** While the solid turns or folds, a click would land on whatever room was passing. */
  moving: boolean
  colour: boolean
  still: boolean
}>()
const emit = defineEmits<{
  pick: [room: Room, shift: boolean]
  mark: [change: MarkChange]
  /** The keyboard has come to a room. */
  reach: [room: Room]
}>()

/** In pixels. A tap that misses every room by less than this is for the nearest. */
const FINGER_REACH = 14

const root = useTemplateRef('root')
/** A face that has not changed stays the same object, so that a mark draws only the rooms that it touches. */
const faces = computed<RoomFace[]>((before) =>
  roomsOf(board.view.district.cave).map((room) => {
    const [was, is] = [before?.[room - 1], roomFaceOf(board, room)]
    return was && JSON.stringify(was) === JSON.stringify(is) ? was : is
  }),
)
/** The one room that Tab stops at. */
const cursor = ref(board.view.room)
watch(
  () => board.view.room,
  (room) => (cursor.value = room),
)
const menu = shallowRef<{ room: Room; opener: Element | null } | null>(null)
/** The room under a pointer that has moved since the last click, typed line or move of the focus. */
let hovered: Room | null = null
watch([typing, () => moving], () => (hovered = null))

function isLit(room: Room, statement: boolean): boolean {
  const matches = (group: ClueGroup) => group.at === room && isStatement(group) === statement
  return highlights.lit.some(matches) || highlights.related.some(matches)
}
const haloAt = (room: Room) =>
  board.view.visited.includes(room)
    ? ''
    : [...new Set(highlights.lit.filter(({ rooms }) => rooms.includes(room)).map(({ tone }) => tone))].join(
        ' ',
      )
/** What the shapes say, for one who does not see them. */
function descriptionOf(room: Room): string {
  const speakers = board.groups.filter(
    (group) => isStatement(group) && group.at && board.standings[group.id]!.undecided.includes(room),
  )
  const told =
    speakers.length > 0 ? ` Counted by what is said in ${listOf(speakers.map(({ at }) => at!))}.` : ''
  return `Alleys to ${listOf(exitsOf(board.view.district.cave, room))}.${told}`
}
const labels = computed(() =>
  faces.value.map((face) => [`Room ${face.room}: ${faceText(face)}`, descriptionOf(face.room)]),
)
const targetAt = (room: Room) =>
  room === aim?.at(-1) ? 'shot' : highlights.targets.includes(room) ? 'argument' : null

const roomAt = (target: EventTarget | null) =>
  Number((target as Element).closest?.<HTMLElement>('[data-plan-room]')?.dataset.planRoom) || null

function roomNear({ clientX, clientY }: MouseEvent): Room | null {
  const { left, top } = root.value!.getBoundingClientRect()
  const misses = plan.rooms.map((place) =>
    place.sight === 'hidden'
      ? Infinity
      : apart(place, { x: clientX - left, y: clientY - top }) - place.plot / 2,
  )
  const least = Math.min(...misses)
  return least < FINGER_REACH ? misses.indexOf(least) + 1 : null
}

function click(event: MouseEvent) {
  const room = roomAt(event.target)
  if (!shownOn.phone) activate(room, event.shiftKey)
  else if (!(event.target as Element).closest('[data-sign]')) activate(room ?? roomNear(event), false)
}

function point(event: PointerEvent) {
  if (shownOn.phone) return
  hovered = event.type === 'pointerleave' ? null : roomAt(event.target)
  highlights.pointAtRoom(menu.value?.room ?? hovered)
}

function pinNext(room: Room) {
  const told = groupsAt(board, room).toSorted(
    (a, b) => Number(a.status === 'used') - Number(b.status === 'used'),
  )
  const next = told.find(({ id }) => !highlights.isPinned(id))
  for (const { id } of next ? [next] : told) highlights.togglePin(id)
}

function openMenu(room: Room | null) {
  if (shownOn.phone) return activate(room, false)
  if (!room || (kindShownIn(board.view, room) && !board.view.visited.includes(room))) return
  const visited = board.view.visited.includes(room)
  const choices = groupsAt(board, room).length > 1 || hasCop(board, room)
  if (!live || (visited && !choices)) return pinNext(room)
  menu.value = { room, opener: menu.value?.opener ?? document.activeElement }
  highlights.pointAtRoom(room)
}

function closeMenu() {
  const opener = menu.value?.opener
  menu.value = null
  highlights.pointAtRoom(null)
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true })
}
watch([() => board.view.turn, () => aim !== null], () => menu.value && closeMenu())

function activate(room: Room | null, shift: boolean) {
  // On a phone a room is only selected, and the bar does the rest.
  if (shownOn.phone && !aim) return highlights.pointAtRoom(room)
  if (!room || !live) return
  hovered = null
  if (aim || shift || routeTo(board.view, room)?.length) emit('pick', room, shift)
  else openMenu(room)
}

/** Windows asks for the menu only as the button comes up, too late for a flick. */
let pressed = false
function press(event: PointerEvent) {
  pressed = event.button === 2
  if (pressed) openMenu(roomAt(event.target))
}
function askForMenu(event: MouseEvent) {
  if (!pressed) openMenu(roomAt(event.target))
  pressed = false
}

function moveCursor(event: KeyboardEvent) {
  const room = roomAt(event.target)
  pressed = false
  if (!room || event.ctrlKey || event.metaKey || event.altKey) return
  const next = roomTowards(plan.rooms, room, event.key)
  // Once a path ends here, Enter is the page's, and fires.
  const picks = event.key === 'Enter' && aim?.at(-1) !== room
  if (next || picks) event.preventDefault()
  if (next) root.value!.querySelector<HTMLElement>(`[data-plan-room="${next}"]`)!.focus()
  else if (picks && !event.repeat) activate(room, event.shiftKey)
}

function focusOn(room: Room | null) {
  if (!room) return
  hovered = null
  highlights.pointAtRoom((cursor.value = room))
  emit('reach', room)
}

for (const command of Object.keys(PENCIL_COMMANDS) as PencilCommand[]) {
  onCommand(command, ({ shift }) => {
    const room =
      menu.value?.room ?? (shownOn.phone ? highlights.room : hovered) ?? roomAt(document.activeElement)
    if (!room) return false
    const change = live && markForKey(board, room, command, shift)
    if (change) emit('mark', change)
    else if (command === 'pin' && board.view.visited.includes(room)) pinNext(room)
    else return
    if (menu.value) closeMenu()
  })
}
</script>

<template>
  <div
    ref="root"
    class="district-plan"
    :class="{ aiming: aim, live, moving, bare: colour && !plan.flat }"
    role="group"
    :aria-label="`${plan.flat ? 'Plan' : 'Solid'} of ${board.view.district.title}`"
    :aria-description="
      shownOn.phone
        ? undefined
        : 'The arrow keys go from room to room. Enter walks there, and the menu key marks it.'
    "
    @pointermove="point"
    @pointerleave="point"
    @pointerdown="press"
    @mousedown.prevent
    @click="click"
    @contextmenu.prevent="askForMenu"
    @keydown="moveCursor"
    @focusin="focusOn(roomAt($event.target))"
    @focusout="menu || shownOn.phone || highlights.pointAtRoom(null)"
  >
    <PlanLights class="layer" :board :plan :lit="highlights.lit" :pointed-at="highlights.room" />
    <ClueShapes class="layer" :board :layout="plan" :highlights :moving />
    <ShotLine class="layer" :view="board.view" :plan :aim />
    <PlanRoom
      v-for="face in faces"
      :key="face.room"
      :face
      :colour
      :place="plan.rooms[face.room - 1]!"
      :halo="haloAt(face.room)"
      :warnings-lit="isLit(face.room, false)"
      :witness-lit="isLit(face.room, true)"
      :target="targetAt(face.room)"
      :selected="shownOn.phone && !aim && face.room === highlights.room"
      :boss-dead="board.view.outcome === 'won'"
      :data-plan-room="face.room"
      role="button"
      :tabindex="face.room === cursor ? 0 : -1"
      :aria-current="face.here ? 'location' : undefined"
      :aria-label="labels[face.room - 1]![0]"
      :aria-description="labels[face.room - 1]![1]"
    />
    <PlanDetective :view="board.view" :plan :aiming="aim !== null" :still />
    <MarkMenu
      v-if="menu"
      :key="menu.room"
      :board
      :room="menu.room"
      :plan
      :highlights
      @mark="emit('mark', $event)"
      @close="closeMenu"
    />
  </div>
</template>

<style scoped>
.district-plan > .layer {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  pointer-events: none;
}

/* The city in colour is for looking at. The plan keeps the working. */
.bare :deep(:is(.strip, .witness, .far > .plate)) {
  display: none;
}

.moving > * {
  pointer-events: none;
}

.live [data-plan-room] {
  cursor: pointer;
}

.live [data-plan-room]:hover:not(.phone *) {
  outline: 1px solid #e8e2d4aa;
}

.aiming,
.aiming.live [data-plan-room] {
  cursor: crosshair;
}

.district-plan [data-plan-room]:focus-visible {
  outline: 3px solid var(--lamp);
}
</style>
