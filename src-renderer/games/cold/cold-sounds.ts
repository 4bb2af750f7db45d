import type { ColdOutcome } from '@shared/games/cold/terms'
import type { ColdView } from '@shared/games/cold/view'
import type { ColdSheet } from '@shared/games/cold/play/sheet'
import { watch } from 'vue'
import { sound, type Cue } from '../../audio/sound'
import type { Board } from './board'

const ENDINGS: Record<ColdOutcome, Cue[]> = {
  won: ['shot', 'won'],
  missed: ['shot', 'miss'],
  'gave-up': [],
  pit: ['step', 'fall'],
  bats: ['step', 'ride'],
  wumped: ['step', 'wumped'],
}
const SECONDS_A_CUE = 0.5

/** A room is heard only the first time, since he goes back and forth so much. */
function cuesOf(now: ColdView, before: ColdView): Cue[] {
  if (now.outcome) return ENDINGS[now.outcome]
  if (before.visited.includes(now.room)) return ['step']
  const witness: Cue[] = now.witnesses.some(({ room }) => room === now.room) ? ['witness'] : []
  return ['step', ...(now.loud.includes(now.room) ? ['din' as const] : new Set(now.warnings)), ...witness]
}

const countOf = ({ groups }: Board, status: string) =>
  groups.filter((group) => group.status === status).length

export function useColdSounds(sheet: () => ColdSheet, board: () => Board): void {
  watch([() => sheet().attempt, board], ([attempt, now], [attemptBefore, before], onCleanup) => {
    if (attempt !== attemptBefore) return
    if (now.view.turn > before.view.turn) {
      const pending = cuesOf(now.view, before.view).map((cue, index) =>
        setTimeout(() => sound.play(cue), index * SECONDS_A_CUE * 1000),
      )
      // A warning must not be heard in a room that he has already left.
      if (!now.view.outcome) onCleanup(() => pending.forEach(clearTimeout))
    } else if (now.marks !== before.marks) {
      sound.play('pencil')
      if (countOf(now, 'contradicted') > countOf(before, 'contradicted')) sound.play('refusal', 0.1)
      else if (countOf(now, 'used') > countOf(before, 'used')) sound.play('settled', 0.1)
    }
  })
}
