import type { Room } from '@shared/cave/cave'
import { listOf } from '@shared/base/text'
import { mentionsCode } from '@shared/solo/code-text'
import { commandForWord, type CommandTable } from '@shared/words/commands'
import { wordsOf } from '@shared/words/typed-line'

/** "at 7", or "through 5 and 4 at 3". */
export const alongPath = (path: readonly Room[]): string =>
  `${path.length > 1 ? `through ${listOf(path.slice(0, -1))} ` : ''}at ${path.at(-1)}`

/** What a line will do, as far as its first word tells. */
export function previewByWord(line: string, table: CommandTable): string {
  if (mentionsCode(line)) return 'Open the case with this code'
  const command = commandForWord(wordsOf(line)[0] ?? '', table)
  return command ? table[command]!.does : ''
}

export const AIM_PROMPT = 'The rooms of a path'
