import type { Room } from '@shared/cave/cave'
import type { MarkChange } from '@shared/games/cold/marks'
import type { Clue, Kind } from '@shared/games/cold/terms'
import { hasCop, type Board } from './board'

/** The letters that mark the room in view. Hardly any typed line begins with one. */
export const PENCIL_KEYS = { empty: 'E', pit: 'F', bats: 'V', wumpus: 'W', clear: 'X', cop: 'B', pin: 'P' }

export const KIND_NAMES: Record<Kind, string> = { empty: 'Safe', pit: 'Floor', bats: 'Van', wumpus: 'Wumpus' }

export const kindsOf = (board: Board): Kind[] => ['empty', ...board.hazards]

// Making a mark that is there already rubs it out.

export const calling = ({ marks }: Board, room: Room, kind: Kind): MarkChange => ({
  mark: 'call',
  room,
  kind: marks.called[room] === kind ? null : kind,
})

export const crossing = ({ marks }: Board, room: Room, kind: Kind): MarkChange => ({
  mark: 'cross',
  room,
  kind,
  on: !marks.crossed[room]?.includes(kind),
})

export const judging = ({ marks }: Board, room: Room, verdict: 'honest' | 'bought'): MarkChange => ({
  mark: 'cop',
  room,
  verdict: marks.cops[room] === verdict ? null : verdict,
})

/** A kind's letter calls the room that, and with Shift crosses it off. A cop's says bought, or with Shift honest. */
export function markForKey(board: Board, room: Room, letter: string, shift: boolean): MarkChange | null {
  const visited = board.view.visited.includes(room)
  if (letter === PENCIL_KEYS.clear && (!visited || hasCop(board, room))) return { mark: 'clear', room }
  if (letter === PENCIL_KEYS.cop && hasCop(board, room))
    return judging(board, room, shift ? 'honest' : 'bought')
  const kind = kindsOf(board).find((each) => PENCIL_KEYS[each] === letter)
  return kind && !visited ? (shift ? crossing : calling)(board, room, kind) : null
}

/** Once the marks account for all that a clue counts, its other rooms have none. A cop has to be trusted first. */
export function crossingOffRest(
  { standings, marks }: Board,
  { id, kind, count, doubtful, at }: Clue,
): MarkChange[] {
  const { found, undecided } = standings[id]!
  const applies = found.length === count && (!doubtful || marks.cops[at!] === 'honest')
  return applies ? undecided.map((room) => ({ mark: 'cross', room, kind, on: true })) : []
}
