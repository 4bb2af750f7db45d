import type { Reason } from '../reasons'
import type { Fact } from '../terms'
import { BIT_OF, kindsIn, WUMPUS } from '../cells'
import { IN_DOUBT, kindsAt, ONE_BOUGHT, partsOf, undecidedIn, type Constraint } from './constraint'
import type { Knowledge } from './knowledge'
import { byOneClue } from './one-clue'
import { accepted, byCrowding, byOverlap, byParity, byWays, isClash, type Move } from './reasoning'
import { readingsOf } from './tally'

// Finds the plainest argument for what a group of clues is already known to prove.

const opposite = (fact: Fact): Fact =>
  'cop' in fact ? { ...fact, bought: !fact.bought } : { ...fact, holds: !fact.holds }

/** Roughly how much there is to read and hold in mind. */
export function lengthOf(reason: Reason): number {
  if (reason.type === 'suppose')
    return reason.reasons.reduce(
      (sum, inner) => sum + lengthOf(inner) * (inner.type === 'suppose' ? 2 : 1),
      2,
    )
  if (reason.type === 'cases')
    return reason.cases.flatMap(({ reasons }) => reasons).reduce((sum, inner) => sum + lengthOf(inner), 1)
  if (reason.type === 'parity') return 1 + reason.inner.length
  if (reason.type === 'ways') return 1 + reason.struck.length
  return 'parts' in reason ? 1 + reason.parts.length : 1
}

function orderings<T>(items: readonly T[], size: number): T[][] {
  if (size === 0) return [[]]
  return items.flatMap((item) =>
    orderings(
      items.filter((other) => other !== item),
      size - 1,
    ).map((rest) => [item, ...rest]),
  )
}

function overlapsOf(group: readonly Constraint[]): Move[] {
  const clues = group.filter((clue) => clue !== ONE_BOUGHT)
  const readings = clues.flatMap(readingsOf)
  const counting = [2, 3, 4]
    .flatMap((size) => orderings(readings, size))
    .filter((some) => new Set(some.map(({ clue }) => clue)).size === some.length)
    .flatMap(([target, ...sources]) => [
      byOverlap(target!, sources, 'least'),
      byOverlap(target!, sources, 'most'),
      ...(sources.length === 1 ? [byCrowding(target!, sources[0]!)] : []),
      ...([target!, ...sources].some(({ clue }) => clue.family === 'parity')
        ? [
            byParity(
              target!.clue,
              sources.map(({ clue }) => clue),
            ),
          ]
        : []),
    ])
  const orders = clues.filter(({ family }) => family === 'order')
  return [
    ...counting,
    ...orders.map((order) =>
      byWays(
        order,
        clues.filter((other) => other !== order),
      ),
    ),
  ]
}

/** Drops whichever items it can, the last first, so that `holds` stays true. */
export function pared<T>(items: readonly T[], holds: (items: T[]) => boolean): T[] {
  let kept = [...items]
  for (let at = items.length - 1; at >= 0; at--) {
    const fewer = kept.toSpliced(at, 1)
    if (holds(fewer)) kept = fewer
  }
  return kept
}

/** A move, with those of its facts that the argument goes on to use. */
interface Line {
  move: Move
  facts: Fact[]
}

const sameFact = (a: Fact, b: Fact) => JSON.stringify(a) === JSON.stringify(b)

/** The reasons of the lines, if they come to the fact or, without one, to a clash. */
function replayed(start: Knowledge, lines: readonly Line[], goal?: Fact): Reason[] | null {
  const knowledge = start.copy()
  const reasons: Reason[] = []
  for (const { move, facts } of lines) {
    const reason = move(knowledge)
    if (!reason) continue
    if (isClash(reason)) return goal ? null : [...reasons, reason]
    const used = reason.facts.filter((fact) => facts.some((other) => sameFact(fact, other)))
    if (used.length > 0) reasons.push(accepted(knowledge, { ...reason, facts: used }))
  }
  return goal && knowledge.knows(goal) ? reasons : null
}

/** A supposition can leave two rooms with nothing to hold but him. That is a clash, whatever the clues in use. */
const bySecondWumpus: Move = (knowledge) => {
  const { cave, cells, clues } = knowledge
  if (cells.indexOf(WUMPUS) === cells.lastIndexOf(WUMPUS, cave.length) || !knowledge.lair()) return null
  const total = clues.find(({ kind, rooms }) => kind === WUMPUS && rooms.length === cave.length)
  return total ? byOneClue(total)(knowledge) : null
}

export class Arguments {
  private readonly moves: Move[]
  private readonly overlaps: Move[]

