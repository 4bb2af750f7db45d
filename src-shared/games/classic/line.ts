import { exitsOf } from '../../cave/cave'
import { layoutText, remarksOn, standingLines } from './story/facts'
import { mapLines, markText } from '../../words/facts'
import { commandHelp } from './story/instructions'
import { accept, type Result } from '../../base/result'
import type { ClassicAttempt } from './attempt'
import { readMark } from '../../cave/marks'
import { CLASSIC_COMMANDS } from './commands'
import { RULE_SETS } from './rules'
import { readTypedLine, type TypedCommand } from '../../words/typed-line'
import type { CaseSession } from '../../solo/session/case-session'
import { saying, type Reply } from '../../solo/session/case-state'

export function readClassicLine({ state }: ClassicAttempt, line: string): Result<TypedCommand> {
  const { cave, rules } = state.spec
  return readTypedLine(
    line,
    { exits: exitsOf(cave, state.hunter), exitNames: RULE_SETS[rules].exitNames },
    CLASSIC_COMMANDS,
  )
}

/** Null for a command that means the same in every kind of case. */
export async function obeyInClassic(
  session: CaseSession,
  attempt: ClassicAttempt,
  typed: TypedCommand,
): Promise<Reply | null> {
  const { state, marks } = attempt
  const view = attempt.work.view()
  switch (typed.do) {
    case 'mark': {
      const mark = readMark(typed.words, view.cave)
      if (!mark.ok) return mark
      const marked = await session.command({ do: 'mark', ...mark.value })
      return marked.ok ? saying(markText(mark.value)) : marked
    }
    case 'help':
      return accept({ do: 'list-commands', commands: commandHelp(view.rules) })
    case 'look':
      return saying(...standingLines(view, state, attempt.assisted))
    case 'map':
      return saying(...mapLines(view.cave).map((alleys, index) => alleys + remarksOn(index + 1, view, marks)))
    case 'peek':
      await session.command({ do: 'peek' })
      return saying(layoutText(state), ...(view.outcome ? [] : ['This case now counts as assisted.']))
    case 'notebook': {
      const opened = await session.command({ do: 'open-notebook' })
      const { notebook } = session.state()
      return opened.ok ? accept(notebook && { do: 'list-odds', notebook }) : opened
    }
    default:
      return null
  }
}
