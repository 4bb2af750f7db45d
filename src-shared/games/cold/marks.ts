import { z } from 'zod'
import { roomsOf, type Room } from '../../cave/cave'
import { accept, refuse, type Result } from '../../base/result'
import { refuseRoom } from '../../words/refusals'
import { BIT_OF, cellOf, isUndecided, WUMPUS, type Cells } from './cells'
import { formOf, type Rest } from './forms/forms'
import { isCount, KINDS, type Clue, type Counted, type Fact, type Kind } from './terms'
import type { ColdView } from './view'

const roomKey = z.string().regex(/^\d{1,2}$/)
const kind = z.enum(KINDS)
const verdict = z.enum(['honest', 'bought'])

/** The player's own pencil marks. Cops go by the room that they stand in. */
export interface ColdMarks {
  /** Crossing off `empty` says that the room holds something. */
  crossed: Record<Room, readonly Kind[]>
  /** Calling a room `empty` calls it safe. A call covers the room's crosses, and keeps them. */
  called: Record<Room, Kind>
  cops: Record<Room, 'honest' | 'bought'>
}

export const coldMarksSchema: z.ZodType<ColdMarks> = z.object({
  crossed: z.record(roomKey, z.array(kind).max(KINDS.length)),
  called: z.record(roomKey, kind),
  cops: z.record(roomKey, verdict),
})

export const NO_MARKS: ColdMarks = { crossed: {}, called: {}, cops: {} }

/** Each says how the mark is to stand, so making it twice does no harm. */
export const markChangeSchema = z.discriminatedUnion('mark', [
  z.object({ mark: z.literal('cross'), room: z.number(), kind, on: z.boolean() }),
  z.object({ mark: z.literal('call'), room: z.number(), kind: kind.nullable() }),
  z.object({ mark: z.literal('cop'), room: z.number(), verdict: verdict.nullable() }),
  z.object({ mark: z.literal('clear'), room: z.number() }),
])
export type MarkChange = z.output<typeof markChangeSchema>

function withEntry<T>(entries: Record<Room, T>, room: Room, value: T | null): Record<Room, T> {
  const others = Object.entries(entries).filter(([key]) => Number(key) !== room)
  return Object.fromEntries(value === null ? others : [...others, [room, value]])
}

export function withChange(marks: ColdMarks, change: MarkChange): ColdMarks {
  const { crossed, called, cops } = marks
  const { room } = change
  switch (change.mark) {
    case 'cross': {
      const kinds = KINDS.filter((kind) => (kind === change.kind ? change.on : crossed[room]?.includes(kind)))
      const overruled = change.on && called[room] === change.kind
      return {
        crossed: withEntry(crossed, room, kinds.length > 0 ? kinds : null),
        called: overruled ? withEntry(called, room, null) : called,
        cops,
      }
    }
    case 'call':
      return { crossed, called: withEntry(called, room, change.kind), cops }
    case 'cop':
      return { crossed, called, cops: withEntry(cops, room, change.verdict) }
    case 'clear':
      return {
        crossed: withEntry(crossed, room, null),
        called: withEntry(called, room, null),
        cops: withEntry(cops, room, null),
      }
  }
}

/** A cop's verdict is no mark of what the room holds, and stays. */
export const withoutMarksIn = (marks: ColdMarks, room: Room): ColdMarks => ({
  ...withChange(marks, { mark: 'clear', room }),
  cops: marks.cops,
})

/** What a slip showed in a room. No mark overrules it. */
export const kindShownIn = ({ slipped }: Pick<ColdView, 'slipped'>, room: Room): Kind | undefined =>
  slipped.find((slip) => slip.room === room)?.kind

/** The marks after some changes, all of them or none. */
export function changeMarks(
  view: ColdView,
  marks: ColdMarks,
  changes: readonly MarkChange[],
): Result<ColdMarks> {
  for (const { mark, room } of changes) {
    const refusal = refuseRoom(view.district.cave, room)
    if (refusal) return refusal
    if (mark === 'cop' && !view.witnesses.some((witness) => witness.cop && witness.room === room))
      return refuse('no-such-cop', `You have met no cop in room ${room}.`)
    if ((mark === 'cross' || mark === 'call') && view.visited.includes(room))
      return refuse('room-visited', `You have been in room ${room}: it is empty.`)
    if ((mark === 'cross' || mark === 'call') && kindShownIn(view, room))
      return refuse('room-visited', `You have seen what room ${room} holds.`)
  }
  return accept(changes.reduce(withChange, marks))
}

/** The change that pencils a fact in. */
export function markFor(fact: Fact): MarkChange {
  if ('cop' in fact) return { mark: 'cop', room: fact.cop, verdict: fact.bought ? 'bought' : 'honest' }
  const { room, kind } = fact
  return fact.holds ? { mark: 'call', room, kind } : { mark: 'cross', room, kind, on: true }
}

const believed = (clue: Clue, marks: ColdMarks) => !clue.doubtful || marks.cops[clue.at!] === 'honest'

