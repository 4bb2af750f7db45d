import type { Room } from '@shared/cave/cave'
import { kindIn } from '@shared/games/cold/cold-case'
import { kindShownIn, type ClueStanding } from '@shared/games/cold/marks'
import type { Kind } from '@shared/games/cold/terms'
import type { Hazard } from '@shared/cave/terms'
import { counted } from '@shared/base/text'
import { groupsAt, hasCop, isStatement, type Board } from '../board'
import { HAZARD_NAMES } from '@shared/words/facts'

type Status = ClueStanding['status']

/** All that a room shows on the plan. */
export interface RoomFace {
  room: Room
  here: boolean
  visited: boolean
  loud: boolean
  /** One for each hazard next door. A count of none that the marks contradict is listed too. */
  heard: { hazard: Hazard; status: Status; none: boolean }[]
  witness: {
    icon: 'witness' | 'cop' | 'honest' | 'bought'
    status: Status
    letter: string
    tone: string
  } | null
  /** Whether he may still be here, by the marks. */
  suspect: boolean
  /** What it holds, by the marks or, once that is shown, in truth. */
  holds: Kind | null
  /** Whether a slip showed it. */
  shown: boolean
  /** Whether the trial pencil has changed what it may hold, or what its cop is taken for. */
  supposed: boolean
  /** Set when the truth is shown, and the marks had ruled it out. */
  mistaken: boolean
  /** The hazards that are not crossed off. Null until something but the Wumpus is, and once it is settled. */
  mayHold: Hazard[] | null
  notEmpty: boolean
}

export function roomFaceOf(board: Board, room: Room): RoomFace {
  const { view, marks, truth, standings, hazards, firm } = board
  const visited = view.visited.includes(room)
  const left = board.left[room]!.filter((kind) => kind === 'empty' || hazards.includes(kind))
  const told = groupsAt(board, room)
  const warnings = told.find(({ shape }) => shape === 'warning')?.clues ?? []
  const statement = told.find(isStatement)
  const verdict = truth ? (truth.boughtCop === room ? 'bought' : 'honest') : marks.cops[room]
  const holds = truth ? kindIn(truth, room) : left.length === 1 ? left[0]! : null
  const untouched = [...hazards, 'empty' as const].every((kind) => kind === 'wumpus' || left.includes(kind))
  return {
    room,
    here: room === view.room,
    visited,
    loud: view.loud.includes(room),
    heard: hazards.flatMap((hazard) => {
      const clue = warnings.find(({ kind }) => kind === hazard)
      if (!clue) return []
      const { status } = standings[clue.id]!
      const icons = Math.max(clue.count!, status === 'contradicted' ? 1 : 0)
      return Array.from({ length: icons }, () => ({ hazard, status, none: clue.count === 0 }))
    }),
    witness: statement
      ? {
          icon: hasCop(board, room) ? (verdict ?? 'cop') : 'witness',
          status: statement.status,
          letter: statement.letter!,
          tone: statement.tone,
        }
      : null,
    suspect: !holds && board.lairs.includes(room),
    shown: !visited && kindShownIn(view, room) !== undefined,
    supposed:
      firm !== null &&
      (firm.left[room]!.join() !== board.left[room]!.join() || firm.marks.cops[room] !== marks.cops[room]),
    holds: visited ? null : holds,
    mistaken: holds !== null && !left.includes(holds),
    mayHold: holds || untouched ? null : hazards.filter((hazard) => left.includes(hazard)),
    notEmpty: !holds && !left.includes('empty'),
  }
}

const HOLDINGS: Record<Kind, string> = { ...HAZARD_NAMES, empty: 'safe' }
const SPEAKERS = { witness: 'A witness', cop: 'A cop', honest: 'An honest cop', bought: 'The bought cop' }

/** Such as "2 floors and the Wumpus". */
export function heardText(hazards: readonly Hazard[]): string {
  const count = (kind: Hazard) => hazards.filter((hazard) => hazard === kind).length
  const parts = [
    count('pit') > 0 && counted(count('pit'), 'floor'),
    count('bats') > 0 && counted(count('bats'), 'van'),
    count('wumpus') > 0 && 'the Wumpus',
  ]
  return parts.filter(Boolean).join(' and ') || 'nothing'
}

/** The same in words, after the room's number. */
export const faceText = (face: RoomFace): string =>
  `${face.supposed ? 'supposing, ' : ''}${holdingsText(face)}`

function holdingsText(face: RoomFace): string {
  const { visited, loud, heard, witness, holds, mayHold, notEmpty } = face
  if (holds && face.shown) return `${HOLDINGS[holds]}, as a slip showed.`
  if (holds) return `${HOLDINGS[holds]}${face.mistaken ? ', which your marks had ruled out' : ''}.`
  if (!visited) {
    if (!mayHold) return face.suspect ? 'unknown.' : 'unknown, but not the Wumpus.'
    const open = mayHold.map((hazard) => HOLDINGS[hazard])
    return `${[...open, ...(notEmpty ? [] : ['safe'])].join(', or ') || 'everything is crossed off'}.`
  }
  const warnings = heardText(heard.filter(({ none }) => !none).map(({ hazard }) => hazard))
  return [
    loud ? 'too loud for warnings.' : `${warnings} next door.`,
    heard.some(({ status }) => status === 'contradicted') && 'Your marks contradict that.',
    witness && `${SPEAKERS[witness.icon]} is here.`,
  ]
    .filter(Boolean)
    .join(' ')
}
