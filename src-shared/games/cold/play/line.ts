import { roomsOf, type Room } from '../../../cave/cave'
import { changeMarks, kindsLeft, type MarkChange } from '../marks'
import { COLD_COMMANDS } from '../commands'
import { routeTo, shotPath } from '../routes'
import { GRADE_NAMES, GRADES } from '../terms'
import { clueLines, coldFactsLine, coldMapLines, kindsText, leadLines } from '../story/leads'
import { coldEndingLines } from './result'
import { hasSlipped, slipText } from '../story/slips'
import { trialLines } from '../story/trial'
import { accept, refuse, withoutValue, type Result } from '../../../base/result'
import { ColdAttempt } from './attempt'
import { looksLikeMarks, readPencilLine } from './pencil-line'
import { refuseRoom } from '../../../words/refusals'
import { readTypedLine, wordsOf, type TypedCommand } from '../../../words/typed-line'
import { listOf } from '../../../base/text'
import type { Cases } from '../../../solo/case-kind'
import { saying, type Reply } from '../../../solo/case-state'
import { commandForWord, typedHelp } from '../../../words/commands'

const ROOMS_ALONE = refuse('bad-line', 'Say what those rooms are, as in "5 7 safe". To walk, name one room.')

/** Marks are most of what is typed in a cold case, so they need no word in front. */
export function readColdLine(attempt: ColdAttempt, line: string): Result<TypedCommand> {
  const words = wordsOf(line)
  if (words.length > 1 && words.every((word) => /^\d+$/.test(word))) return ROOMS_ALONE
  const read = readTypedLine(line, { exits: attempt.view().exits, exitNames: null }, COLD_COMMANDS)
  const bare =
    !read.ok &&
    read.error === 'bad-line' &&
    !commandForWord(words[0]!, COLD_COMMANDS) &&
    looksLikeMarks(words)
  return bare ? accept({ do: 'mark', words }) : read
}

export async function obeyColdLine(typed: TypedCommand, session: Cases): Promise<Reply | null> {
  if (typed.do === 'cold-case') return dealColdCase(typed.words, session)
  if (typed.do === 'campaign') return openCampaign(typed.words, session)
  const attempt = session.hand?.attempt
  if (!(attempt instanceof ColdAttempt)) return null
  const view = attempt.view()
  const { marks } = attempt
  switch (typed.do) {
    case 'shoot':
      return aimAt(attempt, typed.path)
    case 'mark': {
      const changes = readMarks(attempt, typed.words)
      if (!changes.ok) return changes
      const marked = await session.command({ do: 'pencil', changes: changes.value })
      return marked.ok
        ? accept({ do: 'say', topic: 'marks', lines: [marksText(attempt, changes.value)] })
        : marked
    }
    case 'walk-on':
    case 'undo':
    case 'redo':
    case 'carry-on':
    case 'give-up':
    case 'keep':
    case 'discard':
    case 'refute':
      return session.command({ do: typed.do })
    case 'suppose': {
      const changes = typed.words.length > 0 ? readMarks(attempt, typed.words) : accept([])
      const checked = changes.ok ? changeMarks(view, marks, changes.value) : changes
      const begun = checked.ok ? await session.command({ do: 'suppose' }) : checked
      return begun.ok && typed.words.length > 0
        ? obeyColdLine({ do: 'mark', words: typed.words }, session)
        : begun
    }
    case 'clues': {
      const rooms = typed.words.filter((word) => word !== 'all').map(Number)
      if (rooms.some(Number.isNaN))
        return refuse('bad-line', 'Name the rooms to hear about, as in "clues 5".')
      const missing = rooms.map((room) => refuseRoom(view.district.cave, room)).find(Boolean)
      return missing ?? saying(...clueLines(view, rooms))
    }
    case 'retry':
      // Straight after a slip, that turn again is carrying on.
      return hasSlipped(view) ? session.command({ do: 'carry-on' }) : null
    case 'debrief':
      // Until the case is over, the proof that was there is a hint.
      return hasSlipped(view) ? session.command({ do: 'hint' }) : null
    case 'look':
      if (attempt.outcome) return saying(...coldEndingLines(attempt.sheet()))
      if (view.outcome) return saying(slipText(view))
      return accept({
        do: 'say',
        topic: 'leads',
        lines: [
          coldFactsLine(view),
          ...leadLines(view, marks).map(({ text }) => text),
          ...trialLines(attempt.trial),
        ],
      })
    case 'map':
      return saying(...coldMapLines(view, marks))
    case 'help':
      return accept({ do: 'list-commands', commands: typedHelp(COLD_COMMANDS) })
    default:
      return null
  }
}

