import { exitsOf, type Room } from '@shared/cave/cave'
import {
  clueStandings,
  kindsLeft,
  lairsLeft,
  type ClueStanding,
  type ColdMarks,
} from '@shared/games/cold/marks'
import type { Clue, Subject } from '@shared/games/cold/terms'
import type { ColdTruth, ColdView } from '@shared/games/cold/view'
import type { Hazard } from '@shared/cave/terms'
import { PLAIN_TONE, tonesFor } from './tones'

/** What is lit and pinned as one: a statement, a total, or all the warnings of a room. */
export interface ClueGroup {
  /** The id of its first clue. */
  id: number
  shape: Subject | 'warning' | 'total' | 'by-law'
  at: Room | null
  clues: Clue[]
  rooms: readonly Room[]
  status: ClueStanding['status']
  /** A statement's, on the map and in the list. */
  letter: string | null
  tone: string
}

/** A case at one moment, read against the player's marks. */
export type Board = ReturnType<typeof boardOf>

/** Floors first, as the commonest. */
const HAZARD_ORDER: readonly Hazard[] = ['pit', 'bats', 'wumpus']

/** No I or O, which could be read as a count. */
const LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjkmnpqrstuvwxyz+'

/** `firm` is the marks without those of the trial pencil, while that is out. */
export function boardOf(
  view: ColdView,
  marks: ColdMarks,
  automatic: boolean,
  truth: ColdTruth | null,
  firm: ColdMarks | null = null,
) {
  const standings = clueStandings(view, marks, automatic)
  const lairs = lairsLeft(view, marks, automatic)
  const statements = view.clues.filter(({ source }) => source === 'witness')
  const tones = tonesFor(statements.map(({ rooms, other }) => [...rooms, ...(other?.rooms ?? [])]))
  /** A total, a habit and a by-law speak of every room, so only those where they tell are worth lighting. */
  function roomsToLight({ id, source, form, kind, rooms, other }: Clue): readonly Room[] {
    const { undecided, found } = standings[id]!
    if (source === 'total') return kind === 'wumpus' ? lairs : undecided
    if (rooms.length > 0) return [...new Set([...rooms, ...(other?.rooms ?? [])])]
    return found.length === 0 && form === 'habit' ? lairs : found
  }
  const groups = view.clues.flatMap((first): ClueGroup | [] => {
    const { id, source, about, at } = first
    const clues =
      source === 'warning' ? view.clues.filter((clue) => clue.source === source && clue.at === at) : [first]
    if (first !== clues[0]) return []
    const statuses = clues.map((clue) => standings[clue.id]!.status)
    const status = (['contradicted', 'open'] as const).find((worst) => statuses.includes(worst)) ?? 'used'
    const shape = source === 'witness' ? about! : source
    const place = statements.indexOf(first)
    return {
      id,
      shape,
      at,
      clues,
      status,
      rooms: roomsToLight(first),
      letter: source === 'by-law' ? '§' : (LETTERS[place] ?? null),
      tone: tones[place] ?? PLAIN_TONE,
    }
  })
  const totalOf = (hazard: Hazard) =>
    view.clues.find(({ source, kind }) => source === 'total' && kind === hazard)!
  return {
    view,
    marks,
    truth,
    standings,
    groups,
    left: kindsLeft(view, marks, automatic),
    firm: firm && {
      marks: firm,
      left: kindsLeft(view, firm, automatic),
      standings: clueStandings(view, firm, automatic),
    },
    /** Where he may still be, by the marks. */
    lairs,
    /** The kinds that this case has any of. */
    hazards: HAZARD_ORDER.filter((hazard) => totalOf(hazard).count! > 0),
  }
}

export const isStatement = ({ shape }: ClueGroup): boolean => shape !== 'warning' && shape !== 'total'

/** A cop's statement has something to tell until he is judged, or another is called bought. */
export function isUsedUp({ marks }: Board, { status, clues, at }: ClueGroup): boolean {
  const inDoubt = clues[0]!.doubtful && !marks.cops[at!] && !Object.values(marks.cops).includes('bought')
  return status === 'used' && !inDoubt
}

/** The clues that the marks go against. A cop who has not been judged may simply be lying. */
export const clashesOn = (board: Board): ClueGroup[] =>
  board.groups.filter((group) => group.status === 'contradicted' && copSignOf(board, group) !== 'cop')

/** Those that the trial pencil has broken. One that was broken before says nothing of what he supposed. */
export const trialClashesOn = (board: Board): ClueGroup[] =>
  clashesOn(board).filter(({ clues, at }) =>
    clues.some(
      ({ id, doubtful }) =>
        board.standings[id]!.status === 'contradicted' &&
        (board.firm?.standings[id]!.status !== 'contradicted' || (doubtful && !board.firm.marks.cops[at!])),
    ),
  )

export const groupsAt = (board: Board, room: Room): ClueGroup[] =>
  board.groups.filter(({ at }) => at === room)

export const groupsWith = (board: Board, ids: readonly number[]): ClueGroup[] => [
  ...new Set(
    ids.flatMap((id) => board.groups.find(({ clues }) => clues.some((clue) => clue.id === id)) ?? []),
  ),
]

/** The shield on a cop's sign, by the marks. */
export const copSignOf = ({ marks }: Board, { clues, at }: ClueGroup) =>
  clues[0]!.doubtful ? (marks.cops[at!] ?? 'cop') : null

/** By the firm marks: the trial pencil clears no room. */
export const isSafe = (board: Board, room: Room): boolean =>
  (board.firm ?? board).left[room]!.join() === 'empty'

/** The dark rooms that he could walk into. */
export const frontierOf = ({ view: { district, visited } }: Board): Room[] =>
  [...new Set(visited.flatMap((room) => exitsOf(district.cave, room)))].filter(
    (room) => !visited.includes(room),
  )

export const hasCop = ({ view }: Board, room: Room): boolean =>
  view.witnesses.some((witness) => witness.room === room && witness.cop)
