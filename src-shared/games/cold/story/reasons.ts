import type { Room } from '../../../cave/cave'
import { listOf } from '../../../base/text'
import { MOST_WAYS } from '../prover/tally'
import type { OneClueMove, Part, Reason, Tally } from '../reasons'
import { KINDS, type Fact, type Kind } from '../terms'
import type { ColdView } from '../view'
import { NOUNS, numberWord, predicate, roomList, roomsThat } from '../forms/kinds'
import {
  atBound,
  BEING,
  claimOf,
  clueName,
  clueOf,
  LONGEST_FOUND,
  LONGEST_LIST,
  oddOrEven,
  saidBy,
  standingOf,
  stillNeeded,
  waysText,
} from './tallies'
import { witnessName } from './witnesses'

// Words an argument. No sentence starts with a figure, which would run into the room that ends the one before.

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
  const { kind, rooms, found, open, count, against } = tally
  const claim = claimOf(view, tally)
  const among =
    kind === 'wumpus' ||
    against ||
    !(tally.at || clueOf(view, tally).rooms.length) ||
    rooms.length > LONGEST_LIST
      ? ''
      : ` among ${roomList(rooms)}`
  const but = clash ? 'But now' : 'But'
  switch (type) {
    case 'full':
      if (count === 0) return kind === 'wumpus' ? `${claim}.` : `${claim}${among}.`
      return kind === 'wumpus'
        ? `${claim}, and he is in ${found[0]}.`
        : count > LONGEST_FOUND
          ? `${claim}, and all ${numberWord(count)} are accounted for.`
          : `${claim}, and ${roomList(found)} ${count > 1 ? 'make' : 'makes'} ${numberWord(count)} already.`
    case 'needed':
      if (kind === 'wumpus')
        return open.length === rooms.length
          ? `${claim}.`
          : `${claim}, and he is already crossed off in every such room but ${open[0]}.`
      if (found.length === 0) return `${claim}, and only ${roomList(open)} can ${BEING[kind]}.`
      return `${claim}. Besides ${found.length > LONGEST_FOUND ? `the ${numberWord(found.length)} accounted for,` : roomList(found)} that takes ${numberWord(open.length)} more, and only ${roomList(open)} ${open.length > 1 ? 'are' : 'is'} left.`
    case 'elsewhere':
      return facts.some((fact) => 'room' in fact) ? `${claim}.` : `${claim}. ${but} he is somewhere else.`
    case 'denied':
      return `${claim}. It stands at ${numberWord(found.length)} with only ${open[0]} open, and would come right if ${roomsThat(open, kind, stillNeeded(tally) > 0)}.`
    case 'unsuited':
      return unsuitedText(tally)
    case 'tips': {
      const both = facts.flatMap((fact) => ('room' in fact ? fact.room : []))
      const other = NOUNS[against!.kind]
      return `${claim}, and only ${roomList([...found, ...open])} can ${BEING[kind]}. One more ${other}, in ${roomList(both, 'or')}, would raise the number to beat, and take away one of those rooms as well.`
    }
    case 'tooMany':
      if (against) return `${saidBy(view, tally)}. ${but} ${roomsThat(found, kind, true)}, which is too many.`
      return `${claim}${among}. ${but} ${roomsThat(found, kind, true)}${count > 0 ? `, which makes ${numberWord(found.length)}` : ''}.`
    case 'tooFew': {
      const places = [...found, ...open]
      if (rooms.length > LONGEST_LIST && kind !== 'wumpus')
        return `${claim}. ${but} at most ${numberWord(places.length)} rooms can ${BEING[kind]}.`
      return `${claim}${among}. ${but} ${places.length > 0 ? `only ${roomList(places)}` : rooms.length <= LONGEST_LIST ? 'none of them' : 'no room'} can ${BEING[kind]}.`
    }
    case 'exact': {
      const truth = against
        ? `${roomsThat(found, kind, true)}, and the other side cannot match that`
        : open.length > 0
          ? tally.is === 'least'
            ? roomsThat(found, kind, true)
            : `only ${roomList([...found, ...open])} can ${BEING[kind]}`
          : found.length > 0
            ? `just ${roomsThat(found, kind, true)}`
            : `none of them can ${BEING[kind]}`
      return clash
        ? `${claim}. But now what he says is true: ${truth}.`
        : `${saidBy(view, tally)}, and that is true: ${truth}. A bought cop would have lied.`
    }
  }
}

