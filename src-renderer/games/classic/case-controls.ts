import type { Room } from '@shared/cave/cave'
import { layoutText } from '@shared/games/classic/story/facts'
import { nextMark } from '@shared/cave/marks'
import { RULE_SETS } from '@shared/games/classic/rules'
import type { CaseSheet } from '@shared/games/classic/sheet'
import type { Action } from '@shared/cave/terms'
import { computed, watch } from 'vue'
import { useMoves } from '../../play/moves'
import { useAssistance } from '../../solo/assistance'
import { useCase } from '../../solo/store'
import { takeLine } from '../../solo/take-line'

/** Gives the player's clicks, keys and lines to the case in hand. */
export function useCaseControls(sayWhyNot: (reason: string) => void) {
  const inHand = useCase()
  const assistance = useAssistance()
  /** A cold case may take its place a moment before this screen goes. */
  const sheet = computed<CaseSheet>((before) => inHand.sheetOf('classic') ?? before!)
  const view = computed(() => sheet.value.view)

  const moves = useMoves({
    stance() {
      const { cave, room, outcome, rules } = view.value
      const { longestShot: longest, exitNames } = RULE_SETS[rules]
      return outcome ? null : { cave, room, longest, exitNames }
    },
    inTurn: inHand.inTurn,
    isChanging: () => inHand.state.working === 'deal',
    walk: (room) => inHand.command({ do: 'walk', room }),
    shoot: (path) => inHand.command({ do: 'shoot', path }),
    takeLine,
    takeOver: async () => assistance.watching && assistance.stopWatching(),
    sayWhyNot,
  })

  watch(
    () => sheet.value.attempt,
    () => sayWhyNot(''),
  )
  watch(() => inHand.moment, moves.aim.holster, { flush: 'sync' })
  watch(
    () => assistance.watching,
    (watching) => watching && moves.aim.holster(),
    { flush: 'sync' },
  )
  watch(
    () => inHand.moment,
    () => view.value.outcome && sheet.value.truth && inHand.jot(layoutText(sheet.value.truth)),
  )

  return {
    sheet,
    moves,
    follow: (action: Action) => moves.attempt(() => inHand.command(action)),
    mark: (room: Room) =>
      moves.attempt(() => inHand.command({ do: 'mark', room, mark: nextMark(sheet.value.marks[room]) })),
  }
}
