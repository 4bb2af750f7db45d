import type { Room } from '@shared/cave/cave'
import { capitalised, listOf } from '@shared/base/text'
import type { PENCIL_COMMANDS } from '@shared/games/cold/commands'
import { looksLikeMarks, readPencilLine } from '@shared/games/cold/play/pencil-line'
import { kindShownIn, type MarkChange } from '@shared/games/cold/marks'
import type { Clue, Kind } from '@shared/games/cold/terms'
import { MARK_LABELS } from '@shared/words/facts'
import { hasCop, type Board } from './board'

export type PencilCommand = keyof typeof PENCIL_COMMANDS

export const KIND_NAMES: Record<Kind, string> = { ...MARK_LABELS, empty: MARK_LABELS.safe }
/** As a total counts them. */
export const TOTAL_NAMES: Record<Kind, string> = {
  pit: `${MARK_LABELS.pit}s`,
  bats: `${MARK_LABELS.bats}s`,
  wumpus: MARK_LABELS.wumpus,
  empty: 'Empty',
}

const kindsOf = (board: Board): Kind[] => ['empty', ...board.hazards]

// Making a mark that is there already rubs it out.

const calling = ({ marks }: Board, room: Room, kind: Kind): MarkChange => ({
  mark: 'call',
  room,
  kind: marks.called[room] === kind ? null : kind,
})

const crossing = ({ marks }: Board, room: Room, kind: Kind): MarkChange => ({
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

/** The marks that a room can take, in pairs: a call and its cross, or the two verdicts on a cop. */
export function marksOnOffer(board: Board, room: Room) {
  const { marks, view } = board
  const verdict = (icon: 'honest' | 'bought') =>
    offer(icon, capitalised(icon), marks.cops[room] === icon, judging(board, room, icon))
  if (hasCop(board, room)) return [[verdict('honest'), verdict('bought')]]
  if (view.visited.includes(room) || kindShownIn(view, room)) return []
  return kindsOf(board).map((kind) => [
    offer(kind, KIND_NAMES[kind], marks.called[room] === kind, calling(board, room, kind)),
    offer(
      kind,
      `Not ${kind === 'wumpus' ? 'him' : KIND_NAMES[kind].toLowerCase()}`,
      marks.crossed[room]?.includes(kind) ?? false,
      crossing(board, room, kind),
    ),
  ])
}

const offer = (icon: Kind | 'honest' | 'bought', text: string, on: boolean, change: MarkChange) => ({
  icon,
  text,
  on,
  change,
  crossed: change.mark === 'cross',
})

/** A kind's key calls the room that, and with Shift crosses it off. A cop's says bought, or with Shift honest. */
export function markForKey(
  board: Board,
  room: Room,
  command: PencilCommand,
  shift: boolean,
): MarkChange | null {
  const visited = board.view.visited.includes(room)
  const known = visited || kindShownIn(board.view, room)
  if (command === 'rub-out' && (!known || hasCop(board, room))) return { mark: 'clear', room }
  if (command === 'call-cop' && hasCop(board, room)) return judging(board, room, shift ? 'honest' : 'bought')
  const kind = kindsOf(board).find((each) => command === `call-${each}`)
  return kind && !known ? (shift ? crossing : calling)(board, room, kind) : null
}

/** What a typed line of marks will do. */
export function previewMarks(words: readonly string[]): string | undefined {
  const changes = looksLikeMarks(words) ? readPencilLine(words, []) : null
  if (!changes?.ok) return undefined
  const rooms = new Set(changes.value.map(({ room }) => room))
  return `Mark ${listOf([...rooms, ...(words.includes('rest') ? ['the rest'] : [])])}`
}

/** Once the marks account for all that a clue counts, its other rooms have none. A cop has to be trusted first. */
export function crossingOffRest({ standings, marks }: Board, { id, kind, doubtful, at }: Clue): MarkChange[] {
  const { full, undecided } = standings[id]!
  const applies = full && (!doubtful || marks.cops[at!] === 'honest')
  return applies ? undecided.map((room) => ({ mark: 'cross', room, kind, on: true })) : []
}
