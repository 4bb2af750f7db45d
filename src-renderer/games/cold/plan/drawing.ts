import { figuresOf } from '@shared/games/cold/forms/drawing'
import { clamp } from '../../../scene/geometry'
import { isStatement, isUsedUp, type Board, type ClueGroup } from '../board'
import { widthOf } from '../signs'
import type { Layout } from './layout'
import { placeSigns, type SignPlace } from './place-signs'
import { shapesOf, type Drawn, type Shape } from './shapes'

export interface DrawnShape extends Shape {
  /** It says nothing more, and is drawn only because it is new or lit. */
  usedUp: boolean
  place: SignPlace | null
}

/** A habit is drawn from each room where he may be, once there are no more than this. */
const MOST_SPOKED = 4

/** In pixels. */
export const signTypeOf = ({ plot }: Layout): number => Math.round(clamp(plot * 0.26, 12, 17))

function drawnOf(board: Board, group: ClueGroup, whole: boolean): Drawn[] {
  const clue = group.clues[0]!
  const { undecided, found } = board.standings[clue.id]!
  return figuresOf(board.view.district.cave, clue).map((figure, index) => {
    const bearing = figure.rooms.filter((room) => undecided.includes(room) || found.includes(room))
    // Once the net lies within its rooms, rings would only say the same again.
    const netted =
      figure.outline === 'rings' &&
      (!clue.doubtful || board.marks.cops[clue.at!] === 'honest') &&
      board.lairs.every((room) => figure.rooms.includes(room))
    const lairs = board.lairs.length <= MOST_SPOKED ? board.lairs : []
    const reached = figure.outline === 'spokes' ? lairs : netted ? [] : whole ? figure.rooms : bearing
    return { ...figure, key: `${group.id} ${index}`, group, lesser: index > 0, reached }
  })
}

/** Every statement that still says something, the one that is being heard, and any that are `lit`. */
export function drawingOf(
  board: Board,
  layout: Layout,
  lit: readonly ClueGroup[],
  signed: boolean,
): DrawnShape[] {
  const statements = board.view.outcome === 'won' ? [] : board.groups.filter(isStatement)
  const open = statements.filter((group) => !isUsedUp(board, group) || group.at === board.view.room)
  // Those that are only lit come last, so that no other sign has to move for them.
  const groups = [...open, ...statements.filter((group) => lit.includes(group) && !open.includes(group))]
  const shapes = shapesOf(
    board,
    groups.flatMap((group) =>
      drawnOf(board, group, isUsedUp(board, group) || group.status === 'contradicted'),
    ),
    layout,
  )
  const type = signTypeOf(layout)
  const signs = signed ? shapes.filter(({ inSight }) => inSight) : []
  const places = placeSigns(
    signs.map(({ sign, group, anchors }) => ({
      anchors,
      width: type * widthOf(sign, group.clues[0]!.doubtful),
      height: type * 1.5,
    })),
    layout,
  )
  return shapes.map((shape) => ({
    ...shape,
    usedUp: isUsedUp(board, shape.group),
    place: places[signs.indexOf(shape)] ?? null,
  }))
}
