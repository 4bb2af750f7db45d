// The manual's definitions taken word for word, slowly, with no code of the game's.
// `possible` maps each room, and each cop as "cop 5", to the set of what it may still be.

const KINDS = ['wumpus', 'pit', 'bats', 'empty']
const RULE = { id: 0 }

const kindOf = ({ wumpus, pits, bats }, room) =>
  room === wumpus ? 'wumpus' : pits.includes(room) ? 'pit' : bats.includes(room) ? 'bats' : 'empty'

const asking = (kind, rooms) => rooms.map((room) => [room, kind])

/** `holds(room, kind)` answers for one whole arrangement. */
function statementIsTrue({ form, kind, rooms, count, ring, other }, holds) {
  const row = rooms.map((room) => (holds(room, kind) ? 'x' : '.')).join('')
  const actual = row.replaceAll('.', '').length
  if (form === 'at-least') return actual >= count
  if (form === 'at-most') return actual <= count
  if (form === 'odd' || form === 'even') return actual % 2 === Number(form === 'odd')
  if (form === 'more') return actual > other.rooms.filter((room) => holds(room, other.kind)).length
  return actual === count && (ring ? row + row : row).includes('x'.repeat(count)) === (form === 'together')
}

function asksOf({ kind, rooms, other }) {
  const sides = [asking(kind, rooms), other ? asking(other.kind, other.rooms) : []]
  return sides.flatMap((side, at) => side.filter((ask) => !sides[1 - at].map(String).includes(String(ask))))
}

export function* subsets(items, size, from = 0) {
  if (size === 0) yield []
  else
    for (let at = from; at < items.length; at++)
      for (const rest of subsets(items, size - 1, at + 1)) yield [items[at], ...rest]
}

export class SecondProver {
  possible = new Map()
  visited = []
  clues = []

  constructor(
    readonly coldCase,
    readonly exits,
    blocks = [],
  ) {
    this.rooms = exits.map((_, index) => index + 1)
    this.cops = coldCase.witnesses.filter(({ cop }) => cop).map(({ room }) => `cop ${room}`)
    for (const room of this.rooms) this.possible.set(room, new Set(KINDS))
    for (const cop of this.cops) this.possible.set(cop, new Set(['honest', 'bought']))
    for (const kind of ['pit', 'bats', 'wumpus', 'empty']) this.count(kind, this.rooms)
    const { law } = coldCase
    if (law === 'vans-apart') this.nextDoor('bats', 'bats', 0)
    if (law === 'floors-in-pairs') this.nextDoor('pit', 'pit', 1)
    if (law === 'floor-on-every-block')
      this.add(
        ...blocks.map((rooms) => ({
          applied: true,
          asks: asking('pit', rooms),
          isTrue: (holds) => rooms.some((room) => holds(room, 'pit')),
        })),
      )
  }

  lastId = 0
  habits = []

  add(...clues) {
    this.lastId++
    const added = clues.map((clue) => ({ id: this.lastId, ...clue }))
    this.clues.push(...added)
    return added
  }

  nextDoor(holder, kind, count) {
    return this.add(
      ...this.rooms.map((room) => ({
        applied: true,
        asks: [[room, holder], ...asking(kind, this.exits[room - 1])],
        isTrue: (holds) =>
          !holds(room, holder) || this.exits[room - 1].filter((exit) => holds(exit, kind)).length === count,
      })),
    )
  }

  /** Each habit, argued from all his rooms at once. */
  wherever() {
    const lairs = this.rooms.filter((room) => this.may(room, 'wumpus'))
    if (lairs.length < 2 || lairs.length > 3) return []
    return this.habits.map((habit) => ({
      id: habit[0].id,
      weight: lairs.length,
      asks: lairs.flatMap((room) => habit[room - 1].asks),
      isTrue: (holds) =>
        lairs.filter((room) => holds(room, 'wumpus')).length === 1 &&
        lairs.every((room) => habit[room - 1].isTrue(holds)),
    }))
  }

