import { exitsOf, roomsOf, type Cave, type Room } from '../../../../cave/cave'
import type { Step } from '../../view'
import { flightsOf, missChance } from '../flights'
import type { Emit } from '../layout-table'
import { hasBat, hasPit, highBat, lowBat, NOWHERE, withWumpus, wumpusOf, type World } from '../world'
import { chanceOfExit, woken, type Model } from './model'

const meetingRisk = (cave: Cave, lair: Room) => 1 / 4 + chanceOfExit(cave, lair, lair)

/** For each room that he entered in one move, whether he bumped into the wumpus there. */
function bumpsIn({ events }: Step): boolean[] {
  const bumps: boolean[] = []
  for (const { type } of events) {
    if (type === 'bumped') bumps[bumps.length - 1] = true
    else bumps.push(false)
  }
  return bumps
}

/** What a world becomes when he enters `room` and lives. */
function pass(cave: Cave, world: World, room: Room, bumped: boolean, emit: Emit): void {
  if (bumped !== (wumpusOf(world) === room)) return
  if (!bumped) emit(world, 1)
  else for (const exit of exitsOf(cave, room)) if (exit !== room) emit(withWumpus(world, exit), 1)
}

/** He may be carried from one bat to the other and back, waking the wumpus each time. Past this it is too rare to count. */
const MOST_BUMPS = 10

/** A ride ends in any room without bats. */
function rideRisk(cave: Cave, world: World, bumps = 0): number {
  const lair = wumpusOf(world)
  if (lair !== NOWHERE && hasBat(world, lair) && bumps < MOST_BUMPS) {
    const meeting = meetingRisk(cave, lair)
    return (2 + meeting + (1 - meeting) * rideRiskAfterBump(cave, world, bumps + 1)) / (cave.length - 1)
  }
  const eaten = lair === NOWHERE ? 1 / 4 : hasPit(world, lair) ? 0 : meetingRisk(cave, lair)
  return (2 + eaten) / (cave.length - 2)
}

/** The wumpus was in with the bats, and has made off before they lift him. */
function rideRiskAfterBump(cave: Cave, world: World, bumps = 0): number {
  const lair = wumpusOf(world)
  const escapes = exitsOf(cave, lair).filter((exit) => exit !== lair)
  return escapes.reduce(
    (sum, exit) => sum + rideRisk(cave, withWumpus(world, exit), bumps) / escapes.length,
    0,
  )
}

export const yob: Model = {
  sharesRooms: false,
  movedBy: { missed: 'wumpus', bumped: 'wumpus' },

  followMove(table, cave, entered, step) {
    const bumps = bumpsIn(step)
    const last = bumps.length - 1
    if (last > 0)
      table.keep((world) => !hasPit(world, entered) && (!table.covers('bats') || hasBat(world, entered)))
    if (!table.covers('wumpus')) return
    for (const [stop, bumped] of bumps.entries()) {
      const seen = stop === 0 ? [entered] : stop === last ? [step.room] : null
      table.advance((world, emit) => {
        // Between two rides he was in a room with bats, and does not know which.
        const rooms = seen ?? (table.covers('bats') ? [lowBat(world), highBat(world)] : roomsOf(cave))
        for (const room of rooms) pass(cave, world, room, bumped, emit)
      })
    }
  },

  followMiss(table, cave, shooter, path) {
    const flights = flightsOf(cave, shooter, path)
    const misses = roomsOf(cave).map((lair) => missChance(flights, lair))
    table.advance((world, emit) => {
      const lair = wumpusOf(world)
      emit(world, misses[lair - 1]!)
      for (const exit of exitsOf(cave, lair)) emit(withWumpus(world, exit), misses[lair - 1]!)
    })
  },

  moveRisk({ cave, tables }, room) {
    const survives = (world: World) =>
      (wumpusOf(world) === room ? 1 - meetingRisk(cave, room) : 1) *
      (hasPit(world, room) ? 0 : 1) *
      (hasBat(world, room) ? 1 - (wumpusOf(world) === room ? rideRiskAfterBump : rideRisk)(cave, world) : 1)
    return 1 - tables.reduce((chance, table) => chance * table.mean(survives), 1)
  },

  meetingRisk,
  ambushRisk: chanceOfExit,
  afterMiss: (cave, lairs) => [woken(cave, lairs, 1 / 4)],
}
