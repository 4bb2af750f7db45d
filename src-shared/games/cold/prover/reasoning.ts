import type { Room } from '../../../cave/cave'
import { BIT_OF, kindsIn, type Cells } from '../cells'
import type { Bound, Part, Reason, Tally } from '../reasons'
import type { Fact, Kind } from '../terms'
import { CLASH, IN_DOUBT, type Constraint } from './constraint'
import { deduceAlone } from './deduce'
import type { Knowledge } from './knowledge'
import { boundOf, MOST_WAYS, tallyOf, waysOf, type Reading } from './tally'

// The moves that a person makes with several clues, each with what a sentence about it needs.

/** Gives its reason if it applies to what is known, and changes nothing. */
export type Move = (knowledge: Knowledge) => Reason | null

export const isClash = (reason: Reason): boolean => reason.facts.length === 0

/** Takes in a reason's facts, and notes the rooms that they settle. */
export function accepted(knowledge: Knowledge, reason: Reason): Reason {
  const leaves: Reason['leaves'] = []
  for (const fact of reason.facts) {
    knowledge.learn(fact)
    const left = 'room' in fact && !fact.holds ? kindsIn(knowledge.cells[fact.room]!) : []
    if ('room' in fact && left.length === 1) leaves.push({ room: fact.room, kind: left[0]! })
  }
  return { ...reason, leaves }
}

export const factsAbout = (rooms: readonly Room[], kind: Kind, holds: boolean): Fact[] =>
  rooms.map((room) => ({ room, kind, holds }))

const isDoubted = (cells: Cells, { cop }: Constraint) => cop !== 0 && cells[cop] === IN_DOUBT

/** What follows when a clue cannot be true: a clash, unless it shows up a cop who was in doubt. */
export const failure = ({ cave, cells }: Knowledge, clue: Constraint): Fact[] =>
  isDoubted(cells, clue) ? [{ cop: clue.cop - cave.length, bought: true }] : []

/** The bound that `source` puts on how many of the `free` rooms that it shares hold `kind`. */
function partOf(cells: Cells, source: Reading, kind: Kind, free: Room[], bound: Bound): Part | null {
  if (isDoubted(cells, source.clue)) return null
  const alike = tallyOf(cells, source.clue, source.lesser).kind === kind
  const ownBound = alike === (bound === 'least') ? 'least' : 'most'
  const tally = boundOf(cells, source, ownBound)
  if (!tally) return null
  // A room that misses one kind has the other only if those two are all that it can be.
  const shared = tally.open.filter(
    (room) =>
      free.includes(room) &&
      (alike || bound === 'most' || cells[room] === (BIT_OF[tally.kind] | BIT_OF[kind])),
  )
  const needed = tally.count - tally.found.length
  let own = ownBound === 'least' ? needed - (tally.open.length - shared.length) : needed
  const ways = waysOf(cells, source.clue)
  if (ways && ways.length > 0 && ways.length <= MOST_WAYS) {
    const counts = ways.map((way) => way.filter((room) => shared.includes(room)).length)
    const tighter = ownBound === 'least' ? Math.min(...counts) : Math.max(...counts)
    if (tighter !== own) [own, tally.ways] = [tighter, ways]
  }
  const count = alike ? own : shared.length - own
  return count > 0 && count < shared.length
    ? { tally, shared, own: { bound: ownBound, count: own }, count }
    : null
}

/** Counts the target's rooms in separate parts, one for each source. A cop in doubt can be the target of a clash. */
export const byOverlap =
  (target: Reading, sources: readonly Reading[], bound: Bound): Move =>
  (knowledge) => {
    const { cells } = knowledge
    const tally = boundOf(cells, target, bound === 'least' ? 'most' : 'least')
    if (!tally) return null
    const parts: Part[] = []
    let rest = tally.open
    for (const source of sources) {
      const part = partOf(cells, source, tally.kind, rest, bound)
      if (!part) return null
      parts.push(part)
      rest = rest.filter((room) => !part.shared.includes(room))
    }
    const left = parts.reduce((sum, { count }) => sum - count, tally.count - tally.found.length)
    const slack = bound === 'least' ? left : rest.length - left
    if (slack > 0 || (slack === 0 && (isDoubted(cells, target.clue) || rest.length === 0))) return null
    const facts = slack < 0 ? failure(knowledge, target.clue) : factsAbout(rest, tally.kind, bound === 'most')
    return { type: 'overlap', tally, bound, parts, rest, facts, leaves: [] }
  }