/** What follows `cold`: nothing, a grade by its number or name, or `daily`. */
async function dealColdCase(words: readonly string[], session: Cases): Promise<Reply> {
  const asked = words.filter((word) => word !== 'case' && word !== 'grade').join(' ')
  const grade = GRADES.find((each) => asked === String(each) || asked === GRADE_NAMES[each].toLowerCase())
  if (!grade && asked !== '' && asked !== 'daily')
    return refuse('bad-line', 'Name a grade from 1 to 4, as in "cold 3", or "cold daily".')
  const terms = asked === 'daily' ? { daily: true } : { grade, statements: 'mixed' }
  return withoutValue(await session.start({ rules: 'cold', ...terms }))
}

async function openCampaign(words: readonly string[], session: Cases): Promise<Reply> {
  const number = words.filter((word) => word !== 'case' && word !== 'file').join(' ')
  if (number === '') return accept({ do: 'run', command: 'campaign' })
  if (!/^\d{1,9}$/.test(number)) return refuse('bad-line', 'Name a file by its number, as in "campaign 3".')
  return session.command({ do: 'campaign', number: Number(number) })
}

function readMarks(attempt: ColdAttempt, words: readonly string[]): Result<MarkChange[]> {
  const view = attempt.view()
  const left = kindsLeft(view, attempt.marks)
  return readPencilLine(
    words,
    roomsOf(view.district.cave).filter((room) => left[room]!.length > 1),
  )
}

function marksText(attempt: ColdAttempt, changes: readonly MarkChange[]): string {
  const { marks } = attempt
  const view = attempt.view()
  const left = kindsLeft(view, marks)
  const textOf = (room: Room) =>
    view.visited.includes(room)
      ? `${room}: ${marks.cops[room] ?? 'no mark'}.`
      : `${room}: ${kindsText(left[room]!)}.`
  return [...new Set(changes.map(({ room }) => room))].map(textOf).join(' ')
}

/**
 * Nobody should have to trace a path through a list of alleys, so a distant room alone asks for one past the
 * rooms where the marks leave no van. Null for a shot that can be taken as it was typed.
 */
function aimAt(attempt: ColdAttempt, typedPath: readonly Room[]): Reply | null {
  const view = attempt.view()
  const { cave } = view.district
  const target = typedPath.at(-1)!
  if (view.outcome || typedPath.length > 1 || refuseRoom(cave, target) || target === view.room) return null
  const ask = (path: Room[], text: string): Reply =>
    accept({
      do: 'ask',
      question: { title: `Fire at ${target}?`, text, agree: 'Fire', decline: 'Hold fire' },
      agreed: { do: 'shoot', path },
    })
  if (view.exits.includes(target)) {
    const ruledOut = !kindsLeft(view, attempt.marks, false)[target]!.includes('wumpus')
    return ruledOut && !view.visited.includes(target)
      ? ask([target], `By your marks, the Wumpus is not in ${target}, and you have one round.`)
      : null
  }

  // A path is never laid on what is only supposed.
  const left = kindsLeft(view, attempt.firmMarks)
  const pathFrom = (from: Room) => shotPath(cave, from, target, (room) => !left[room]!.includes('bats'))
  const path = pathFrom(view.room)
  if (path) return ask(path, `Your one round would pass ${listOf(path.slice(0, -1))}, and strike ${target}.`)
  const stands = view.visited
    .filter(pathFrom)
    .sort((a, b) => routeTo(view, a)!.length - routeTo(view, b)!.length)
  const noWay = `From here, no path of five rooms to ${target} is clear of vans by your ${attempt.trial ? 'kept ' : ''}marks.`
  return refuse('no-way', stands.length > 0 ? `${noWay} From ${stands[0]} there is one.` : noWay)
}
