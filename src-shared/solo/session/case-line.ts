import { GRADE_NAMES, GRADES } from '../../games/cold/terms'
import { accept, DONE, refuse, withoutValue, type Result } from '../../base/result'
import type { Attempt } from '../attempt'
import { mentionsCode } from '../code-text'
import { NO_CASE } from '../../words/refusals'
import type { CaseRequest } from '../request'
import { wordsOf, type TypedCommand } from '../../words/typed-line'
import type { CaseSession } from './case-session'
import { saying, type Reply } from './case-state'
import { obeyInClassic, readClassicLine } from '../../games/classic/line'
import { obeyInCold, readColdLine } from '../../games/cold/play/line'

/** Short answers to the offer of the same case again, which mean something else while a case is open. */
const AGAIN = ['s', 'r', 'y', 'yes']

/** Carries out a typed line, in the window and the terminal alike. */
export async function takeLine(session: CaseSession, line: string): Promise<Reply> {
  if (mentionsCode(line)) return withoutValue(await session.start({ case: line }))
  const attempt = session.inHand
  if (!attempt) return NO_CASE
  if (attempt.state.outcome && AGAIN.includes(wordsOf(line).join(' ')))
    return session.command({ do: 'replay' })

  const read = attempt.kind === 'cold' ? readColdLine(attempt, line) : readClassicLine(attempt, line)
  if (!read.ok) return read
  const reply = await (attempt.kind === 'cold'
    ? obeyInCold(session, attempt, read.value)
    : obeyInClassic(session, attempt, read.value))
  return reply ?? obey(session, attempt, read.value)
}

async function obey(session: CaseSession, attempt: Attempt, typed: TypedCommand): Promise<Reply> {
  switch (typed.do) {
    case 'nothing':
      return DONE
    case 'move':
      return session.command({ do: 'walk', room: typed.room })
    case 'shoot':
      return session.command(typed)
    case 'code':
      return saying(attempt.record.case)
    case 'hint':
    case 'follow-hint':
    case 'retry':
      return session.command({ do: typed.do })
    case 'watch-detective':
      return session.command({ do: session.state().watching ? 'stop' : 'watch' })
    case 'stop-watching':
      return session.command({ do: 'stop' })
    case 'replay-case':
      return session.command({ do: 'replay' })
    case 'quick-case':
      return session.command({ do: 'next' })
    case 'daily-case':
      return withoutValue(
        await session.start({ daily: true, rules: attempt.kind === 'cold' ? 'cold' : undefined }),
      )
    case 'cold-case': {
      const request = readColdRequest(typed.words)
      return request.ok ? withoutValue(await session.start(request.value)) : request
    }
    case 'campaign': {
      const number = typed.words.filter((word) => word !== 'case' && word !== 'file').join(' ')
      if (number === '') return accept({ do: 'run', command: 'campaign' })
      if (!/^\d{1,9}$/.test(number))
        return refuse('bad-line', 'Name a file by its number, as in "campaign 3".')
      return session.command({ do: 'campaign', number: Number(number) })
    }
    case 'classic-case':
      return withoutValue(await session.start({}))
    default:
      return accept({ do: 'run', command: typed.do })
  }
}

/** What follows `cold`: nothing, a grade by its number or name, or `daily`. */
function readColdRequest(words: readonly string[]): Result<CaseRequest> {
  const asked = words.filter((word) => word !== 'case' && word !== 'grade').join(' ')
  if (asked === '' || asked === 'daily') return accept({ rules: 'cold', daily: asked === 'daily' })
  const grade = GRADES.find((each) => asked === String(each) || asked === GRADE_NAMES[each].toLowerCase())
  return grade
    ? accept({ rules: 'cold', grade })
    : refuse('bad-line', 'Name a grade from 1 to 4, as in "cold 3", or "cold daily".')
}
