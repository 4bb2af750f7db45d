import type { Room } from '../../../cave/cave'
import type { OneClueMove, Part, Reason, Tally } from '../reasons'
import { KINDS, type Clue, type Fact, type Kind } from '../terms'
import type { ColdView } from '../view'
import { capitalised, listOf } from '../../../base/text'
import { amountOf, numberWord, predicate, roomList, roomsThat } from './kinds'
import { witnessName } from './witnesses'

// Words an argument. No sentence starts with a figure, which would run into the room that ends the one before.

/** Past this many, rooms are not listed. */
const LONGEST_LIST = 10
const LONGEST_FOUND = 4
const SHORT_NAMES: Record<Kind, string> = { wumpus: 'Wumpus', pit: 'floor', bats: 'van', empty: 'empty room' }
const BEING: Record<Kind, string> = {
  wumpus: 'hold the Wumpus',
  pit: 'have a rotten floor',
  bats: 'have a van',
  empty: 'be empty',
}

/** How an argument refers to a clue. */
export function clueName(view: ColdView, { source, at, kind }: Clue): string {
  if (source === 'witness') return `${witnessName(view, at!)} in ${at}`
  if (source === 'warning') return `the ${SHORT_NAMES[kind]} warning in ${at}`
  return kind === 'wumpus' ? 'where the Wumpus can still be' : `the total of ${SHORT_NAMES[kind]}s`
}

/** "4 and 9 have no van", "Officer Rusk is bought". */
export function factsText(view: ColdView, facts: readonly Fact[]): string {
  const aboutCops = [true, false].flatMap((bought) => {
    const names = facts.flatMap((fact) =>
      'cop' in fact && fact.bought === bought ? witnessName(view, fact.cop) : [],
    )
    return names.length > 0
      ? `${listOf(names)} ${names.length > 1 ? 'are' : 'is'} ${bought ? 'bought' : 'honest'}`
      : []
  })
  const aboutRooms = KINDS.flatMap((kind) =>
    [true, false].flatMap((holds) => {
      const rooms = facts.flatMap((fact) =>
        'room' in fact && fact.kind === kind && fact.holds === holds ? fact.room : [],
      )
      if (rooms.length > LONGEST_LIST) return `the other rooms ${predicate(kind, holds, true)}`
      return rooms.length > 0 ? roomsThat(rooms, kind, holds) : []
    }),
  )
  return [...aboutCops, ...aboutRooms].join(', and ')
}

const clueOf = (view: ColdView, { clue }: Tally) => view.clues[clue - 1]!
const stillNeeded = ({ count, found }: Tally) => count - found.length

/** "in 4 or 9" of one thing, and "among 4, 9 and 12" of several. */
const placed = (count: number, rooms: readonly Room[]) =>
  count === 1 ? `in ${roomList(rooms, 'or')}` : `among ${roomList(rooms)}`

/** What the clue says, as a sentence with no full stop. Its rooms are lit beside it, so they are listed only where few. */
function claimOf(view: ColdView, tally: Tally): string {
  const clue = clueOf(view, tally)
  const { source, kind, count = 0, rooms } = clue
  if (source === 'total')
    return kind === 'wumpus' ? 'There is one Wumpus' : `The district has ${amountOf(count, kind)} in all`
  const name = `${capitalised(clueName(view, clue))}${tally.cop === 'honest' ? ', being honest,' : ''}`
  const said =
    kind !== 'wumpus'
      ? `counts ${amountOf(count, kind)}`
      : count > 0
        ? `puts the Wumpus ${placed(1, rooms)}`
        : `rules the Wumpus out of ${roomList(rooms)}`
  if (tally.cop !== 'bought') return `${name} ${said}`
  return `${name} ${said}. Being bought, he lies, so ${kind !== 'wumpus' ? 'the true count is something else' : `the Wumpus is in ${tally.count > 0 ? 'one' : 'none'} of those`}`
}

