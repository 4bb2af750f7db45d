import type { Room } from '../../../cave/cave'
import type { Witness } from '../cold-case'
import { hearing, isExposed, levelsOf } from '../dealer/draft'
import { CLASH, IN_DOUBT, undecidedIn } from '../prover/constraint'
import { deduce } from '../prover/deduce'
import type { Knowledge } from '../prover/knowledge'
import type { Statement } from '../terms'
import { earlierRoomsOf, spareRoomsOf, withWitness, type Draft, type Setting } from './draft'
import { Rivals } from './rivals'
import { Statements, type Wish } from './statements'
import { needs } from './turns'
import { familiesFor, wayAmong } from './ways'

// A cop in doubt changes nothing, so he can be put into a room that was visited long before his word is tested.

const LIES_TRIED = 5
const PARTNERS_TRIED = 4
/** A lie about an order or a comparison leaves too much open to be worth telling. */
const LIES = ['count', 'bound', 'parity']

const isInDoubt = ({ cells, copsMet }: Knowledge) => cells[copsMet.at(-1)!] === IN_DOUBT

function* copsIn(setting: Setting, draft: Draft, room: Room, wish: Wish, lying: boolean): Generator<Witness> {
  const statements = new Statements(setting, draft, wish)
  for (const family of familiesFor(setting, draft).filter((family) => LIES.includes(family)))
    for (const offer of statements.offer(family, LIES_TRIED, lying))
      if (offer.about !== 'nearby') yield { ...offer, room, cop: true }
}

/** A liar who was met earlier, and whom one clue or two show up only now. */
function withLiarShownUp(
  setting: Setting,
  draft: Draft,
  pairs: Knowledge,
  room: Room,
  depth: number,
): Draft | null {
  const rivals = new Rivals(setting, pairs, false)
  const wish = { shared: 2, plain: depth === 2, suits: (lie: Statement) => rivals.allBelie(lie) }
  for (const liar of copsIn(setting, draft, room, wish, true)) {
    const heard = hearing(pairs, liar, 2)
    if (isExposed(heard) !== (depth === 2)) continue
    if (depth > 2 && !isExposed(levelsOf(heard, depth).at(-1)!)) continue
    if (isInDoubt(hearing(draft.earlier, liar, depth))) return withWitness(draft, liar)
  }
  return null
}

/** Two cops who cannot both be right, so that the third is honest, whichever of them lies. */
function withCopsAtOdds(
  setting: Setting,
  draft: Draft,
  pairs: Knowledge,
  [first, second]: Room[],
): Draft | null {
  const { cells } = pairs
  const staysInDoubt = (cop: Witness) => isInDoubt(hearing(pairs, cop, 2))
  let tried = 0
  for (const liar of copsIn(setting, draft, first!, { shared: 0, mostOpen: 4 }, true)) {
    if (tried++ === LIES_TRIED) break
    const lie = pairs.copy().hear(liar)
    const open = undecidedIn(cells, lie)
    const suits = (statement: Statement) => {
      if (statement.kind !== liar.kind) return false
      const both = pairs.copy()
      const other = both.hear(statement)
      return undecidedIn(cells, other).length !== open.length && deduce(both, [lie, other]) === CLASH
    }
    for (const other of copsIn(
      setting,
      draft,
      second!,
      { shared: 0, touching: open, overlap: open.length - 1, suits },
      false,
    ))
      if (staysInDoubt(liar) && staysInDoubt(other)) return [liar, other].reduce(withWitness, draft)
  }
  return null
}

/** A breakthrough by an honest cop, who cannot be believed without working out something about who is bought. */
export function wayByCops(setting: Setting, draft: Draft, pairs: Knowledge): Draft | null {
  const { dice, shortestWalk } = setting
  const rooms = dice.shuffled(earlierRoomsOf(setting, draft))
  if (
    draft.knowledge.visited.length * 3 < shortestWalk ||
    rooms.length === 0 ||
    spareRoomsOf(setting, draft).length === 0
  )
    return null
  const manner = dice.between(rooms.length > 1 ? 0 : 2, 3)
  const depth = manner === 3 ? 2 : 3
  const told =
    manner < 2
      ? withCopsAtOdds(setting, draft, pairs, rooms)
      : withLiarShownUp(setting, draft, pairs, rooms[0]!, depth)
  if (!told) return null
  const levels = levelsOf(told.knowledge, depth)
  if (levels.at(-1)!.hasWayOn()) return null

  const rivals = new Rivals(setting, levels.at(-1)!, false)
  const statements = new Statements(setting, told, { shared: 0, rivals, plain: depth === 2 })
  const search = {
    depth,
    cop: true,
    patience: PARTNERS_TRIED,
    fits: (way: Draft) => needs(way.turns, 'cross-examination'),
  }
  for (const family of familiesFor(setting, told)) {
    const way = wayAmong(setting, told, levels, statements.offer(family, PARTNERS_TRIED), search)
    if (way) return way
  }
  return null
}
