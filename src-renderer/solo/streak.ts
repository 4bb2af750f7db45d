import type { CommandName } from '@shared/words/commands'
import type { CaseSheet } from '@shared/games/classic/sheet'
import { useNavigation } from '../shell/navigation'

type Sheet = Pick<CaseSheet, 'daily' | 'repeat' | 'assisted'> & { view: { outcome: unknown } }

const HELP: readonly (CommandName | undefined)[] = ['notebook', 'hint', 'peek', 'watch-detective']

/** Whether this is the go at a daily case that counts, and is still open. */
export const holdsTheStreak = ({ daily, repeat, assisted, view }: Sheet): boolean =>
  daily !== null && !repeat && !assisted && !view.outcome

/** Help is one stray key away, so it asks first where it would spoil a daily case. */
export async function mayCostTheStreak(command: CommandName | undefined, sheet: Sheet): Promise<boolean> {
  if (!HELP.includes(command) || !holdsTheStreak(sheet)) return true
  return useNavigation().confirm({
    title: 'Risk your streak?',
    text: 'A daily case that is solved with help does not count for the streak.',
    agree: 'Take the help',
    decline: 'Keep going',
  })
}
