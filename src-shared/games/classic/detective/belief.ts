import { exitsOf, roomsOf, type Cave, type Room } from '../../../cave/cave'
import { RULE_SETS } from '../rules'
import type { RuleSet } from '../rules/rule-set'
import { HAZARDS, type Hazard } from '../../../cave/terms'
import { ROUNDS } from '../terms'
import type { CaseView, Step } from '../view'
import type { Odds } from '../../../cave/odds'
import { MODELS } from './models'
import { ridesIn, type Model } from './models/model'
import { LayoutTable } from './layout-table'
import { highBat, highPit, isClear, lowBat, lowPit, wumpusOf } from './world'

/** Above this, one table of every whole layout is too big, and the kinds are taken as independent. */
const MOST_ROOMS_JOINED = 20

const countOf = (kind: Hazard, warnings: readonly Hazard[]) => warnings.filter((each) => each === kind).length

const roomsAmong = (marked: Uint8Array, low: Room, high: Room) =>
  marked[low]! + (low === high ? 0 : marked[high]!)

/** All that follows from what the hunter has seen. It is given views only, so it cannot know more than he does. */
export class Belief {
  readonly cave: Cave
  readonly rules: RuleSet
  readonly model: Model
  readonly exact: boolean
  /** For each kind, the rooms that he has stood in since it last moved, and the warnings that he had there. */
  readonly heard: Record<Hazard, Map<Room, number>> = { wumpus: new Map(), pit: new Map(), bats: new Map() }
  readonly tables: readonly LayoutTable[]
  room: Room
  ammo = ROUNDS
  /** At his last ride, how many turns he had gone without standing anywhere new. It is 0 again once he does. */
  idleTurns = 0
  private turnsOnOldGround = 0
  private knownOdds: Odds | null = null

  constructor({ rules, cave, steps }: Pick<CaseView, 'rules' | 'cave' | 'steps'>) {
    const arrival = steps[0]!
    this.cave = cave
    this.rules = RULE_SETS[rules]
    this.model = MODELS[rules]
    this.room = arrival.room
    const { sharesRooms } = this.model
    const dealt = (kind: Hazard) => this.dealt(kind, steps)
    const apart = [dealt('wumpus'), dealt('pit'), dealt('bats')] as const
    this.exact = sharesRooms || cave.length <= MOST_ROOMS_JOINED
    this.tables = this.exact && !sharesRooms ? [LayoutTable.joined(...apart)] : apart
    this.note(arrival)
    for (const step of steps.slice(1)) this.learn(step)
  }

  /** Takes in a turn that he survived. */
  learn(step: Step): void {
    const { cave, model, room: from } = this
    const action = step.action!
    if (action.do === 'shoot') this.ammo--
    this.turnsOnOldGround = this.heard.pit.has(step.room) ? this.turnsOnOldGround + 1 : 0
    if (ridesIn(step) > 0 || this.turnsOnOldGround === 0) this.idleTurns = this.turnsOnOldGround

    const plainWalk = action.do === 'move' && step.events.length === 1
    if (!plainWalk) {
      for (const table of this.tables) {
        if (action.do === 'move') model.followMove(table, cave, action.room, step)
        else if (table.covers('wumpus')) model.followMiss(table, cave, from, action.path, step)
      }
      for (const { type } of step.events) {
        const moved = model.movedBy[type]
        if (moved) this.heard[moved].clear()
      }
      this.knownOdds = null
    }
    this.room = step.room
    for (const table of this.tables) {
      if (table.kinds.some((kind) => !this.heard[kind].has(step.room))) this.listen(table, step)
    }
    this.note(step)
  }

  /** The same object until he learns something. */
  get odds(): Odds {
    this.knownOdds ??= Object.assign({}, ...this.tables.map((table) => table.odds(this.cave.length))) as Odds
    return this.knownOdds
  }

  chance(kind: Hazard, room: Room): number {
    return this.odds[kind][room - 1]!
  }

  /** The rooms where a kind may be. */
  suspects(kind: Hazard): Room[] {
    return roomsOf(this.cave).filter((room) => this.chance(kind, room) > 0)
  }

  isSafe(room: Room): boolean {
    const { wumpus, pit, bats } = this.odds
    return wumpus[room - 1] === 0 && pit[room - 1] === 0 && bats[room - 1] === 0
  }

  /** Where a kind was dealt, given all that he heard before it first moved. Starting this small saves most of the work. */
  private dealt(kind: Hazard, steps: readonly Step[]): LayoutTable {
    const table = LayoutTable.dealt(kind, roomsOf(this.cave), this.model.sharesRooms)
    const seen = new Set<Room>()
    for (const step of steps) {
      if (step.events.some(({ type }) => this.model.movedBy[type] === kind)) break
      if (!seen.has(step.room)) this.listen(table, step)
      seen.add(step.room)
    }
    return table
  }

  private note({ room, warnings }: Step): void {
    for (const kind of HAZARDS) this.heard[kind].set(room, countOf(kind, warnings))
  }

  private listen(table: LayoutTable, { room, warnings }: Step): void {
    const beside = new Uint8Array(this.cave.length + 1)
    for (const exit of exitsOf(this.cave, room)) beside[exit] = 1
    const most = this.rules.warnings.mostOfAKind
    const [voices, creaks, tyres] = HAZARDS.map((kind) => (table.covers(kind) ? countOf(kind, warnings) : 0))
    table.keep(
      (world) =>
        beside[wumpusOf(world)] === voices &&
        Math.min(most, roomsAmong(beside, lowPit(world), highPit(world))) === creaks &&
        Math.min(most, roomsAmong(beside, lowBat(world), highBat(world))) === tyres &&
        isClear(world, room),
    )
    this.knownOdds = null
  }
}
