import type { Room } from '../../../cave/cave'
import type { MarkChange } from '../marks'
import { KINDS, type Kind } from '../terms'
import { accept, refuse, type Result } from '../../../base/result'
import { quoted } from '../../../base/text'
import { markNamed } from '../../../cave/marks'

const NOT = ['no', 'not', 'x']
const DANGER = ['danger', 'hazard', 'unsafe']
const RUB_OUT = ['rub', 'erase', 'unmark', '?']
const VERDICTS = ['honest', 'bought'] as const
const FILLERS = ['is', 'are', 'a', 'the', 'or', 'and', 'as', 'in', 'out', 'cop']

const HOW = 'Marks look like "5 floor", "5 7 safe", "5 no van", "rest no van", "5 bought" or "5 rub".'

const REST = 'rest'
const isRoom = (word: string) => /^\d+$/.test(word) || word === REST

function kindNamed(word: string): Kind | undefined {
  const mark = markNamed(word) ?? markNamed(word.replace(/(?<=..)s$/, ''))
  return mark === 'safe' ? 'empty' : mark
}

const isMarkWord = (word: string) =>
  kindNamed(word) !== undefined || [...NOT, ...DANGER, ...RUB_OUT, ...VERDICTS].includes(word)

const tidied = (words: readonly string[]) =>
  words.flatMap((word) => word.split(/(?<=\d)(?=[\p{L}?])/u)).filter((word) => !FILLERS.includes(word))

/** Whether a line that starts with no command is meant as marks. */
export function looksLikeMarks(words: readonly string[]): boolean {
  const [first = '', ...rest] = tidied(words)
  return isMarkWord(first) || (isRoom(first) && !rest.every(isRoom))
}

/**
 * Reads runs of rooms, each with what they are taken for: `5 7 safe 9 floor`, or `safe 5 7 floor 9`.
 * `rest` stands for the other `undecided` rooms.
 */
export function readPencilLine(typed: readonly string[], undecided: readonly Room[]): Result<MarkChange[]> {
  const words = tidied(typed)
  const stray = words.find((word) => !isRoom(word) && !isMarkWord(word))
  if (stray) return refuse('bad-line', `${quoted(stray)} is neither a room nor a mark. ${HOW}`)
  const runs: string[][] = []
  for (const [at, word] of words.entries()) {
    if (at > 0 && isRoom(word) === isRoom(words[at - 1]!)) runs.at(-1)!.push(word)
    else runs.push([word])
  }
  // Rooms alone are rubbed out, as in a classic case.
  if (runs.length === 1 && isRoom(words[0]!)) runs.push([RUB_OUT[0]!])
  if (runs.length === 0 || runs.length % 2 === 1)
    return refuse('bad-line', `Every mark needs its room, and every room its mark. ${HOW}`)

  const named = words.map(Number)
  const changes: MarkChange[] = []
  for (let at = 0; at < runs.length; at += 2) {
    const [rooms, marks] = isRoom(words[0]!) ? [runs[at]!, runs[at + 1]!] : [runs[at + 1]!, runs[at]!]
    if (marks.every((word) => NOT.includes(word))) return refuse('bad-line', `Say what to cross off. ${HOW}`)
    // Crossing a kind off the rest spares only what the line has just called.
    const spared = marks.some((word) => NOT.includes(word))
      ? changes.filter(({ mark }) => mark === 'call').map(({ room }) => room)
      : named
    const rest = undecided.filter((room) => !spared.includes(room))
    const meant = rooms.flatMap((word) => (word === REST ? rest : Number(word)))
    changes.push(...meant.flatMap((room) => changesFor(room, marks)))
  }
  return accept(changes)
}

function changesFor(room: Room, words: readonly string[]): MarkChange[] {
  const cross = (kind: Kind): MarkChange => ({ mark: 'cross', room, kind, on: true })
  const changes: MarkChange[] = []
  const called: Kind[] = []
  let negated = false
  for (const word of words) {
    const kind = kindNamed(word)
    const verdict = VERDICTS.find((each) => each === word)
    if (NOT.includes(word)) negated = true
    else if (kind && negated) changes.push(cross(kind))
    else if (kind) called.push(kind)
    else if (verdict)
      changes.push({ mark: 'cop', room, verdict: negated === (verdict === 'honest') ? 'bought' : 'honest' })
    else if (DANGER.includes(word))
      changes.push(negated ? { mark: 'call', room, kind: 'empty' } : cross('empty'))
    else changes.push({ mark: 'clear', room })
  }
  if (called.length === 1) changes.push({ mark: 'call', room, kind: called[0]! })
  // "Floor or van" takes the place of whatever was there.
  if (called.length > 1)
    changes.push({ mark: 'clear', room }, ...KINDS.filter((kind) => !called.includes(kind)).map(cross))
  return changes
}
