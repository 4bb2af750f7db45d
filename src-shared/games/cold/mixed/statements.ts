import { exitsOf, type Room } from '../../../cave/cave'
import { BIT_OF, isUndecided, type Cells } from '../cells'
import type { Witness } from '../cold-case'
import { STRIDE, surveyOf, type Area } from '../dealer/statements'
import { Order } from '../forms/tests'
import { MOST_UNDECIDED } from '../prover/chain'
import { isApplied, undecidedIn } from '../prover/constraint'
import { addRoom, inBoth, overlap, roomSetOf, type RoomSet } from '../prover/room-set'
import type { Family, Kind, Statement } from '../terms'
import { hostsOf, type Draft, type Setting } from './draft'
import type { Rivals } from './rivals'

/** The families that count floors, vans and empty rooms. */
export const HAZARD_FAMILIES = ['count', 'bound', 'parity', 'order', 'comparison'] as const satisfies Family[]
export type HazardFamily = (typeof HAZARD_FAMILIES)[number]

// Beyond these a statement is too much to hold in the head, or mostly a recount of what is known.
const MOST_OPEN = 5
const MOST_OPEN_COMPARED = 6
const MOST_FOUND = 2
const MOST_WAYS = 5
const MOST_UNCOVERED = 3
const MOST_TOPICS = 60

/** One kind in some rooms, as far as the detective has settled it. */
interface Topic {
  about: 'beat' | 'block' | 'nearby'
  area: Area
  host?: Room
  kind: Kind
  open: number
  found: number
  actual: number
  /** The same for topics of one kind with the same undecided rooms. */
  gist: number
}

export interface Wish {
  /** The fewest undecided rooms that a statement shares with the clues in hand. */
  shared: number
  /** It takes in one of these, or else a room that he might walk to next. */
  touching?: readonly Room[]
  /** How many of those it takes in, if more than one. */
  overlap?: number
  suits?: (statement: Statement) => boolean
  mostOpen?: number
  /** Whether it may be none or all of its open rooms. */
  plain?: boolean
  /** It is false in enough of these to open the way. */
  rivals?: Rivals
}

/** What a witness might say about floors, vans and empty rooms where the detective is stuck. */
export class Statements {
  private readonly cells: Cells
  private readonly hosts: readonly Room[]
  private readonly sets: { kind: Kind; open: RoomSet; found: RoomSet; actual: RoomSet }[]
  private readonly topics: Topic[] = []
  private readonly offered = new Map<HazardFamily, Witness[]>()

  constructor(
    private readonly setting: Setting,
    private readonly draft: Draft,
    private readonly wish: Wish,
  ) {
    const { shared, touching, mostOpen = MOST_OPEN, rivals } = wish
    const { district, truth, dice, recipe } = setting
    const { cave, cells, visited } = draft.knowledge
    this.cells = cells
    this.hosts = hostsOf(setting, draft)
    const where = (fits: (room: Room) => boolean) => {
      const set = roomSetOf([])
      for (let room = 1; room <= cave.length; room++) if (fits(room)) addRoom(set, room)
      return set
    }
    this.sets = (recipe.vans ? (['pit', 'bats', 'empty'] as const) : (['pit', 'empty'] as const)).map(
      (kind) => ({
        kind,
        open: where((room) => isUndecided(cells[room]!, BIT_OF[kind])),
        found: where((room) => cells[room] === BIT_OF[kind]),
        actual: where((room) => truth[room] === BIT_OF[kind]),
      }),
    )
    if (this.hosts.length === 0) return

    const covered = this.covered()
    const doors = visited
      .flatMap((room) => exitsOf(cave, room))
      .filter((room) => cells[room]! & (cells[room]! - 1))
    const edge = roomSetOf(touching ?? doors)
    const consider = (about: Topic['about'], area: Area, host?: Room) => {
      if (inBoth(area, edge) < (wish.overlap ?? 1)) return
      if (about !== 'block' && rivals?.mayFallTo(area) === false) return
      for (const sets of this.sets) {
        const open = { low: area.low & sets.open.low, high: area.high & sets.open.high }
        const inHand = inBoth(open, covered)
        if (inHand < shared) continue
        const topic = this.topicOf(about, area, sets, host)
        if (topic.open < 2 || topic.open > mostOpen || topic.open - inHand > MOST_UNCOVERED) continue
        // Empty rooms make for duller statements than hazards do.
        if (sets.kind === 'empty' ? topic.found === 0 && dice.between(0, 1) === 0 : topic.found <= MOST_FOUND)
          this.topics.push(topic)
      }
    }
    const { beats, blocks, nearby } = surveyOf(district)
    for (const block of dice.shuffled(blocks.filter((block) => overlap(block, edge))))
      consider('block', block)
    if (dice.between(0, 2) === 0) for (const host of this.hosts) consider('nearby', nearby[host - 1]!, host)
    const first = dice.between(0, beats.length - 1)
    const isOpen = (room: Room) => (cells[room]! & (cells[room]! - 1)) !== 0
    const stride = STRIDE % beats.length
    for (let step = 0, at = first; step < beats.length && this.topics.length < MOST_TOPICS; step++) {
      at += at + stride < beats.length ? stride : stride - beats.length
      const beat = beats[at]!
      if (overlap(beat, edge) && isOpen(beat.rooms[0]!) && isOpen(beat.rooms[beat.rooms.length - 1]!))
        consider('beat', beat)
    }
  }

