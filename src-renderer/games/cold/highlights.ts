import type { Room } from '@shared/cave/cave'
import { DEEPEST } from '@shared/games/cold/terms'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { groupsAt, groupsWith, type Board, type ClueGroup } from './board'

/** A clue drawn on the plan. Those that stay lit have a letter, which also picks their tone. */
export interface Highlight {
  group: ClueGroup
  letter: string | null
}

/** Clues that a hint or a debrief is arguing from, and the rooms that they settle. */
export interface Argument {
  clues: readonly number[]
  rooms: readonly Room[]
}

/** As many as the deepest deduction takes. */
const LETTERS = [...'ABCDEFGH'.slice(0, DEEPEST)]

/** Which clues are lit: those that are pointed at, and those that are pinned or else being argued from. */
export function useHighlights(board: () => Board, argument: () => Argument | null) {
  const room = ref<Room | null>(null)
  /** The id of a group. */
  const clue = ref<number | null>(null)
  /** Ids of groups, by letter. A pin keeps its letter when another is taken out. */
  const pins = shallowRef<readonly (number | null)[]>(LETTERS.map(() => null))

  const held = computed((): Highlight[] => {
    const argued = argument()
    if (argued)
      return groupsWith(board(), argued.clues).map((group, i) => ({ group, letter: LETTERS[i] ?? null }))
    return pins.value.flatMap((id, i) =>
      groupsWith(board(), id ? [id] : []).map((group) => ({ group, letter: LETTERS[i]! })),
    )
  })
  const pointed = computed((): ClueGroup[] => {
    if (clue.value) return groupsWith(board(), [clue.value])
    const told = room.value ? groupsAt(board(), room.value) : []
    // Two clues in one tone would run together. A statement comes last, and is the harder one to see.
    const open = told.filter(({ status }) => status !== 'used')
    return (open.length > 0 ? open : told).slice(-1)
  })
  const lit = computed((): Highlight[] => [
    ...held.value,
    ...pointed.value
      .filter((group) => !held.value.some((other) => other.group === group))
      .map((group) => ({ group, letter: null })),
  ])
  /** What is said in the room that is pointed at or, where he has not been, about it. */
  const related = computed((): ClueGroup[] => {
    const at = room.value
    if (!at || board().view.visited.includes(at)) return pointed.value
    return board().groups.filter(
      ({ shape, clues, rooms }) =>
        shape !== 'total' &&
        rooms.includes(at) &&
        clues.some(({ id }) => {
          const { status, undecided, found } = board().standings[id]!
          return status === 'contradicted' || undecided.includes(at) || found.includes(at)
        }),
    )
  })

  function togglePin(id: number) {
    const own = pins.value.indexOf(id)
    const free = pins.value.indexOf(null)
    pins.value = own >= 0 ? pins.value.with(own, null) : pins.value.with(free, id)
  }
  const unpinAll = () => void (pins.value = LETTERS.map(() => null))

  // A pinned clue that has just been used up has done its work.
  watch(board, (now, before) => {
    const used = (on: Board, id: number) => groupsWith(on, [id])[0]?.status === 'used'
    pins.value = pins.value.map((id) => (id && used(now, id) && !used(before, id) ? null : id))
  })

  return reactive({
    room,
    pointAtRoom: (at: Room | null) => void (room.value = at),
    pointAtClue: (id: number | null) => void (clue.value = id),
    lit,
    related,
    targets: computed(() => argument()?.rooms ?? []),
    isArgued: (id: number) => argument()?.clues.includes(id) ?? false,
    anyPinned: computed(() => pins.value.some(Boolean)),
    isPinned: (id: number) => pins.value.includes(id),
    letterOf: (id: number) => held.value.find(({ group }) => group.id === id)?.letter ?? null,
    togglePin,
    unpinAll,
  })
}

export type Highlights = ReturnType<typeof useHighlights>
