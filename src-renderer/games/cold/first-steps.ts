import type { Room } from '@shared/cave/cave'
import { frontierOf, isSafe, isStatement, type Board, type ClueGroup } from './board'
import { heardText } from './plan/room-face'

/** What the player has done so far, and how. */
export interface Progress {
  board: Board
  byTouch: boolean
  /** By a tap. */
  selected: Room | null
  aiming: boolean
  anyPinned: boolean
}

export interface FirstStep {
  id: string
  /** Whether the player has shown that he knows it. */
  known(progress: Progress): boolean
  /** Null while it would be beside the point. */
  words(progress: Progress): { heading: string; text: string; task: string } | null
}

/** Rooms, on a phone. */
const MOST_IN_VIEW = 30

const safeRoomsOf = (board: Board) => frontierOf(board).filter((room) => isSafe(board, room))

function safeRoomFor({ board, selected }: Progress): Room | undefined {
  const safe = safeRoomsOf(board)
  return (
    safe.find((each) => each === selected) ?? safe.find((each) => board.view.exits.includes(each)) ?? safe[0]
  )
}

function walkingTask(progress: Progress): string | null {
  const { byTouch, selected } = progress
  const room = safeRoomFor(progress)
  if (room === selected) return `Now tap Walk to ${selected}.`
  return room ? `A tick means safe: ${byTouch ? 'tap' : 'click'} room ${room}.` : null
}

const markingTask = ({ byTouch }: Progress) =>
  byTouch
    ? 'Work out where, and tap rooms to mark them. The lamp hints.'
    : 'Work out where, and right-click rooms to mark them. Stuck? Press Hint.'

/** Of the warning that has the fewest rooms left, such as "The card under 5 counts 1 floor next door." */
function cardText({ view, groups, standings }: Board, nextTo?: Room): string {
  const all = groups.filter(({ shape }) => shape === 'warning')
  const bearing = all.filter(({ rooms }) => rooms.includes(nextTo!))
  const warnings = bearing.length > 0 ? bearing : all
  const doubtOf = ({ clues }: ClueGroup) => new Set(clues.flatMap(({ id }) => standings[id]!.undecided)).size
  const [told = warnings.at(-1)] = warnings
    .filter(({ status }) => status === 'open')
    .sort((a, b) => doubtOf(a) - doubtOf(b))
  if (!told) return `It is too loud in ${view.room} to hear what is next door.`
  const heard = told.clues.flatMap(({ kind, count = 0 }) => (kind === 'empty' ? [] : Array(count).fill(kind)))
  return `The card under ${told.at} counts ${heardText(heard)} next door.`
}

const hasMarked = ({ board: { marks } }: Progress) =>
  Object.keys({ ...marks.called, ...marks.crossed }).length > 0

/** For one who has come by a link and never played. The first that is new and has words is shown. */
export const FIRST_STEPS: readonly FirstStep[] = [
  {
    id: 'cold-goal',
    known: ({ board }) => board.view.turn > 0,
    words(progress) {
      const { board, byTouch, selected } = progress
      const heading = 'Find the Wumpus, with no guessing'
      const text = `He is under one red hat. Beware rotten floors${board.hazards.includes('bats') ? ' and vans' : ''}.`
      const task = walkingTask(progress)
      if (task) return { heading, text, task }
      if (!byTouch) return { heading, text, task: `${cardText(board)} ${markingTask(progress)}` }
      if ((selected ?? board.view.room) === board.view.room)
        return { heading, text, task: 'Tap a dark room to begin.' }
      // The bar now offers a walk, which nothing has yet shown to be safe.
      return {
        heading,
        text: cardText(board),
        task: 'Walk only where the clues prove it safe. The lamp hints.',
      }
    },
  },
  {
    id: 'cold-shot',
    known: ({ board }) => board.view.shot !== null,
    words({ board: { lairs, hazards }, byTouch, selected, aiming }) {
      const tap = selected === lairs[0] ? `Now tap Aim at ${selected}.` : `Tap room ${lairs[0]}, then Aim.`
      const aim = byTouch ? tap : `Press Draw, and click room ${lairs[0]}.`
      const text = `Your one round follows up to five alleys${hazards.includes('bats') ? ', and a van stops it' : ''}.`
      return lairs.length === 1
        ? { heading: 'One hat left', text, task: aiming ? 'Sure? Then Fire.' : aim }
        : null
    },
  },
  {
    id: 'cold-card',
    known: ({ board }) => board.view.visited.length > 2,
    words(progress) {
      const task = walkingTask(progress)
      return task ? { heading: 'Listen', text: cardText(progress.board, safeRoomFor(progress)), task } : null
    },
  },
  {
    id: 'cold-pinch',
    known: ({ board }) => board.view.district.cave.length > MOST_IN_VIEW && board.view.visited.length > 4,
    words: ({ board, byTouch }) =>
      byTouch && board.view.district.cave.length > MOST_IN_VIEW
        ? {
            heading: 'A large district',
            text: 'The map follows you.',
            task: 'Drag it to look round, and pinch to zoom.',
          }
        : null,
  },
  {
    id: 'cold-witness',
    known: ({ board, anyPinned }) => anyPinned || board.view.witnesses.length > 3,
    words({ board, byTouch }) {
      const told = board.groups.findLast((group) => isStatement(group) && group.at && group.status === 'open')
      if (!told || board.view.cops > 0) return null
      return {
        heading: 'A witness',
        text: `Witnesses tell the truth, and it is drawn on the map.`,
        task: `${byTouch ? 'Tap' : 'Click'} the sign ${told.letter} to light the rooms that he means.`,
      }
    },
  },
  {
    id: 'cold-marks',
    known: hasMarked,
    words: (progress) =>
      walkingTask(progress)
        ? null
        : { heading: 'Think it through', text: cardText(progress.board), task: markingTask(progress) },
  },
]
