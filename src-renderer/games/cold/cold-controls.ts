import type { Room } from '@shared/cave/cave'
import type { MarkChange } from '@shared/games/cold/marks'
import type { AnyCaseCommand } from '@shared/cases'
import type { ColdSheet } from '@shared/games/cold/play/sheet'
import { LONGEST_SHOT } from '@shared/cave/terms'
import { hasSlipped } from '@shared/games/cold/story/slips'
import { watch } from 'vue'
import { onCommand } from '../../shell/commands'
import { keepFocusThrough } from '../../shell/focus'
import { useMoves } from '../../play/moves'
import { useAssistance } from '../../solo/assistance'
import { useCase } from '../../solo/store'
import { takeLine } from '../../solo/take-line'
import { trialClashesOn, type Board } from './board'
import { previewMarks } from './pencil'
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
    isChanging: () => inHand.state.working === 'deal',
    walk: (room) => inHand.command({ do: 'walk', room }),
    shoot: (path) => inHand.command({ do: 'shoot', path }),
    takeLine,
    takeOver,
    aimsFirst: true,
    preview: previewMarks,
    sayWhyNot,
  })
  const { aim } = moves
  const give = (command: AnyCaseCommand) => moves.attempt(() => inHand.command(command))

  function pick(room: Room, shift: boolean) {
    moves.attempt(async () => {
      if (sheet().view.outcome || (!aim.drawn && !shift)) return inHand.command({ do: 'walk', room })
      await takeOver()
      const path = pathAfterPick(board(), aim.view?.path ?? [], room)
      // Even a room out of range draws the revolver, or the next click would walk.
      aim.lay(path.ok ? path.value : (aim.view?.path ?? []))
      return path
    })
  }

  /** A hint's shot is only aimed, from the end of the walk that leads up to it. */
  function followHint() {
    const actions = inHand.hintOf('cold')?.actions ?? []
    const shot = actions.at(-1)
    if (shot?.do !== 'shoot') return give({ do: 'follow-hint' })
    moves.attempt(async () => {
      if (hasSlipped(sheet().view)) await inHand.command({ do: 'carry-on' })
      const stand = actions.findLast((action) => action.do === 'move')
      const walked = stand && (await inHand.command({ do: 'walk', room: stand.room }))
      return walked?.ok === false ? walked : moves.takeAim(shot.path)
    })
  }

  onCommand('walk-on', () => (aim.drawn ? false : give({ do: 'walk-on' })))
  onCommand('undo', () => give({ do: 'undo' }))
  onCommand('redo', () => give({ do: 'redo' }))
  onCommand('suppose', () => !sheet().over && give({ do: 'suppose' }))
  for (const step of ['keep', 'discard'] as const)
    onCommand(step, () => sheet().trial !== null && give({ do: step }))
  // Its key works only while its button is offered.
  onCommand(
    'refute',
    () => sheet().trial !== null && trialClashesOn(board()).length > 0 && give({ do: 'refute' }),
  )
  onCommand('carry-on', () => hasSlipped(sheet().view) && give({ do: 'carry-on' }))
  onCommand('give-up', () => !sheet().over && give({ do: 'give-up' }))

  watch(
    () => sheet().attempt,
    () => sayWhyNot(''),
  )
  watch(
    [() => inHand.moment, () => assistance.watching],
    ([moment, watching], [before]) => (watching || moment !== before) && aim.holster(),
    { flush: 'sync' },
  )
  keepFocusThrough([() => inHand.state, () => aim.drawn])

  return {
    moves,
    pick,
    mark: (...changes: MarkChange[]) => give({ do: 'pencil', changes }),
    followHint,
  }
}