function unsuitedText({ at, rooms, kind, count, found, open }: Tally): string {
  const places = [...found, ...open]
  const fault =
    found.length > count
      ? `${roomsThat(found, kind, true)}${count > 0 ? `, which makes ${numberWord(found.length)}` : ''}`
      : `${places.length > 0 ? `only ${roomList(places)}` : 'none'} can ${BEING[kind]}`
  return `Room ${at} has ${roomList(rooms)} next door. Of those, ${fault}.`
}

function parityText(
  view: ColdView,
  { tally, inner, rest, facts }: Extract<Reason, { type: 'parity' }>,
): string {
  const { kind, found, rooms } = tally
  if (inner.length === 0) {
    const soFar =
      found.length > 0
        ? `${roomsThat(found, kind, true)}, which makes ${numberWord(found.length)}`
        : 'there is none'
    const claim = `${claimOf(view, tally)}${tally.cop === 'bought' ? ',' : ''} among ${roomList(rooms)}.`
    return rest.length > 0
      ? `${claim} So far ${soFar}, and only ${rest[0]} is still open.`
      : `${claim} ${facts.length > 0 ? 'But' : 'But now'} they are all settled, and ${soFar}.`
  }
  const inside = roomList(inner.flatMap(({ open }) => open))
  const sum = inner.reduce((total, part) => total + part.count + part.found.length, 0)
  const given = inner.every(({ is }) => is === 'exact')
    ? numberWord(inner.reduce((total, part) => total + stillNeeded(part), 0))
    : `an ${oddOrEven(sum)} number`
  const wanted = oddOrEven(tally.count + found.length)
  const verdict =
    rest.length === 0
      ? `But ${inside} give ${given}.`
      : oddOrEven(sum) === wanted
        ? `As we saw, ${inside} give ${given}, and one more in ${rest[0]} would make it ${oddOrEven(sum + 1)}.`
        : `As we saw, ${inside} give ${given}, and only ${rest[0]} is left to make it ${wanted}.`
  return `${standingOf(view, tally)} ${verdict}`
}

function lineUpText(
  view: ColdView,
  { tally, struck, left, facts }: Extract<Reason, { type: 'ways' }>,
): string[] {
  const { kind, rooms, found, open, ways } = tally
  const { form, about } = clueOf(view, tally)
  const claim = `${claimOf(view, tally)}, on the ${about} ${rooms.join('–')}.`
  if (ways!.length === 0) {
    const places =
      found.length === tally.count
        ? `they are ${roomList(found)}`
        : `only ${roomList([...found, ...open])} can ${BEING[kind]}${found.length > 0 ? `, and ${roomList(found)} must` : ''}`
    return [
      `${claim} ${facts.length > 0 ? 'But' : 'But now'} ${places}, which ${form === 'apart' ? 'leaves no gap' : 'makes no such run'}.`,
    ]
  }
  if (ways!.length > MOST_WAYS)
    return [
      `${claim} There are ${numberWord(ways!.length)} ways to place them among ${roomList([...found, ...open])}.`,
    ]
  const listed = `${claim} ${found.length > 0 ? `Since ${roomsThat(found, kind, true)}, they` : 'They'} can only be ${waysText(ways!)}.`
  if (struck.length === 0) return [listed]
  return [
    listed,
    ...struck.map(
      (by) =>
        `${standingOf(view, by.tally)} That rules out ${numberWord(by.ways.length)} of those ways: ${waysText(by.ways, 'and also')}.`,
    ),
    left.length > 0 ? `That leaves ${waysText(left)}.` : 'That leaves no way at all.',
  ]
}

