import type { Room } from '../../../cave/cave'
import type { OneClueMove, Part, Reason, Tally } from '../reasons'
import type { Fact } from '../terms'
import { CLASH, countOf, deduceAlone, isDenied, NOTHING } from './deduce'
import { isUndecided, kindsIn, WUMPUS } from '../cells'
import { BOUGHT, HONEST, IN_DOUBT, ONE_BOUGHT, type Constraint, type Knowledge } from './knowledge'

// The moves that a person makes, each with what a sentence about it needs.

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

function tallyOf({ cells }: Knowledge, clue: Constraint): Tally {
  const { id, kind, rooms, cop } = clue
  return {
    clue: id,
    count: countOf(cells, clue),
    found: rooms.filter((room) => cells[room] === kind),
    open: rooms.filter((room) => isUndecided(cells[room]!, kind)),
    cop: !cop || cells[cop] === IN_DOUBT ? null : cells[cop] === BOUGHT ? 'bought' : 'honest',
  }
}

const factsAbout = (rooms: Room[], { kind }: Constraint, holds: boolean): Fact[] =>
  rooms.map((room) => ({ room, kind: kindsIn(kind)[0]!, holds }))

function byRule(knowledge: Knowledge): Reason | null {
  const { cave, cells, copsMet } = knowledge
  const after = knowledge.copy()
  const effect = deduceAlone(after, ONE_BOUGHT)
  if (effect === NOTHING) return null
  const cops = (verdict: number) =>
    copsMet.filter((cop) => cells[cop] === verdict).map((cop) => cop - cave.length)
  const facts =
    effect === CLASH
      ? []
      : cops(IN_DOUBT).map((cop) => ({ cop, bought: after.cells[cave.length + cop] === BOUGHT }))
  return { type: 'oneBought', bought: cops(BOUGHT), honest: cops(HONEST), facts, leaves: [] }
}

export const byOneClue =
  (clue: Constraint): Move =>
  (knowledge) => {
    if (clue === ONE_BOUGHT) return byRule(knowledge)
    const { cave, cells } = knowledge
    const tally = tallyOf(knowledge, clue)
    const { open } = tally
    const needed = tally.count - tally.found.length
    const standing =
      needed < 0 ? 'tooMany' : needed > open.length ? 'tooFew' : open.length === 0 ? 'exact' : null
    const reason = (type: OneClueMove, facts: Fact[]): Reason => ({ type, tally, facts, leaves: [] })

    const lair = knowledge.lair()
    const misplaced = clue.kind === WUMPUS && tally.count === 1 && lair !== null && !clue.rooms.includes(lair)
    if (clue.cop && !tally.cop) {
      const type = standing ?? (misplaced ? 'elsewhere' : null)
      return type && reason(type, [{ cop: clue.cop - cave.length, bought: type !== 'exact' }])
    }
    if (misplaced && !standing) return reason('elsewhere', [])
    if (isDenied(cells, clue)) {
      if (standing) return standing === 'exact' ? reason(standing, []) : null
      return open.length === 1 ? reason('denied', factsAbout(open, clue, needed === 0)) : null
    }
    if (standing && standing !== 'exact') return reason(standing, [])
    if (open.length > 0 && (needed === 0 || needed === open.length))
      return reason(needed === 0 ? 'full' : 'needed', factsAbout(open, clue, needed > 0))
    if (clue.kind !== WUMPUS || tally.count !== 1) return null
    const elsewhere = cave.flatMap((_, index) =>
      cells[index + 1]! & WUMPUS && !clue.rooms.includes(index + 1) ? index + 1 : [],
    )
    return elsewhere.length > 0 ? reason('elsewhere', factsAbout(elsewhere, clue, false)) : null
  }

const isBelieved = ({ cells }: Knowledge, clue: Constraint) =>
  clue !== ONE_BOUGHT && !(clue.cop && cells[clue.cop] === IN_DOUBT) && !isDenied(cells, clue)

/** The bound that `source` puts on how many of the rooms that it shares with `target` hold the target's kind. */
function partOf(
  knowledge: Knowledge,
  source: Constraint,
  target: Constraint,
  free: Room[],
  bound: 'least' | 'most',
): Part | null {
  const tally = tallyOf(knowledge, source)
  const alike = source.kind === target.kind
  // A room that misses one kind has the other only if those two are all that it can be.
  const shared = tally.open.filter(
    (room) =>
      free.includes(room) &&
      (alike || bound === 'most' || knowledge.cells[room] === (source.kind | target.kind)),
  )
  const needed = tally.count - tally.found.length
  const own: Part['own'] =
    alike === (bound === 'least')
      ? { bound: 'least', count: needed - (tally.open.length - shared.length) }
      : { bound: 'most', count: needed }
  const count = alike ? own.count : shared.length - own.count
  return count > 0 && count < shared.length ? { tally, shared, own, count } : null
}

/** Counts the target's rooms in separate parts, one for each source. A cop in doubt can be the target of a clash. */
export const byOverlap =
  (target: Constraint, sources: readonly Constraint[], bound: 'least' | 'most'): Move =>
  (knowledge) => {
    const doubted = target.cop !== 0 && knowledge.cells[target.cop] === IN_DOUBT
    if (
      !sources.every((source) => isBelieved(knowledge, source)) ||
      !(doubted || isBelieved(knowledge, target))
    )
      return null
    const tally = tallyOf(knowledge, target)
    const parts: Part[] = []
    let rest = tally.open
    for (const source of sources) {
      const part = partOf(knowledge, source, target, rest, bound)
      if (!part) return null
      parts.push(part)
      rest = rest.filter((room) => !part.shared.includes(room))
    }
    const left = parts.reduce((sum, { count }) => sum - count, tally.count - tally.found.length)
    const slack = bound === 'least' ? left : rest.length - left
    if (slack > 0 || (slack === 0 && (doubted || rest.length === 0))) return null
    const exposed = doubted ? [{ cop: target.cop - knowledge.cave.length, bought: true }] : []
    const facts = slack < 0 ? exposed : factsAbout(rest, target, bound === 'most')
    return { type: 'overlap', tally, bound, parts, rest, facts, leaves: [] }
  }

export const byCrowding =
  (first: Constraint, second: Constraint): Move =>
  (knowledge) => {
    if (first.kind >= second.kind || !isBelieved(knowledge, first) || !isBelieved(knowledge, second))
      return null
    const shared = tallyOf(knowledge, first).open.filter((room) =>
      tallyOf(knowledge, second).open.includes(room),
    )
    const parts = [first, second].flatMap((clue) => partOf(knowledge, clue, clue, shared, 'least') ?? [])
    if (parts.length < 2 || parts[0]!.count + parts[1]!.count !== shared.length) return null
    const facts = shared.flatMap((room) =>
      kindsIn(knowledge.cells[room]! & ~(first.kind | second.kind)).map((kind) => ({
        room,
        kind,
        holds: false,
      })),
    )
    return facts.length > 0 ? { type: 'crowded', parts, facts, leaves: [] } : null
  }
