import type { CaveName } from '../../../cave/catalogue'
import { exitsOf, leadsTo, roomsOf, type Cave, type Room } from '../../../cave/cave'
import type { Dice } from '../../../base/random'
import type { Refusal, Result } from '../../../base/result'
import type { CaseEvent, Layout, Outcome } from '../terms'
import type { Warnings } from './warnings'

/** One action in progress: a scratch copy of the layout that the rules change in place. */
export interface Turn extends Layout {
  readonly cave: Cave
  /** Rounds left, with this action's already taken out. */
  readonly ammo: number
  readonly dice: Dice
  readonly events: CaseEvent[]
}

/** What differs between rule sets. `enter` and `shoot` return the outcome if the case ends. */
export interface RuleSet {
  defaultCave: CaveName
  longestShot: number
  warnings: Warnings
  /** What the three exits are called, where they have names. */
  exitNames: readonly [string, string, string] | null
  /** Deals again and again until a deal needs no guess. Null for rules that have no fair cases. */
  dealFairly: ((cave: Cave, deal: () => Layout) => Result<Layout>) | null
  deal(cave: Cave, dice: Dice): Layout
  refuseShot(cave: Cave, from: Room, path: readonly Room[]): Refusal | null
  enter(turn: Turn): Outcome | null
  shoot(turn: Turn, path: readonly Room[]): Outcome | null
}

export const anyRoom = ({ cave, dice }: Pick<Turn, 'cave' | 'dice'>): Room => dice.between(1, cave.length)

/** The rooms that a round passes, up to the first that holds the hunter or the wumpus. */
export function flightOf({ cave, dice, hunter, wumpus }: Turn, path: readonly Room[]): Room[] {
  const flight: Room[] = []
  let room = hunter
  for (const aim of path) {
    room = leadsTo(cave, room, aim) ? aim : dice.pick(exitsOf(cave, room))
    flight.push(room)
    if (room === hunter || room === wumpus) break
  }
  return flight
}

/** The wumpus takes each exit, or stays, with chance 1/4. Returns whether it took an exit. */
export function wakeWumpus(turn: Turn): boolean {
  const exit = exitsOf(turn.cave, turn.wumpus)[turn.dice.between(0, 3)]
  if (exit === undefined) return false
  turn.wumpus = exit
  return true
}

/** Puts the five hazards in five different rooms, none of them the hunter’s. */
export function dealApart(cave: Cave, hunter: Room, dice: Dice): Layout {
  const remaining = roomsOf(cave).filter((room) => room !== hunter)
  const draw = () => remaining.splice(dice.between(0, remaining.length - 1), 1)[0]!
  return { hunter, wumpus: draw(), pits: [draw(), draw()], bats: [draw(), draw()] }
}

/** Moves one of the bats in the hunter's room. */
export function moveBat(turn: Turn, to: Room): void {
  const [first, second] = turn.bats
  turn.bats = first === turn.hunter ? [to, second] : [first, to]
}