  rooms
  cops

  count(
    kind,
    rooms,
    claim = rooms.filter((room) => kindOf(this.coldCase, room) === kind).length,
    cop = null,
  ) {
    this.add({ kind, rooms, claim, cop })
  }

  visit(room) {
    this.visited.push(room)
    this.possible.set(room, new Set(['empty']))
    if (!this.coldCase.loud.includes(room))
      for (const kind of KINDS.slice(0, 3)) this.count(kind, this.exits[room - 1])
    const witness = this.coldCase.witnesses.find((someone) => someone.room === room)
    if (!witness) return
    const cop = witness.cop ? `cop ${room}` : null
    if (!witness.form) this.count(witness.kind, witness.rooms, witness.count, cop)
    else if (witness.form === 'habit') this.habits.push(this.nextDoor('wumpus', witness.kind, witness.count))
    else this.add({ cop, asks: asksOf(witness), isTrue: (holds) => statementIsTrue(witness, holds) })
  }

  may = (name, value) => this.possible.get(name).has(value)
  must = (name, value) => this.may(name, value) && this.possible.get(name).size === 1
  undecided = ({ kind, rooms = [], asks = asking(kind, rooms) }) => [
    ...new Set(
      asks.flatMap(([room, asked]) => (this.may(room, asked) && !this.must(room, asked) ? room : [])),
    ),
  ]

  /** Whether a clue can still hold, with the values chosen so far. */
  canHold(clue, chosen) {
    const may = (name, value) => (chosen.has(name) ? chosen.get(name) === value : this.may(name, value))
    const must = (name, value) => (chosen.has(name) ? chosen.get(name) === value : this.must(name, value))
    if (clue.isTrue) {
      const names = this.undecided(clue)
      const someWay = (more) => {
        const name = names.find((other) => !more.has(other))
        if (name)
          return [...this.possible.get(name)].some((value) => someWay(new Map([...more, [name, value]])))
        const truth = clue.isTrue((room, kind) =>
          more.has(room) ? more.get(room) === kind : this.must(room, kind),
        )
        return clue.cop ? may(clue.cop, truth ? 'honest' : 'bought') : truth
      }
      return someWay(chosen)
    }
    const range = (names, value) => [
      names.filter((name) => must(name, value)).length,
      names.filter((name) => may(name, value)).length,
    ]
    if (clue === RULE) {
      const [least, most] = range(this.cops, 'bought')
      return least <= 1 && most >= 1
    }
    const [least, most] = range(clue.rooms, clue.kind)
    const canBe = (count) =>
      least <= count &&
      count <= most &&
      !(
        clue.kind === 'wumpus' &&
        count === 1 &&
        this.rooms.some((room) => !clue.rooms.includes(room) && must(room, 'wumpus'))
      )
    const canBeFalse =
      clue.kind === 'wumpus' ? canBe(1 - clue.claim) : least !== clue.claim || most !== clue.claim
    return clue.cop
      ? (may(clue.cop, 'honest') && canBe(clue.claim)) || (may(clue.cop, 'bought') && canBeFalse)
      : canBe(clue.claim)
  }

  namesIn(clue) {
    if (clue === RULE) return this.cops
    const rooms = clue.kind === 'wumpus' && (clue.cop || clue.claim === 1) ? this.rooms : clue.rooms
    return [...(clue.cop ? [clue.cop] : []), ...this.undecided({ ...clue, rooms })]
  }

  /** The [name, value] pairs that the clues together rule out. */
  ruledOutBy(clues) {
    const names = [...new Set(clues.flatMap((clue) => this.namesIn(clue)))]
    const seen = new Set()
    const complete = (chosen) => {
      if (!clues.every((clue) => this.canHold(clue, chosen))) return false
      const name = names.find((other) => !chosen.has(other))
      if (name === undefined) return [...chosen].every((pair) => seen.add(String(pair)))
      return [...this.possible.get(name)].some((value) => complete(new Map([...chosen, [name, value]])))
    }
    return names
      .flatMap((name) => [...this.possible.get(name)].map((value) => [name, value]))
      .filter((pair) => !seen.has(String(pair)) && !complete(new Map([pair])))
  }

