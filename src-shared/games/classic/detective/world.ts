import type { Room } from '../../../cave/cave'
import type { Hazard } from '../../../cave/terms'

/**
 * One way that the hazards could lie, packed as five rooms of six bits: there can be 300,000 at once.
 * A world may cover only some kinds, and the others are then `NOWHERE`.
 */
export type World = number

export const NOWHERE = 0

const ROOM = 63
const PAIR = 4095
const PITS = 6
const BATS = 18

const pair = (one: Room, other: Room) => (one < other ? one | (other << 6) : other | (one << 6))

export const wumpusOf = (world: World): Room => world & ROOM
export const lowPit = (world: World): Room => (world >> PITS) & ROOM
export const highPit = (world: World): Room => (world >> (PITS + 6)) & ROOM
export const lowBat = (world: World): Room => (world >> BATS) & ROOM
export const highBat = (world: World): Room => (world >> (BATS + 6)) & ROOM

/** All of a world that can move, as a number below `MOVERS`. */
export const moversOf = (world: World): number => (world & ROOM) | ((world >> BATS) << 6)
export const MOVERS = 1 << 18

export const withWumpus = (world: World, room: Room): World => (world & ~ROOM) | room
export const withBats = (world: World, one: Room, other: Room): World =>
  (world & ~(PAIR << BATS)) | (pair(one, other) << BATS)

export const pairWorld = (kind: Exclude<Hazard, 'wumpus'>, one: Room, other: Room): World =>
  pair(one, other) << (kind === 'pit' ? PITS : BATS)

export const hasPit = (world: World, room: Room): boolean => lowPit(world) === room || highPit(world) === room
export const hasBat = (world: World, room: Room): boolean => lowBat(world) === room || highBat(world) === room

export const isClear = (world: World, room: Room): boolean =>
  wumpusOf(world) !== room && !hasPit(world, room) && !hasBat(world, room)

/** The bat that is left when one leaves `room`. */
export const otherBat = (world: World, room: Room): Room =>
  lowBat(world) === room ? highBat(world) : lowBat(world)
