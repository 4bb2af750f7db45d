import { distancesFrom, exitsOf, roomsOf, type Cave, type Room } from '../../../cave/cave'
import type { Dice } from '../../../base/random'
import { countIn, kindIn, type ColdLayout, type CountWitness } from '../cold-case'
import { roomsAround, type District } from '../../../cave/district'
import { MOST_UNDECIDED } from '../prover/chain'
import { countConstraint } from '../prover/constraint'
import { BIT_OF, isUndecided } from '../cells'
import type { Knowledge } from '../prover/knowledge'
import { addRoom, inBoth, overlap, roomSetOf, type RoomSet } from '../prover/room-set'
import { LONGEST_BEAT, SHORTEST_BEAT, type Kind, type Subject } from '../terms'
import type { Recipe } from './recipe'
import type { Sieve } from './sieve'

const MOST_BEATS = 24
const MOST_SIEVED_BEATS = 10
/** Beyond these a statement is too much to hold in the head, or mostly a recount of what is known. */
const MOST_OPEN_ROOMS = 6
const MOST_UNCOVERED_ROOMS = 3
const MOST_FOUND = 3
/** A prime above any number of beats, so that stepping by it meets each once. */
export const STRIDE = 7919

export interface Area extends RoomSet {
  rooms: readonly Room[]
}

const areaOf = (rooms: readonly Room[]): Area => {
  const { low, high } = roomSetOf(rooms)
  return { low, high, rooms }
}

/** Everything in a district that a witness could speak of. */
interface Survey {
  beats: Area[]
  blocks: Area[]
  /** By room, from 0. */
  nearby: Area[]
  distances: Map<Room, number>[]
}

const surveys = new WeakMap<District, Survey>()

export function surveyOf(district: District): Survey {
  const { cave, blocks } = district
  const rooms = roomsOf(cave)
  const survey = surveys.get(district) ?? {
    beats: rooms.flatMap((room) => beatsFrom(cave, [room])).map(areaOf),
    blocks: blocks.map(areaOf),
    nearby: rooms.map((room) => areaOf(roomsAround(cave, room, 1, 2))),
    distances: rooms.map((room) => distancesFrom(cave, room)),
  }
  surveys.set(district, survey)
  return survey
}

function beatsFrom(cave: Cave, walk: Room[]): Room[][] {
  const onward =
    walk.length < LONGEST_BEAT ? exitsOf(cave, walk.at(-1)!).filter((exit) => !walk.includes(exit)) : []
  const longer = onward.flatMap((exit) => beatsFrom(cave, [...walk, exit]))
  return walk.length >= SHORTEST_BEAT && walk[0]! < walk.at(-1)! ? [walk, ...longer] : longer
}

/** By kind: the rooms that are undecided, those of them that a clue in hand covers, those known to hold it, and those that do. */
function standingOf({ cave, cells, clues }: Knowledge, layout: ColdLayout, kinds: readonly Kind[]) {
  const covered = roomSetOf([])
  for (const clue of clues) {
    const undecided = clue.rooms.filter((room) => isUndecided(cells[room]!, clue.kind))
    if (undecided.length <= MOST_UNDECIDED && clue.rooms.length < cave.length)
      for (const room of undecided) addRoom(covered, room)
  }
  return kinds.map((kind) => {
    const [open, found] = [roomSetOf([]), roomSetOf([])]
    for (let room = 1; room <= cave.length; room++)
      if (cells[room]! & BIT_OF[kind]) addRoom(cells[room] === BIT_OF[kind] ? found : open, room)
    return {
      kind,
      bit: BIT_OF[kind],
      open,
      found,
      holding: roomSetOf(roomsOf(cave).filter((room) => kindIn(layout, room) === kind)),
      covered: { low: open.low & covered.low, high: open.high & covered.high },
    }
  })
}

export interface Wish {
  /** The fewest undecided rooms that a statement shares with the clues in hand. */
  shared: number
  mostOpen?: number
  sieve?: Sieve
  /** It takes in one of these, or else a room that he might walk to next. */
  touching?: readonly Room[]
}

/** Offers things that a witness might say about the rooms where the detective is stuck. */
export class Statements {
  private readonly survey: Survey