  /** The undecided rooms that a clue in hand speaks of. A by-law speaks of those next door too. */
  private covered(): RoomSet {
    const { cave, cells, clues } = this.draft.knowledge
    const covered = roomSetOf([])
    const lairs = this.draft.knowledge.lairs()
    for (const clue of clues) {
      if (isApplied(clue) && !(clue.family === 'habit' && lairs.length <= MOST_OPEN)) continue
      const undecided = undecidedIn(cells, clue)
      if (undecided.length > MOST_UNDECIDED) continue
      for (const room of undecided) {
        addRoom(covered, room)
        if (this.setting.law) for (const exit of exitsOf(cave, room)) addRoom(covered, exit)
      }
    }
    return covered
  }

  private topicOf(about: Topic['about'], area: Area, sets: Statements['sets'][number], host?: Room): Topic {
    const { kind, open, found, actual } = sets
    const gist = ((area.high & open.high) * (1 << 25) + (area.low & open.low)) * 16 + BIT_OF[kind]
    return {
      about,
      area,
      host,
      kind,
      gist,
      open: inBoth(area, open),
      found: inBoth(area, found),
      actual: inBoth(area, actual),
    }
  }

  /** Up to `most` statements of a family. With `lying`, they are false, though only just. */
  offer(family: HazardFamily, most: number, lying = false): Witness[] {
    const known = this.offered.get(family)
    if (known) return known
    const offers: Witness[] = []
    this.offered.set(family, offers)
    const said = new Set<number>()
    for (const topic of this.topics) {
      const { about, area, kind } = topic
      const bit = BIT_OF[kind]
      // A beat that began or ended in a settled room would only be longer to read.
      const isTrim =
        isUndecided(this.cells[area.rooms[0]!]!, bit) && isUndecided(this.cells[area.rooms.at(-1)!]!, bit)
      if (about === 'beat' && family !== 'comparison' && !isTrim) continue
      if (family !== 'order' && said.has(topic.gist)) continue
      said.add(topic.gist)
      const count = topic.actual + (lying ? this.setting.dice.pick([-1, 1]) : 0)
      for (const statement of this.statementsOn(family, topic, count))
        if (this.mayDo(statement, topic))
          offers.push({ ...statement, room: topic.host ?? this.nearestHost(area.rooms), about, cop: false })
      if (offers.length >= most) break
    }
    return offers
  }

  /** Whether it could open the way, and a plainer part of it could not. */
  private mayDo(statement: Statement, { found }: Topic): boolean {
    const { rivals, suits } = this.wish
    if (!rivals) return suits?.(statement) ?? true
    if (!rivals.fallTo(statement)) return false
    const { form, kind, rooms, count, other } = statement
    if (form === 'together' || form === 'apart') return !rivals.fallTo({ kind, rooms, count: count! })
    return !other || !rivals.fallTo({ form: 'at-least', kind, rooms, count: found + 1 })
  }

  /** Those that leave something to work out, and say it no more plainly as a count. */
  private statementsOn(family: HazardFamily, topic: Topic, count: number): Statement[] {
    const { about, kind, open, found, actual: truly } = topic
    const { rooms } = topic.area
    const left = count - found
    if (left < 0 || left > open) return []
    if (kind === 'empty' && family !== 'count' && family !== 'bound') return []

    if (family !== 'parity' && family !== 'comparison' && !this.wish.plain && (left === 0 || left === open))
      return []
    switch (family) {
      case 'count':
        return [{ kind, rooms, count }]
      case 'bound':
        return [
          ...(count >= truly && left > 0 ? [{ form: 'at-least' as const, kind, rooms, count }] : []),
          ...(count <= truly && left < open && count > 0
            ? [{ form: 'at-most' as const, kind, rooms, count }]
            : []),
        ]
      case 'parity':
        return open > 2 || left !== 1 ? [{ form: count % 2 === 1 ? 'odd' : 'even', kind, rooms }] : []
      case 'order': {
        if (about === 'nearby' || count < 2 || count > 3 || count !== truly || open < 3) return []
        const ring = about === 'block'
        const run = new Order({ kind, rooms }, count, ring, true)
        const together = run.canHold(this.setting.truth)
        const gapped = new Order({ kind, rooms }, count, ring, false)
        const [own, other] = together ? [run, gapped] : [gapped, run]
        const fair =
          (together || count === 2) && other.canHold(this.cells) && own.ways(this.cells).length <= MOST_WAYS
        return fair ? [{ form: together ? 'together' : 'apart', kind, rooms, count, ring }] : []
      }
      case 'comparison':
        return count === truly ? this.comparisonsOn(topic) : []
    }
  }

  /** With the other hazard in the same rooms, or with the same on another block. */
  private comparisonsOn(topic: Topic): Statement[] {
    const { about, area, kind } = topic
    const own = this.sets.find((sets) => sets.kind === kind)!
    const rivals = [
      ...this.sets
        .filter((sets) => sets !== own && sets.kind !== 'empty')
        .map((sets) => this.topicOf(about, area, sets)),
      ...this.topics.filter(
        (other) => about === 'block' && other.about === about && other.kind === kind && other !== topic,
      ),
    ]
    return rivals
      .filter((rival) => {
        const both = { low: area.low | rival.area.low, high: area.high | rival.area.high }
        const isClose = topic.actual === rival.actual + 1
        return (
          isClose &&
          rival.open > 0 &&
          rival.found <= MOST_FOUND &&
          inBoth(both, own.open) <= MOST_OPEN_COMPARED
        )
      })
      .map((rival) => ({
        form: 'more',
        kind,
        rooms: area.rooms,
        other: { kind: rival.kind, rooms: rival.area.rooms },
      }))
  }

  private nearestHost(rooms: readonly Room[]): Room {
    const distances = surveyOf(this.setting.district).distances[rooms[rooms.length >> 1]! - 1]!
    return this.hosts.reduce((best, host) => (distances.get(host)! < distances.get(best)! ? host : best))
  }
}