export const byCrowding =
  (...readings: [Reading, Reading]): Move =>
  ({ cells }) => {
    const [first, second] = readings.map(({ clue, lesser }) => tallyOf(cells, clue, lesser)) as [Tally, Tally]
    if (BIT_OF[first.kind] >= BIT_OF[second.kind]) return null
    const shared = first.open.filter((room) => second.open.includes(room))
    const parts = [first, second].flatMap(
      ({ kind }, at) => partOf(cells, readings[at]!, kind, shared, 'least') ?? [],
    )
    if (parts.length < 2 || parts[0]!.count + parts[1]!.count !== shared.length) return null
    const others = ~(BIT_OF[first.kind] | BIT_OF[second.kind])
    const facts = shared.flatMap((room) =>
      kindsIn(cells[room]! & others).map((kind) => ({ room, kind, holds: false })),
    )
    return facts.length > 0 ? { type: 'crowded', parts, facts, leaves: [] } : null
  }

/** Takes whole clues out of the target, keeping track only of odd and even. */
export const byParity =
  (target: Constraint, sources: readonly Constraint[]): Move =>
  (knowledge) => {
    const { cells } = knowledge
    const [tally, ...inner] = [target, ...sources].map((clue) => tallyOf(cells, clue)) as [Tally, ...Tally[]]
    if (sources.some((source) => isDoubted(cells, source))) return null
    if (
      ![tally, ...inner].every(({ is, kind }) => kind === tally.kind && (is === 'exact' || is === 'parity'))
    )
      return null
    let rest = tally.open
    for (const { open } of inner) {
      if (open.length === 0 || !open.every((room) => rest.includes(room))) return null
      rest = rest.filter((room) => !open.includes(room))
    }
    const oneOver =
      [tally, ...inner].reduce((sum, { count, found }) => sum + count + found.length, 0) % 2 === 1
    if (rest.length === 0 ? !oneOver : rest.length > 1 || isDoubted(cells, target)) return null
    const facts = rest.length === 0 ? failure(knowledge, target) : factsAbout(rest, tally.kind, oneOver)
    return { type: 'parity', tally, inner, rest, facts, leaves: [] }
  }

/** Lists the ways in which an order can stand, and tries each against the other clues. */
export const byWays =
  (target: Constraint, others: readonly Constraint[]): Move =>
  (knowledge) => {
    const { cells } = knowledge
    const ways = waysOf(cells, target)
    if (!ways || (others.length > 0 && ways.length > MOST_WAYS)) return null
    const tally = { ...tallyOf(cells, target), ways }
    const { kind, open } = tally
    const struck: { tally: Tally; ways: Room[][] }[] = []
    let left = ways
    for (const other of others) {
      const gone = left.filter((way) => {
        const supposed = knowledge.copy()
        for (const room of open) supposed.learn({ room, kind, holds: way.includes(room) })
        return deduceAlone(supposed, other) === CLASH
      })
      if (gone.length > 0) struck.push({ tally: tallyOf(cells, other), ways: gone })
      left = left.filter((way) => !gone.includes(way))
    }
    if (others.length > 0 && struck.length === 0) return null
    if (left.length === 0)
      return { type: 'ways', tally, struck, left, facts: failure(knowledge, target), leaves: [] }
    const facts = [true, false].flatMap((holds) =>
      factsAbout(
        open.filter((room) => left.every((way) => way.includes(room) === holds)),
        kind,
        holds,
      ),
    )
    if (facts.length === 0 || isDoubted(cells, target)) return null
    return { type: 'ways', tally, struck, left, facts, leaves: [] }
  }
