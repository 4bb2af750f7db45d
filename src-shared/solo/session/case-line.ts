import { accept, DONE, withoutValue } from '../../base/result'
import { NO_CASE } from '../../words/refusals'
import { typedHelp, type CommandTable } from '../../words/commands'
import { readCommand, wordsOf, type TypedCommand } from '../../words/typed-line'
import { saying, type Reply } from '../case-state'
import { mentionsCode, mentionsInvitation } from '../code-text'
import { dailyRequestOf } from '../request'
import type { CaseSession } from './case-session'
import type { CaseRequest } from '../case-kind'

/** Short answers to the offer of the same case again, which mean something else while a case is open. */
const AGAIN = ['s', 'r', 'y', 'yes']

/** Carries out a typed line, in the window and the terminal alike. */
export async function takeLine(session: CaseSession, line: string): Promise<Reply> {
  if (mentionsCode(line) || mentionsInvitation(line)) return open(session, { case: line })
  if (!session.hand) return NO_CASE
  const { attempt, kind } = session.hand
  if (attempt.outcome && AGAIN.includes(wordsOf(line).join(' '))) return session.command({ do: 'replay' })

  const entrances: CommandTable = Object.assign({}, ...session.kinds.map((each) => each.entrances))
  const read = readCommand(line, entrances) ?? kind.readLine(attempt, line)
  if (!read.ok) return read
  for (const each of new Set([kind, ...session.kinds])) {
    const reply = await each.obeyLine(read.value, session)
    if (reply?.ok && reply.value?.do === 'list-commands')
      return accept({ ...reply.value, commands: [...reply.value.commands, ...typedHelp(entrances)] })
    if (reply) return reply
  }
  return obey(session, read.value)
}

async function open(session: CaseSession, request: CaseRequest): Promise<Reply> {
  const before = session.inHand
  const opened = await session.start(request)
  if (!opened.ok || opened.value !== before) return withoutValue(opened)
  return saying('That is the case in hand. To start it over, type "same".')
}

async function obey(session: CaseSession, typed: TypedCommand): Promise<Reply> {
  const { attempt, kind } = session.hand!
  switch (typed.do) {
    case 'nothing':
      return DONE
    case 'move':
      return session.command({ do: 'walk', room: typed.room })
    case 'code':
      return saying(attempt.record.case)
    case 'shoot':
    case 'peek':
    case 'hint':
    case 'follow-hint':
    case 'retry':
      return session.command(typed)
    case 'watch-detective':
      return session.command({ do: session.state().watching ? 'stop' : 'watch' })
    case 'stop-watching':
      return session.command({ do: 'stop' })
    case 'replay-case':
      return session.command({ do: 'replay' })
    case 'quick-case':
      return session.command({ do: 'next' })
    case 'daily-case':
      return open(session, dailyRequestOf(session.kinds, kind))
    default:
      return accept({ do: 'run', command: typed.do })
  }
}
