import type { CaseEvent, Outcome } from '@shared/games/classic/terms'
import type { CaseView } from '@shared/games/classic/view'
import { watch } from 'vue'
import { sound, type Cue } from '../../audio/sound'
import { useCase } from '../../solo/store'

/** Each cue, and the seconds to leave before the next. */
const EVENT_CUES: Partial<Record<CaseEvent['type'], [Cue, number]>> = {
  walked: ['step', 0.5],
  carried: ['ride', 0.9],
  bumped: ['stirred', 0.6],
  fired: ['shot', 0.5],
  missed: ['miss', 0.4],
  stirred: ['stirred', 0.7],
}
const ENDING_CUES: Record<Outcome, Cue> = {
  won: 'won',
  pit: 'fall',
  wumped: 'wumped',
  self: 'wumped',
  unarmed: 'wumped',
}
const WARNING_SECONDS = 0.7

function cuesOf({ steps, outcome, warnings }: CaseView): [Cue, number][] {
  const deeds = steps.at(-1)!.events.flatMap(({ type }) => (EVENT_CUES[type] ? [EVENT_CUES[type]] : []))
  const after = outcome ? [ENDING_CUES[outcome]] : warnings
  return [...deeds, ...after.map((cue): [Cue, number] => [cue, WARNING_SECONDS])]
}

export function useCaseSounds(): void {
  const inHand = useCase()

  watch(
    () => inHand.moment,
    (_now, before, onCleanup) => {
      // Coming back to a case is no reason to hear its last turn again.
      if (before === undefined && inHand.sheetOf('classic')!.view.turn > 0) return
      let seconds = 0
      const pending = cuesOf(inHand.sheetOf('classic')!.view).map(([cue, length]) => {
        const timer = setTimeout(() => sound.play(cue), seconds * 1000)
        seconds += length
        return timer
      })
      // A warning must not be heard in a room that he has already left.
      onCleanup(() => pending.forEach(clearTimeout))
    },
    { immediate: true },
  )
}
