import { hasRoom, type Cave, type Room } from './cave'
import { accept, refuse, type Result } from '../base/result'
import { HAZARDS } from './terms'

/** What a player can call a room, in the order that right-clicks give them. */
export const MARKS = [...HAZARDS, 'safe'] as const
export type Mark = (typeof MARKS)[number]
export type Marks = Record<Room, Mark>

const MARK_WORDS: Record<Mark, string[]> = {
  wumpus: ['wumpus', 'w', 'boss', 'voices'],
  pit: ['pit', 'p', 'floor', 'f', 'creak'],
  bats: ['bats', 'bat', 'b', 'van', 'v', 'tyres'],
  safe: ['safe', 's', 'empty', 'ok'],
}

export const markNamed = (word: string): Mark | undefined =>
  MARKS.find((mark) => MARK_WORDS[mark].includes(word))

/** The words after `mark`: a room, then what it is taken for. A room alone rubs its mark out. */
export function readMark(words: readonly string[], cave: Cave): Result<{ room: Room; mark: Mark | null }> {
  const [place, word, ...rest] = words
  const room = Number(place)
  const mark = word ? markNamed(word) : null
  if (hasRoom(cave, room) && mark !== undefined && rest.length === 0) return accept({ room, mark })
  return refuse(
    'bad-line',
    `Name a room from 1 to ${cave.length}, then wumpus, floor, van or safe, as in "mark 5 floor". "mark 5" rubs it out.`,
  )
}

/** Each right-click gives the next mark, and the last rubs it out. */
export const nextMark = (mark: Mark | undefined): Mark | null =>
  MARKS[mark ? MARKS.indexOf(mark) + 1 : 0] ?? null
