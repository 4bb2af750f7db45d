import type { Room } from '@shared/cave/cave'
import { computed, reactive, ref, shallowRef, watch, type Ref } from 'vue'
import { face } from '../../shell/face'
import { groupsAt, groupsWith, type Board, type ClueGroup } from './board'

/** Clues that a hint or a debrief is arguing from, and the rooms that they settle. */
export interface Argument {
  clues: readonly number[]
  rooms: readonly Room[]
}

/**
 * Which clues are lit: those that are pointed at, and those that are pinned or else being argued from. `pins` are
 * the ids of groups.
 */
export function useHighlights(
  board: () => Board,
  argument: () => Argument | null,
  pins: Ref<readonly number[]> = shallowRef([]),
) {
  /** The room that is pointed at or, on a phone, selected. */
  const room = ref<Room | null>(null)
  /** The id of a group that is pointed at in the list, and of one whose sign on the map is. */
  const clue = ref<number | null>(null)
  const sign = ref<number | null>(null)

  const held = computed(() => groupsWith(board(), argument()?.clues ?? pins.value))
  const pointed = computed((): ClueGroup[] => {
    const id = clue.value ?? sign.value
    if (id) return groupsWith(board(), [id])
    const told = room.value ? groupsAt(board(), room.value) : []
    // A statement comes last, and is the harder one to see.
    const open = told.filter(({ status }) => status !== 'used')
    return (open.length > 0 ? open : told).slice(-1)
  })
  /** What is said in the room that is pointed at or, where he has not been, about it. */
  const related = computed((): ClueGroup[] => {
    const at = room.value
    if (!at || board().view.visited.includes(at)) return pointed.value
    return board().groups.filter(
      ({ shape, clues }) =>
        shape !== 'total' &&
        clues.some(({ id }) => {
          const { status, undecided, found } = board().standings[id]!
          return status !== 'used' && (undecided.includes(at) || found.includes(at))
        }),
    )
  })

  function togglePin(id: number) {
    pins.value = pins.value.includes(id) ? pins.value.filter((other) => other !== id) : [...pins.value, id]
  }

  // A pinned clue that has just been used up has done its work.
  watch(board, (now, before) => {
    const used = (on: Board, id: number) => groupsWith(on, [id])[0]?.status === 'used'
    const kept = pins.value.filter((id) => !used(now, id) || used(before, id))
    if (kept.length < pins.value.length && now.view.turn === before.view.turn) pins.value = kept
  })

  return reactive({
    room,
    pointAtRoom: (at: Room | null) => void (room.value = at),
    pointAtClue: (id: number | null) => void (clue.value = id),
    // A finger comes over a clue only to tap it, or to scroll past it.
    hoverOverClue: (id: number) => void (face.phone || (clue.value = id)),
    pointAtSign: (id: number | null) => void (sign.value = face.phone ? null : id),
    lit: computed(() => [...new Set([...held.value, ...pointed.value])]),
    related,
    /** Whether the clues that are not lit should stand back. Crossing the map with the pointer does not ask that. */
    singledOut: computed(() => held.value.length > 0 || clue.value !== null || sign.value !== null),
    /** What the solid should turn to. */
    wanted: computed(() => (clue.value ? pointed.value : held.value)),
    targets: computed(() => argument()?.rooms ?? []),
    isArgued: (id: number) => argument()?.clues.includes(id) ?? false,
    isHeld: (id: number) => held.value.some((group) => group.id === id),
    anyPinned: computed(() => pins.value.length > 0),
    isPinned: (id: number) => pins.value.includes(id),
    togglePin,
    unpinAll: () => void (pins.value = []),
  })
}

export type Highlights = ReturnType<typeof useHighlights>