  private readonly group: readonly Constraint[]

  constructor(group: readonly Constraint[]) {
    this.group = partsOf(group)
    this.overlaps = overlapsOf(this.group)
    this.moves = [bySecondWumpus, ...this.group.map(byOneClue), ...this.overlaps]
  }

  /** Arguments that count, and suppose nothing. */
  direct(knowledge: Knowledge): Reason[] {
    return this.overlaps.flatMap((move) => move(knowledge) ?? [])
  }

  /** Supposes the opposite of a fact, and follows it to a clash, with at most `nesting` suppositions inside. */
  bySupposing(knowledge: Knowledge, fact: Fact, nesting: number): Reason | null {
    if (knowledge.knows(fact) || knowledge.knows(opposite(fact))) return null
    const world = knowledge.copy()
    world.learn(opposite(fact))
    // Of two kinds, it is plainer to suppose the one than to suppose that it is not the other.
    const left = 'room' in fact ? kindsIn(world.cells[fact.room]!) : []
    const supposed =
      'room' in fact && left.length === 1 ? { ...fact, kind: left[0]!, holds: true } : opposite(fact)
    const reasons = this.follow(world, nesting)
    return reasons && { type: 'suppose', supposed, reasons, facts: [opposite(supposed)], leaves: [] }
  }

  /** Puts him in each of his rooms in turn, and comes to the fact every time. */
  byCases(knowledge: Knowledge, fact: Fact): Reason | null {
    const lairs = knowledge.lairs()
    const cases = lairs.flatMap((lair) => {
      const world = knowledge.copy()
      for (const room of lairs) world.learn({ room, kind: 'wumpus', holds: room === lair })
      const reasons = this.follow(world, 0, fact)
      return reasons ? [{ lair, reasons }] : []
    })
    return cases.length === lairs.length ? { type: 'cases', cases, facts: [fact], leaves: [] } : null
  }

  /** The fewest moves that come to the goal or, without one, to a clash. */
  private follow(start: Knowledge, nesting: number, goal?: Fact): Reason[] | null {
    const knowledge = start.copy()
    let lines: Line[] = []
    while (!goal || !knowledge.knows(goal)) {
      const next = this.nextMove(knowledge, nesting)
      if (!next) return null
      const [move, reason] = next
      lines.push({ move, facts: reason.facts })
      if (isClash(reason)) break
      accepted(knowledge, reason)
    }
    lines = pared(lines, (fewer) => replayed(start, fewer, goal) !== null)
    for (const [at, line] of lines.entries())
      line.facts = pared(
        line.facts,
        (facts) => replayed(start, lines.with(at, { ...line, facts }), goal) !== null,
      )
    return replayed(start, lines, goal)
  }

  /** Single clues before counting, and a clash before anything that is no plainer. */
  private nextMove(knowledge: Knowledge, nesting: number): [Move, Reason] | null {
    let first: [Move, Reason] | null = null
    for (const [index, move] of this.moves.entries()) {
      if (first && index === this.group.length + 1) return first
      const reason = move(knowledge)
      if (reason && isClash(reason)) return [move, reason]
      if (reason) first ??= [move, reason]
    }
    if (first || nesting === 0) return first
    for (let inner = 0; inner < nesting; inner++) {
      for (const fact of this.openQuestions(knowledge)) {
        const move: Move = (known) => this.bySupposing(known, fact, inner)
        const reason = move(knowledge)
        if (reason) return [move, reason]
      }
    }
    return null
  }

  /** What the group leaves open, with what most of its clues bear on first. */
  private openQuestions({ cave, cells }: Knowledge): Fact[] {
    const cops = this.group.flatMap(({ cop }): Fact[] =>
      cop && cells[cop] === IN_DOUBT
        ? [true, false].map((bought) => ({ cop: cop - cave.length, bought }))
        : [],
    )
    const cluesOf = (room: number) => this.group.filter((clue) => undecidedIn(cells, clue).includes(room))
    const rooms = [...new Set(this.group.flatMap(({ rooms }) => rooms))].sort(
      (a, b) => cluesOf(b).length - cluesOf(a).length,
    )
    const aboutRooms = rooms.flatMap((room) =>
      kindsIn(cells[room]!)
        .filter((kind) =>
          cluesOf(room).some((clue) => kindsAt(clue, clue.rooms.indexOf(room)) & BIT_OF[kind]),
        )
        .flatMap((kind) => [false, true].map((holds) => ({ room, kind, holds }))),
    )
    return [...cops, ...aboutRooms]
  }
}
