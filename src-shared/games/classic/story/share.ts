import { ROUNDS, type Outcome } from '../terms'
import type { CaseView } from '../view'
import { counted } from '../../../base/text'
import { termsText } from './facts'

export interface Standing {
  daily: string | null
  assisted: boolean
  repeat: boolean
}

/** Names no room, warning, ride or cause of death, since each would tell a friend something of the deal. */
export function shareText(view: CaseView, outcome: Outcome, { daily, assisted, repeat }: Standing): string {
  const result = outcome === 'won' ? 'Closed in' : 'Gone cold after'
  const remarks = [...(assisted ? ['assisted'] : []), ...(repeat ? ['not a first attempt'] : [])]
  return [
    daily ? `Wumpus Noir, the daily case of ${daily}` : `Wumpus Noir: ${termsText(view)}`,
    `${result} ${counted(view.turn, 'turn')}${remarks.length > 0 ? ` (${remarks.join(', ')})` : ''}`,
    `Rounds left ${'●'.repeat(view.ammo)}${'○'.repeat(ROUNDS - view.ammo)}`,
  ].join('\n')
}
