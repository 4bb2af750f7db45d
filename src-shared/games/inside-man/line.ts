import { accept, refuse, type Result } from '../../base/result'
import { listOf, quoted } from '../../base/text'
import type { TypedPlay } from '../../lan/kind/match-kind'
import { commandForWord } from '../../words/commands'
import { wordsOf } from '../../words/typed-line'
import { INSIDE_MAN_COMMANDS } from './commands'
import { castOf } from './story/cast'
import { roleLines } from './story/facts'
import type { InsideManAction, InsideManView, Step } from './view'

const VERB_IN: Partial<Record<Step, string>> = { tips: 'tell', vote: 'vote', accuse: 'accuse' }

const badLine = (message: string) => refuse('bad-line', message)
const numberIn = (words: readonly string[]) =>
  words.length === 1 && /^\d{1,3}$/.test(words[0]!) ? Number(words[0]) : null

/** A number alone answers whatever is being asked. */
export function readLine(words: readonly string[], match: InsideManView | null): Result<TypedPlay> | null {
  const bare = numberIn(words) !== null && !!match?.party
  const verb = bare ? VERB_IN[match.party!.step] : commandForWord(words[0]!, INSIDE_MAN_COMMANDS)
  const rest = bare ? words : words.slice(1)
  const number = numberIn(rest)
  switch (verb) {
    case 'tell':
      if (number === null || number < 1 || number > 3) return badLine('Say which tip: 1, 2 or 3.')
      return accept({ action: { do: 'tell', choice: number - 1 } })
    case 'vote':
      return number === null
        ? badLine('Say which room, as in "vote 7".')
        : accept({ action: { do: 'vote', room: number } })
    case 'accuse':
      return match?.party ? accusation(rest, match) : badLine('There is nobody to name yet.')
    case 'role':
      return match?.me
        ? accept({ lines: roleLines(castOf(match), match.party!.nights, match.me) })
        : badLine('You have no role until you play.')
    default:
      return bare ? badLine('There is nothing to choose just now.') : null
  }
}

/** What Enter will do with a line that makes a choice. */
export function previewLine(line: string, match: InsideManView): string | undefined {
  const read = readLine(wordsOf(line), match)
  const action = read?.ok && 'action' in read.value ? (read.value.action as InsideManAction) : null
  switch (action?.do) {
    case 'tell':
      return `Tell tip ${action.choice + 1}`
    case 'vote':
      return `Vote to raid ${action.room}`
    case 'accuse':
      return `Name ${castOf(match).names[match.players.findIndex(({ id }) => id === action.id)]}`
  }
}

function accusation(words: readonly string[], match: InsideManView): Result<TypedPlay> {
  const { names } = castOf(match)
  const typed = words.join(' ')
  const spelt = names.map((name) => wordsOf(name).join(' '))
  const seatsWhere = (fits: (name: string, seat: number) => boolean) =>
    [...spelt.keys()].filter((seat) => fits(spelt[seat]!, seat))
  const found = [
    seatsWhere((_, seat) => seat + 1 === numberIn(words)),
    seatsWhere((name) => name === typed),
    seatsWhere((name) => typed !== '' && name.startsWith(typed)),
  ].find((seats) => seats.length > 0)
  if (found?.length === 1) return accept({ action: { do: 'accuse', id: match.players[found[0]!]!.id } })
  const choice = listOf(
    (found ?? [...names.keys()]).map((seat) => `${seat + 1} for ${names[seat]}`),
    'or',
  )
  return badLine(`${typed && !found ? `Nobody here is called ${quoted(typed)}. ` : ''}Say ${choice}.`)
}
