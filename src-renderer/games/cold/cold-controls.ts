import type { Room } from '@shared/cave/cave'
import type { MarkChange } from '@shared/games/cold/marks'
import { DONE } from '@shared/base/result'
import type { CaseCommand } from '@shared/solo/session/case-command'
import { commandForWord } from '@shared/words/commands'
import type { ColdSheet } from '@shared/games/cold/play/sheet'
import { LONGEST_SHOT } from '@shared/solo/terms'
import { wordsOf } from '@shared/words/typed-line'
import { useEventListener } from '@vueuse/core'
import { watch } from 'vue'
import { onCommand, tryCommand } from '../../shell/commands'
import { commandLine, focusCommandLine } from '../../shell/focus'
import { useMoves } from '../../play/moves'
import { useAssistance } from '../../solo/assistance'
import { useCase } from '../../solo/store'
import { mayCostTheStreak } from '../../solo/streak'
import { takeLine } from '../../solo/take-line'
import type { Board } from './board'
import { pathAfterPick } from './shot'

/** Gives the player's clicks, keys and lines to the cold case in hand. */
export function useColdControls(
  sheet: () => ColdSheet,
  board: () => Board,
  sayWhyNot: (reason: string) => void,
) {
  const inHand = useCase()
  const assistance = useAssistance()
  const takeOver = async () => assistance.watching && assistance.stopWatching()

  const moves = useMoves({
    stance() {
      const { district, room, outcome } = sheet().view
      return outcome ? null : { cave: district.cave, room, longest: LONGEST_SHOT }
    },
    inTurn: inHand.inTurn,
    walk: (room) => inHand.command({ do: 'walk', room }),
    shoot: (path) => inHand.command({ do: 'shoot', path }),
    async takeLine(line) {
      const command = commandForWord(wordsOf(line).join(' '), 'cold')
      return (await mayCostTheStreak(command, sheet())) ? takeLine(line) : DONE
    },
    takeOver,
    sayWhyNot,
  })
  const { aim } = moves
  const give = (command: CaseCommand) => moves.attempt(() => inHand.command(command))

  /** There is one round, so on the plan Shift only aims it. */
  function pick(room: Room, shift: boolean) {
    moves.attempt(async () => {
      if (!aim.drawn && !shift) return inHand.command({ do: 'walk', room })
      await takeOver()
      if (!aim.drawn && commandLine()) commandLine()!.value = ''
      const path = pathAfterPick(board(), aim.view?.path ?? [], room)
      // Even a room out of range draws the revolver, or the next click would walk.
      aim.lay(path.ok ? path.value : (aim.view?.path ?? []))
      return path
    })
  }

  onCommand('walk-on', () => (aim.drawn ? false : give({ do: 'walk-on' })))
  onCommand('undo', () => give({ do: 'undo' }))
  onCommand('redo', () => give({ do: 'redo' }))
  // The Edit menu has these too, for a line that is being typed.
  useEventListener('keydown', (event) => {
    const letter = event.key.toLowerCase()
    if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(letter) || commandLine()?.value) return
    if (tryCommand(letter === 'y' || event.shiftKey ? 'redo' : 'undo')) event.preventDefault()
  })

  watch(
    () => sheet().attempt,
    () => sayWhyNot(''),
  )
  watch(
    [() => inHand.moment, () => assistance.watching],
    ([moment, watching], [before]) => (watching || moment !== before) && aim.holster(),
    { flush: 'sync' },
  )
  // The button that was pressed may have gone with the change.
  watch(
    [() => inHand.state, () => aim.drawn],
    () => document.activeElement?.matches('body, :disabled') && focusCommandLine(),
    { flush: 'post' },
  )

  return {
    moves,
    pick,
    mark: (...changes: MarkChange[]) => give({ do: 'pencil', changes }),
    followHint: () => give({ do: 'follow-hint' }),
  }
}