/** The claim, and what it comes to for the rooms that are still open. */
function standingOf(view: ColdView, tally: Tally): string {
  const { kind, rooms } = clueOf(view, tally)
  const { found, open } = tally
  const claim = claimOf(view, tally)
  const needed = stillNeeded(tally)
  if (kind === 'wumpus')
    return open.length === rooms.length ? `${claim}.` : `${claim}. He can now only be ${placed(1, open)}.`
  if (tally.count === 0) return `${claim} among ${roomList(rooms)}.`
  if (found.length > LONGEST_FOUND)
    return `${claim}. With ${numberWord(found.length)} accounted for, that leaves ${numberWord(needed)} ${placed(needed, open)}.`
  if (found.length > 0)
    return `${claim}: ${roomList(found)}, and ${numberWord(needed)} more ${placed(needed, open)}.`
  return open.length === rooms.length
    ? `${claim} ${placed(needed, open)}.`
    : `${claim}, which can only be ${placed(needed, open)}.`
}

function conclusionOf(view: ColdView, { facts, leaves }: Reason): string {
  const [first] = leaves
  const text = factsText(view, facts)
  if (!first) return text
  const allAlike = leaves.length === facts.length && leaves.every(({ kind }) => kind === first.kind)
  if (allAlike) return `${text}, and ${leaves.length > 1 ? 'each' : 'it'} can only ${BEING[first.kind]}`
  return `${text}. With what is ruled out already, ${factsText(
    view,
    leaves.map((leaf) => ({ ...leaf, holds: true })),
  )}`
}

function oneClueText(view: ColdView, type: OneClueMove, tally: Tally, facts: Fact[]): string {
  const clash = facts.length === 0
  const { kind, rooms } = clueOf(view, tally)
  const { found, open, count } = tally
  const claim = claimOf(view, tally)
  const among = kind === 'wumpus' || rooms.length > LONGEST_LIST ? '' : ` among ${roomList(rooms)}`
  const but = clash ? 'But now' : 'But'
  switch (type) {
    case 'full':
      if (count === 0) return kind === 'wumpus' ? `${claim}.` : `${claim} among ${roomList(rooms)}.`
      return kind === 'wumpus'
        ? `${claim}, and he is in ${found[0]}.`
        : count > LONGEST_FOUND
          ? `${claim}, and all ${numberWord(count)} are accounted for.`
          : `${claim}, and ${roomList(found)} ${count > 1 ? 'make' : 'makes'} ${numberWord(count)} already.`
    case 'needed':
      if (kind === 'wumpus')
        return open.length === rooms.length
          ? `${claim}.`
          : `${claim}, and he is ruled out of all but ${open[0]}.`
      if (found.length === 0) return `${claim}, and only ${roomList(open)} can ${BEING[kind]}.`
      return `${claim}. Besides ${found.length > LONGEST_FOUND ? `the ${numberWord(found.length)} accounted for,` : roomList(found)} that takes ${numberWord(open.length)} more, and only ${roomList(open)} ${open.length > 1 ? 'are' : 'is'} left.`
    case 'elsewhere':
      return facts.some((fact) => 'room' in fact) ? `${claim}.` : `${claim}. ${but} he is somewhere else.`
    case 'denied':
      return `${claim}. It stands at ${numberWord(found.length)} with only ${open[0]} open, and would come right if ${roomsThat(open, kind, stillNeeded(tally) > 0)}.`
    case 'tooMany':
      return `${claim}${among}. ${but} ${roomsThat(found, kind, true)}${count > 0 ? `, which makes ${numberWord(found.length)}` : ''}.`
    case 'tooFew': {
      const places = [...found, ...open]
      if (rooms.length > LONGEST_LIST && kind !== 'wumpus')
        return `${claim}. ${but} at most ${numberWord(places.length)} rooms can ${BEING[kind]}.`
      return `${claim}${among}. ${but} ${places.length > 0 ? `only ${roomList(places)}` : rooms.length <= LONGEST_LIST ? 'none of them' : 'no room'} can ${BEING[kind]}.`
    }
    case 'exact': {
      const truth =
        found.length > 0 ? `just ${roomsThat(found, kind, true)}` : `none of them can ${BEING[kind]}`
      return clash
        ? `${claim}. But now what he says is true: ${truth}.`
        : `${claim}, and that is true: ${truth}. A bought cop would have lied.`
    }
  }
}

function boundText(bound: 'least' | 'most', count: number, kind: Kind, rooms: readonly Room[]): string {
  if (bound === 'most' && count === 1 && rooms.length === 2)
    return `${roomList(rooms)} cannot both ${BEING[kind]}`
  return `at ${bound} ${numberWord(count)} of ${roomList(rooms)} ${predicate(kind, true, count > 1)}`
}

