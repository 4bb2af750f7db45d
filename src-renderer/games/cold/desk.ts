import { COLD_COMMANDS } from '@shared/games/cold/commands'
import type { ColdSheet } from '@shared/games/cold/play/sheet'
import { hasSlipped } from '@shared/games/cold/story/slips'
import { computed, onUnmounted, watch } from 'vue'
import { useSettings } from '../../bridge/settings'
import { useColourFlood } from '../../shell/colour'
import { useCommands } from '../../shell/commands'
import { useAssistance } from '../../solo/assistance'
import { useCase } from '../../solo/store'
import { boardOf, frontierOf, isSafe } from './board'
import { useColdControls } from './cold-controls'
import { useColdSounds } from './cold-sounds'
import { useHighlights } from './highlights'

/** All that playing a cold case takes, however its screen is laid out. */
export function useDesk(given: () => ColdSheet, sayWhyNot: (reason: string) => void) {
  const inHand = useCase()
  const assistance = useAssistance()
  const settings = useSettings()

  /** The session's sheet, which is newer than the prop between a reply and the next paint. */
  const current = computed(() => inHand.sheetOf('cold') ?? given())
  const [view, marks, trial, truth] = [
    computed(() => current.value.view),
    computed(() => current.value.marks),
    computed(() => current.value.trial),
    computed(() => current.value.truth),
  ]
  const board = computed(() =>
    boardOf(
      view.value,
      trial.value?.marks ?? marks.value,
      settings.values.crossOff,
      truth.value,
      trial.value && marks.value,
    ),
  )
  const over = computed(() => current.value.over)
  const slipped = computed(() => hasSlipped(view.value))
  const won = computed(() => view.value.outcome === 'won')

  const highlights = useHighlights(
    () => board.value,
    () => {
      const hint = inHand.hintOf('cold')
      if (!hint) return null
      // The first step gives the clues alone, and leaves the player to find what they settle.
      const named = hint.type === 'wrong-mark' || (slipped.value && hint.steps.length === 0)
      return { clues: hint.clues, rooms: assistance.hintStep > 1 || named ? hint.rooms : [] }
    },
    computed({
      get: () => current.value.pins,
      set: (clues) => void (over.value || inHand.command({ do: 'pin', clues: [...clues] })),
    }),
  )

  const controls = useColdControls(
    () => current.value,
    () => board.value,
    sayWhyNot,
  )
  const hinting = computed(
    () => inHand.hintOf('cold') !== null || inHand.state.working === 'hint' || assistance.watching,
  )
  watch(hinting, (now) => now && sayWhyNot(''))

  useCommands(COLD_COMMANDS)
  useColourFlood(() => won.value)
  useColdSounds(
    () => current.value,
    () => board.value,
  )
  onUnmounted(assistance.stopWatching)

  return {
    ...controls,
    current,
    view,
    trial,
    board,
    over,
    slipped,
    won,
    highlights,
    hinting,
    path: computed(() => controls.moves.aim.view?.path ?? null),
    canWalkOn: computed(() => frontierOf(board.value).some((room) => isSafe(board.value, room))),
  }
}
