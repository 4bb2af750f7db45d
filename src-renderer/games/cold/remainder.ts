import type { Clue } from '@shared/games/cold/terms'
import { capitalised, listOf } from '@shared/base/text'
import { numberWord } from '@shared/games/cold/story/kinds'
import type { Board } from './board'
import { KIND_NAMES } from './pencil'

/** What the marks leave of a statement. Null when that is all of it, or nothing. */
export function remainderText(
  { standings, marks }: Board,
  { id, at, kind, count = 0, rooms, doubtful }: Clue,
) {
  const { status, found, undecided } = standings[id]!
  const verdict = doubtful ? marks.cops[at!] : 'honest'
  if (status === 'contradicted') return verdict ? 'Your marks contradict this' : 'False, by your marks'
  if (status === 'used' || undecided.length === rooms.length || verdict === 'bought') return null

  const left = count - found.length
  const amount = `${left === 0 ? 'no' : numberWord(left)}${found.length > 0 ? ' more' : ''}`
  const things = kind === 'empty' ? 'empty' : `${KIND_NAMES[kind].toLowerCase()}${left === 1 ? '' : 's'}`
  const text =
    kind === 'wumpus'
      ? `he is ${left === 0 ? 'not ' : ''}in ${listOf(undecided, 'or')}`
      : `${amount} ${things} ${undecided.length > 1 ? 'among' : 'in'} ${listOf(undecided)}`
  return verdict ? capitalised(text) : `If he is honest, ${text}`
}