/** What one clue makes of the rooms that it shares with a clue about `otherKind`. */
function partText(view: ColdView, { tally, shared, own, count }: Part, otherKind?: Kind): string {
  const { kind } = clueOf(view, tally)
  const outside = tally.open.filter((room) => !shared.includes(room))
  const sentences = [standingOf(view, tally)]
  if (outside.length > 0) {
    const bounded = boundText(own.bound, own.count, kind, shared)
    sentences.push(
      own.bound === 'least' ? `Even counting ${roomList(outside)}, ${bounded}.` : `So ${bounded}.`,
    )
  }
  if (otherKind && otherKind !== kind) {
    const either = `Each of those either ${predicate(kind, true, false)} or ${predicate(otherKind, true, false)}, so`
    sentences.push(
      own.bound === 'least'
        ? `So ${boundText('most', count, otherKind, shared)}.`
        : `${either} at least ${numberWord(count)} ${predicate(otherKind, true, count > 1)}.`,
    )
  }
  return sentences.join(' ')
}

/** How the parts add up against the clue that takes them all in. */
function sumText({ tally, bound, parts, rest, facts }: Extract<Reason, { type: 'overlap' }>): string {
  const settles = facts.some((fact) => 'room' in fact)
  const shares = parts.map(({ shared, count }) => ({ rooms: shared, count }))
  if (bound === 'most' && !settles && rest.length > 0) shares.push({ rooms: rest, count: rest.length })
  const total = shares.reduce((sum, { count }) => sum + count, 0)
  const supplied = shares
    .map(
      ({ rooms, count }) =>
        `${roomList(rooms)} ${rooms.length > 1 ? 'give' : 'gives'} at ${bound} ${numberWord(count)}`,
    )
    .reduce(
      (text, share, at, all) =>
        `${text}${all.length > 2 ? ';' : ','} ${at === all.length - 1 ? 'and ' : ''}${share}`,
    )
  const needed = numberWord(stillNeeded(tally))
  if (!settles)
    return `But ${supplied}${shares.length > 1 ? `: ${numberWord(total)} in all, not ${needed}` : ''}.`
  if (bound === 'least') return `As we saw, ${supplied}, which leaves none for ${roomList(rest, 'or')}.`
  return `As we saw, ${supplied}, so the other${rest.length > 1 ? ` ${numberWord(rest.length)}` : ''} must be ${roomList(rest)}.`
}

function ruleText(view: ColdView, { bought, honest, facts }: Extract<Reason, { type: 'oneBought' }>): string {
  const names = (cops: Room[]) => listOf(cops.map((cop) => witnessName(view, cop)))
  if (bought.length > 1) return `But that makes ${names(bought)} bought, and only one cop is.`
  if (facts.length === 0) return 'But that makes every cop honest, and one of them is bought.'
  if (bought.length > 0) return `${names(bought)} is bought, and only one cop is.`
  return `One cop is bought, and ${honest.length > 0 ? `it is not ${names(honest).replace(' and ', ' or ')}` : 'there is no other'}.`
}

/** A paragraph for each clue that a move takes up. */
export function reasonText(view: ColdView, reason: Reason, nested = false): string[] {
  const clash = reason.facts.length === 0
  const so = clash ? '' : ` So ${conclusionOf(view, reason)}.`
  switch (reason.type) {
    case 'suppose':
      return [
        `${nested ? 'Now suppose as well' : 'Suppose'} that ${factsText(view, [reason.supposed])}.`,
        ...reason.reasons.flatMap((inner) => reasonText(view, inner, true)),
        `${nested ? 'That cannot be, so drop the last supposition:' : 'That cannot be, so'} ${conclusionOf(view, reason)}.`,
      ]
    case 'oneBought':
      return [ruleText(view, reason) + so]
    case 'crowded':
      return [
        ...reason.parts.map((part) => partText(view, part)),
        `Between them, those two take up all of ${roomList(reason.parts[0]!.shared)}.${so}`,
      ]
    case 'overlap':
      return [
        ...reason.parts.map((part) => partText(view, part, clueOf(view, reason.tally).kind)),
        `${standingOf(view, reason.tally)} ${sumText(reason)}${so}`,
      ]
    default:
      return [oneClueText(view, reason.type, reason.tally, reason.facts) + so]
  }
}