  constructor(
    private readonly district: District,
    private readonly recipe: Recipe,
    private readonly dice: Dice,
  ) {
    this.survey = surveyOf(district)
  }

  /** True statements from a witness in one of `hosts`. */
  offer(layout: ColdLayout, knowledge: Knowledge, hosts: readonly Room[], wish: Wish): CountWitness[] {
    const { shared, sieve, mostOpen = MOST_OPEN_ROOMS } = wish
    const { district, survey, recipe, dice } = this
    const { cells, visited } = knowledge
    const standings = standingOf(knowledge, layout, recipe.kinds)
    const edge = roomSetOf([])
    for (const room of visited)
      for (const exit of exitsOf(district.cave, room))
        if (cells[exit]! & (cells[exit]! - 1)) addRoom(edge, exit)

    const touching = wish.touching ? roomSetOf(wish.touching) : edge

    const offers: CountWitness[] = []
    const add = (room: Room, about: Subject, kind: Kind, rooms: readonly Room[]) =>
      offers.push({ room, about, kind, count: countIn(layout, kind, rooms), rooms, cop: false })
    const consider = (about: Subject, area: Area, host?: Room) => {
      if (!overlap(area, touching)) return
      for (const { kind, bit, open, found, covered, holding } of standings) {
        const inHand = inBoth(area, covered)
        if (inHand < shared) continue
        const undecided = inBoth(area, open)
        if (undecided < 2 || undecided > mostOpen || undecided - inHand > MOST_UNCOVERED_ROOMS) continue
        if (inBoth(area, found) > MOST_FOUND) continue
        const { rooms } = area
        // A beat that began or ended in a settled room would only be longer to read.
        if (
          about === 'beat' &&
          !(isUndecided(cells[rooms[0]!]!, bit) && isUndecided(cells[rooms.at(-1)!]!, bit))
        )
          continue
        if (sieve) {
          const count = inBoth(area, holding)
          const needed = count - inBoth(area, found)
          const openRooms = { low: area.low & open.low, high: area.high & open.high }
          if (
            needed === 0 ||
            needed === undecided ||
            !sieve(countConstraint(-1, bit, count, rooms), openRooms)
          )
            continue
        }
        add(host ?? this.nearestTo(rooms, hosts), about, kind, rooms)
      }
    }

    if (recipe.subjects.includes('beat')) {
      const { beats } = survey
      const first = dice.between(0, beats.length - 1)
      for (
        let step = 0;
        step < beats.length && offers.length < (sieve ? MOST_SIEVED_BEATS : MOST_BEATS);
        step++
      )
        consider('beat', beats[(first + step * STRIDE) % beats.length]!)
    }
    if (recipe.subjects.includes('block')) for (const block of survey.blocks) consider('block', block)
    for (const host of hosts) {
      if (recipe.subjects.includes('nearby')) consider('nearby', survey.nearby[host - 1]!, host)
      if (recipe.subjects.includes('distance') && !knowledge.lair() && mostOpen === MOST_OPEN_ROOMS)
        add(host, 'distance', 'wumpus', this.roomsAt(host, this.alleys(host, layout.wumpus)))
    }
    return offers
  }

  /** The same statement from a bought cop: wrong by one. */
  falsified(witness: CountWitness): CountWitness | null {
    const { room, about, kind, count, rooms } = witness
    const step = this.dice.pick([-1, 1])
    if (about === 'distance') {
      const elsewhere = this.roomsAt(room, this.alleys(room, rooms[0]!) + step)
      return elsewhere.length > 1 ? { ...witness, rooms: elsewhere } : null
    }
    const most = kind === 'wumpus' ? 1 : rooms.length
    return { ...witness, count: count + step < 0 || count + step > most ? count - step : count + step }
  }

  private alleys(from: Room, to: Room): number {
    return this.survey.distances[from - 1]!.get(to)!
  }

  private roomsAt(from: Room, alleys: number): Room[] {
    return roomsOf(this.district.cave).filter((room) => this.alleys(from, room) === alleys)
  }

  private nearestTo(rooms: readonly Room[], hosts: readonly Room[]): Room {
    const middle = rooms[rooms.length >> 1]!
    return hosts.reduce((best, host) => (this.alleys(host, middle) < this.alleys(best, middle) ? host : best))
  }
}
