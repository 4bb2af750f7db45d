import type { TurningPoint } from '@shared/games/classic/detective/findings'
import { pathText } from '@shared/games/classic/detective/phrases'
import type { Action } from '@shared/cave/terms'

export const TURNING_POINT_NAMES: Record<TurningPoint, string> = {
  'needless-risk': 'Needless risk',
  'sure-shot-passed': 'Sure shot passed up',
  'forced-gamble': 'Forced gamble',
}

export const deedText = (action: Action): string =>
  action.do === 'move' ? `Walked to ${action.room}` : `Fired ${pathText(action.path)}`
