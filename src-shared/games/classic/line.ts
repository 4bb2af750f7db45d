import { exitsOf } from '../../cave/cave'
import { remarksOn, standingLines } from './story/facts'
import { mapLines, markText } from '../../words/facts'
import { commandHelp } from './story/instructions'
import { accept, withoutValue, type Result } from '../../base/result'
import { ClassicAttempt } from './attempt'
import { readMark } from '../../cave/marks'
import { CLASSIC_COMMANDS } from './commands'
import { RULE_SETS } from './rules'
import { readTypedLine, type TypedCommand } from '../../words/typed-line'
import type { Cases } from '../../solo/case-kind'
import { saying, type Reply } from '../../solo/case-state'

export function readClassicLine({ state }: ClassicAttempt, line: string): Result<TypedCommand> {
  const { cave, rules } = state.spec
  return readTypedLine(
    line,
    { exits: exitsOf(cave, state.hunter), exitNames: RULE_SETS[rules].exitNames },
    CLASSIC_COMMANDS,
  )
}

export async function obeyClassicLine(typed: TypedCommand, cases: Cases): Promise<Reply | null> {
  if (typed.do === 'classic-case') return withoutValue(await cases.start({}))
  const attempt = cases.hand?.attempt
  if (!(attempt instanceof ClassicAttempt)) return null
  const { state, marks } = attempt
  const view = attempt.work.view()
  switch (typed.do) {
    case 'mark': {
      const mark = readMark(typed.words, view.cave)
      if (!mark.ok) return mark
      const marked = await cases.command({ do: 'mark', ...mark.value })
      return marked.ok ? saying(markText(mark.value)) : marked
    }
    case 'help':
      return accept({ do: 'list-commands', commands: commandHelp(view.rules) })
    case 'look':
      return saying(...standingLines(view, state, attempt.assisted))
    case 'map':
      return saying(...mapLines(view.cave).map((alleys, index) => alleys + remarksOn(index + 1, view, marks)))
    case 'notebook':
      return cases.command({ do: 'open-notebook', list: true })
    default:
      return null
  }
}