function boundText(bound: 'least' | 'most', count: number, kind: Kind, rooms: readonly Room[]): string {
  if (bound === 'most' && count === 1 && rooms.length === 2)
    return `${roomList(rooms)} cannot both ${BEING[kind]}`
  return `at ${bound} ${numberWord(count)} of ${roomList(rooms)} ${predicate(kind, true, count > 1)}`
}

/** What one clue makes of the rooms that it shares with a clue about `otherKind`. */
function partText(view: ColdView, { tally, shared, own, count }: Part, otherKind?: Kind): string {
  const { kind } = tally
  const outside = tally.open.filter((room) => !shared.includes(room))
  const sentences = [standingOf(view, tally)]
  if (tally.ways) sentences.push(`Whichever it is, ${boundText(own.bound, own.count, kind, shared)}.`)
  else if (outside.length > 0) {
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
  const needed = atBound(tally) + numberWord(stillNeeded(tally))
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
function reasonText(view: ColdView, reason: Reason, nested: boolean, before?: Reason): string[] {
  const clash = reason.facts.length === 0
  const so = clash ? '' : ` So ${conclusionOf(view, reason)}.`
  switch (reason.type) {
    case 'suppose':
      return [
        `${nested ? 'Now suppose as well' : 'Suppose'} that ${factsText(view, [reason.supposed])}.`,
        ...paragraphsOf(view, reason.reasons, true),
        `${nested ? 'That cannot be, so drop the last supposition:' : 'That cannot be, so'} ${conclusionOf(view, reason)}.`,
      ]
    case 'cases':
      return [
        `The Wumpus is in ${roomList(
          reason.cases.map(({ lair }) => lair),
          'or',
        )}.`,
        ...reason.cases.flatMap(({ lair, reasons }, at) => [
          `${at > 0 ? 'Now say' : 'Say'} that he is in ${lair}.${reasons.length > 0 ? '' : ` Then ${factsText(view, reason.facts)}.`}`,
          ...paragraphsOf(view, reasons, true),
        ]),
        `Wherever he is, ${conclusionOf(view, reason)}.`,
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
        ...reason.parts.map((part) => partText(view, part, reason.tally.kind)),
        `${standingOf(view, reason.tally)} ${sumText(reason)}${so}`,
      ]
    case 'parity':
      return [...reason.inner.map((tally) => standingOf(view, tally)), parityText(view, reason) + so]
    case 'ways': {
      const paragraphs = lineUpText(view, reason)
      const whichever = ['So', 'So', 'Either way,'][reason.left.length] ?? 'In every case,'
      return paragraphs.with(-1, paragraphs.at(-1) + so.replace('So', whichever))
    }
    case 'unsuited': {
      const again = before?.type === 'unsuited' && before.tally.clue === reason.tally.clue
      return [`${again ? '' : `${saidBy(view, reason.tally)}. `}${unsuitedText(reason.tally)}${so}`]
    }
    default:
      return [oneClueText(view, reason.type, reason.tally, reason.facts) + so]
  }
}

const paragraphsOf = (view: ColdView, reasons: readonly Reason[], nested: boolean): string[] =>
  reasons.flatMap((reason, at) => reasonText(view, reason, nested, reasons[at - 1]))

function talliesIn(reason: Reason): Tally[] {
  if (reason.type === 'cases') return reason.cases.flatMap(({ reasons }) => reasons.flatMap(talliesIn))
  return reason.type === 'suppose'
    ? reason.reasons.flatMap(talliesIn)
    : 'tally' in reason
      ? [reason.tally]
      : []
}

/** A comparison, habit or by-law is long to say, so an argument says it only once. */
export function reasonsText(view: ColdView, reasons: readonly Reason[]): string[] {
  let text = paragraphsOf(view, reasons, false).join('\n')
  for (const tally of reasons.flatMap(talliesIn).filter(({ against, at }) => against || at)) {
    const said = saidBy(view, tally)
    const end = text.indexOf(said) + said.length
    text =
      text.slice(0, end) +
      text.slice(end).replaceAll(said, () => `Back to ${clueName(view, clueOf(view, tally))}`)
  }
  return text ? text.split('\n') : []
}