  /** The clues that a deduction of this size may take. */
  usable(size) {
    const live = [...this.clues, ...(size > 1 ? this.wherever() : [])].filter((clue) =>
      size === 1 ? true : this.undecided(clue).length > 0 && this.undecided(clue).length <= 10,
    )
    return this.cops.length > 0 ? [...live, RULE] : live
  }

  /** The groups that count as `size` clues. */
  *groups(size) {
    for (let length = 1; length <= size; length++)
      for (const clues of subsets(this.usable(size), length)) {
        const weight = clues.reduce((sum, clue) => sum + (clue.weight ?? 1), 0)
        if (weight === size && clues.filter(({ applied }) => applied).length <= 2 && this.hangTogether(clues))
          yield clues
      }
  }

  /** Clues that share nothing give nothing together that they do not give apart. */
  hangTogether(clues) {
    const reached = new Set(clues.slice(0, 1))
    for (const clue of reached) {
      const names = this.namesIn(clue)
      for (const other of clues)
        if (this.namesIn(other).some((name) => names.includes(name))) reached.add(other)
    }
    return reached.size === clues.length
  }

  chain(depth) {
    for (let size = 1; size <= depth; size++) {
      let gained = false
      for (const clues of this.groups(size)) {
        for (const [name, value] of this.ruledOutBy(clues)) gained = this.possible.get(name).delete(value)
        if (gained && size > 1) break
      }
      if (gained) size = 0
    }
  }

  newRooms() {
    const reached = (room) => this.visited.some((from) => this.exits[from - 1].includes(room))
    return this.rooms.filter(
      (room) => this.must(room, 'empty') && !this.visited.includes(room) && reached(room),
    )
  }

  hasShot() {
    const strikes = (path) =>
      path.length <= 5 &&
      this.exits[path.at(-1) - 1].some(
        (room) =>
          !path.includes(room) &&
          (this.must(room, 'wumpus') || (!this.may(room, 'bats') && strikes([...path, room]))),
      )
    return this.visited.some((room) => strikes([room]))
  }

  solve() {
    const breakthroughs = []
    for (let next = [this.coldCase.start]; ;) {
      for (const room of next) this.visit(room)
      const depth = [1, 2, 3, 4].find((depth) => {
        this.chain(depth)
        return this.hasShot() || this.newRooms().length > 0
      })
      next = this.hasShot() ? [] : this.newRooms()
      if (depth > 1) breakthroughs.push({ depth, after: this.visited.length, opens: next })
      if (next.length === 0) return { solved: this.hasShot(), visited: this.visited, breakthroughs }
    }
  }

  /** Every arrangement that fits all the clues so far. */
  *arrangements() {
    const { pits, bats } = this.coldCase
    const free = this.rooms.filter((room) => !this.visited.includes(room))
    const met = this.clues.filter(({ cop }) => cop).length
    for (const wumpus of free) {
      const rest = free.filter((room) => room !== wumpus)
      for (const somePits of subsets(rest, pits.length)) {
        for (const someBats of subsets(
          rest.filter((room) => !somePits.includes(room)),
          bats.length,
        )) {
          const layout = { wumpus, pits: somePits, bats: someBats }
          const lies = this.clues.filter(({ kind, rooms, claim, isTrue }) =>
            isTrue
              ? !isTrue((room, asked) => kindOf(layout, room) === asked)
              : rooms.filter((room) => kindOf(layout, room) === kind).length !== claim,
          )
          if (lies.length === 1 ? lies[0].cop : lies.length === 0 && (met === 0 || met < this.cops.length))
            yield layout
        }
      }
    }
  }
}
