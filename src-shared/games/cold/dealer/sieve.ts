import { isKnit, membersOf, type Member } from '../prover/chain'
import { NARROWED, type Constraint } from '../prover/constraint'
import { deduce } from '../prover/deduce'
import type { Knowledge } from '../prover/knowledge'
import type { RoomSet } from '../prover/room-set'

/** Takes a statement, and its undecided rooms. */
export type Sieve = (clue: Constraint, open: RoomSet) => boolean

function choices<T>(items: readonly T[], size: number): T[][] {
  if (size === 0) return [[]]
  return items.flatMap((item, at) => choices(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]))
}

/**
 * Passes statements that settle something in a group of just `size` clues, which is far quicker to find out than
 * where they lead. With `withNewest`, the group has the clue that was heard last.
 */
export function sieveFor(knowledge: Knowledge, size: number, withNewest: boolean): Sieve {
  const members = membersOf(knowledge, size)[0].filter(({ clue, doubted }) => clue.id > 0 && !doubted)
  const newest = members.filter(({ clue }) => withNewest && clue.id === knowledge.lastId)
  const others = members.filter((member) => !newest.includes(member))
  const statement: Member = { low: 0, high: 0, clue: knowledge.clues[0]!, doubted: false }
  const pairs = members.map((member) => [member, statement])
  const groups = choices(others, size - 1 - newest.length).map((group) => [...group, ...newest, statement])
  let scratch = knowledge.copy()

  function narrows(group: Member[]): boolean {
    if (
      !isKnit(group, false) ||
      deduce(
        scratch,
        group.map(({ clue }) => clue),
      ) !== NARROWED
    )
      return false
    scratch = knowledge.copy()
    return true
  }
  return (clue, { low, high }) => {
    statement.clue = clue
    statement.low = low
    statement.high = high
    return groups.some(narrows) && (size === 2 || !pairs.some(narrows))
  }
}