/**
 * What the page crosses off by itself: all that a count of zero rules out, and the Wumpus outside the rooms
 * where a clue places him. A cop's word counts once he is marked honest.
 */
function automaticCrosses(view: ColdView, marks: ColdMarks): Record<Room, Kind[]> {
  const clues = view.clues.filter(isCount).filter((clue) => believed(clue, marks))
  const rulesOut = ({ kind, count, rooms }: Clue, room: Room) =>
    rooms.includes(room) ? count === 0 : kind === 'wumpus' && count === 1
  return Object.fromEntries(
    roomsOf(view.district.cave).map((room) => [
      room,
      KINDS.filter((kind) => clues.some((clue) => clue.kind === kind && rulesOut(clue, room))),
    ]),
  )
}

/** What each room may still hold, by the marks. One kind left is as good as a call. */
export function kindsLeft(view: ColdView, marks: ColdMarks, automatic = true): Record<Room, Kind[]> {
  const crosses = automatic ? automaticCrosses(view, marks) : {}
  function leftIn(room: Room): Kind[] {
    const called = view.visited.includes(room) ? 'empty' : (kindShownIn(view, room) ?? marks.called[room])
    if (called) return [called]
    return KINDS.filter((kind) => !marks.crossed[room]?.includes(kind) && !crosses[room]?.includes(kind))
  }
  return Object.fromEntries(roomsOf(view.district.cave).map((room) => [room, leftIn(room)]))
}

const cellsBy = (view: ColdView, marks: ColdMarks, automatic: boolean): Cells => [
  0,
  ...Object.values(kindsLeft(view, marks, automatic)).map(cellOf),
]

function lairsIn(cells: Cells): Room[] {
  const where = (fits: (cell: number) => boolean) => cells.flatMap((cell, room) => (fits(cell) ? room : []))
  return where((cell) => (cells.includes(WUMPUS) ? cell === WUMPUS : (cell & WUMPUS) !== 0))
}

/** The rooms where the Wumpus may still be, by the marks. */
export const lairsLeft = (view: ColdView, marks: ColdMarks, automatic = true): Room[] =>
  lairsIn(cellsBy(view, marks, automatic))

export interface ClueStanding {
  /** `used` has nothing more to give, and `contradicted` cannot be squared with the marks. */
  status: 'open' | 'used' | 'contradicted'
  /** Its rooms that are marked as what it counts. For a habit or by-law, those where the marks break it. */
  found: Room[]
  /** Its rooms that the marks leave open for what it counts. A habit and a by-law have none. */
  undecided: Room[]
  /** Whether it has all that it allows, so that its kind can be crossed off in the undecided rooms. */
  full: boolean
  /** What is left of it, as a clause. Null if that is all of it, or nothing. */
  rest: string | null
}

/** How each clue stands against the marks, by its id. A cop who is marked bought has to be wrong. */
export function clueStandings(
  view: ColdView,
  marks: ColdMarks,
  automatic = true,
): Record<number, ClueStanding> {
  const cells = cellsBy(view, marks, automatic)
  const restOf = ({ kind, rooms }: Counted): Rest => ({
    found: rooms.filter((room) => cells[room] === BIT_OF[kind]),
    undecided: rooms.filter((room) => isUndecided(cells[room]!, BIT_OF[kind])),
  })

  function standingOf(clue: Clue): ClueStanding {
    const { form, count, rooms, other, doubtful, at } = clue
    const tests = formOf(clue).tests(clue, view.district)
    const sides = [clue, ...(other ? [other] : [])].map(restOf)
    const found = [...new Set(sides.flatMap((side) => side.found))]
    const undecided = [...new Set(sides.flatMap((side) => side.undecided))]
    // A total may be too large for a test's set of counts.
    const broken = isCount(clue)
      ? clue.count < found.length || clue.count > found.length + undecided.length
      : tests.some((test) => !test.canHold(cells))
    const settled = isCount(clue) ? undecided.length === 0 : !tests.some((test) => test.canFail(cells))
    const lying = doubtful && marks.cops[at!] === 'bought'
    const [done, wrong] = lying ? [broken, settled && !broken] : [settled, broken]
    const status = wrong ? 'contradicted' : done ? 'used' : 'open'
    if (rooms.length === 0) {
      const breaches = tests.filter((test) => !test.canHold(cells)).flatMap((test) => test.rooms)
      return { status, found: [...new Set(breaches)], undecided, full: false, rest: null }
    }
    const open = status === 'open' && !lying
    const untouched =
      found.length === 0 && [...rooms, ...(other?.rooms ?? [])].every((room) => undecided.includes(room))
    return {
      status,
      found,
      undecided,
      full: open && form !== 'at-least' && found.length === count,
      rest: open && !untouched ? formOf(clue).rest(clue, restOf) : null,
    }
  }
  return Object.fromEntries(view.clues.map((clue) => [clue.id, standingOf(clue)]))
}
