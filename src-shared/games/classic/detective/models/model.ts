import { exitsOf, type Cave, type Room } from '../../../../cave/cave'
import type { CaseEvent } from '../../terms'
import type { Hazard } from '../../../../cave/terms'
import type { Step } from '../../view'
import type { LayoutTable } from '../layout-table'

/** The weight of the wumpus being in each room, by the room's number. It need not add up to 1. */
export type Lairs = number[]

export function sumOver(lairs: Lairs, rooms: readonly Room[]): number {
  let sum = 0
  for (let index = 0; index < rooms.length; index++) sum += lairs[rooms[index]!]!
  return sum
}

/** What a model may read of the detective's belief. */
export interface Knowledge {
  readonly cave: Cave
  readonly tables: readonly LayoutTable[]
  chance(kind: Hazard, room: Room): number
}

/**
 * A rule set as the detective reasons about it. The `follow` methods bring a table up to the end of a turn that
 * he survived, short of what he hears there. They may be given a table that covers only one kind.
 */
export interface Model {
  /** Whether hazards are dealt independently, and so may share rooms. */
  sharesRooms: boolean
  /** The events after which older warnings of a kind no longer hold. */
  movedBy: Partial<Record<CaseEvent['type'], Hazard>>
  /** Called for a move that was more than a walk. */
  followMove(table: LayoutTable, cave: Cave, entered: Room, step: Step): void
  followMiss(table: LayoutTable, cave: Cave, shooter: Room, path: readonly Room[], step: Step): void
  /** The chance that entering `room` ends the case, any ride included. */
  moveRisk(belief: Knowledge, room: Room): number
  /** The chance that entering the wumpus's room is fatal. */
  meetingRisk(cave: Cave, lair: Room): number
  /** The chance that a miss brings the wumpus from `lair` to the shooter. */
  ambushRisk(cave: Cave, lair: Room, shooter: Room): number
  /** Where the wumpus is after a miss, for each thing that the shooter may be told. */
  afterMiss(cave: Cave, lairs: Lairs, shooter: Room): Lairs[]
}

export const ridesIn = (step: Step): number => step.events.filter(({ type }) => type === 'carried').length

export const wasTold = (step: Step, type: CaseEvent['type']): boolean =>
  step.events.some((event) => event.type === type)

/** The chance that a woken wumpus takes an exit from one room to another. */
export function chanceOfExit(cave: Cave, from: Room, to: Room): number {
  const exits = exitsOf(cave, from)
  return (Number(exits[0] === to) + Number(exits[1] === to) + Number(exits[2] === to)) / 4
}

/** Where a woken wumpus is, given the weight with which it stays. Each exit has 1/4. */
export function woken(cave: Cave, lairs: Lairs, stays: number): Lairs {
  const next = lairs.map((weight) => weight * stays)
  for (let room = 1; room < lairs.length; room++) {
    const share = lairs[room]! / 4
    if (share > 0) for (const exit of exitsOf(cave, room)) next[exit]! += share
  }
  return next
}
