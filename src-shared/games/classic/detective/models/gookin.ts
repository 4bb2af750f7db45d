import { leadsTo, neighboursOf, roomsOf } from '../../../../cave/cave'
import {
  hasBat,
  hasPit,
  isClear,
  NOWHERE,
  otherBat,
  withBats,
  withWumpus,
  wumpusOf,
  type World,
} from '../world'
import { wasTold, type Model } from './model'

// Hazards never share a room here, so whatever moves has the same number of rooms to choose from in every world.
export const gookin: Model = {
  sharesRooms: false,
  movedBy: { carried: 'bats', stirred: 'wumpus' },

  followMove(table, cave, entered, step) {
    table.keep((world) => wumpusOf(world) !== entered && !hasPit(world, entered))
    if (!table.covers('bats')) return
    const rooms = roomsOf(cave)
    table.keep((world) => hasBat(world, entered) && isClear(world, step.room))
    table.advance((world, emit) => {
      const other = otherBat(world, entered)
      for (const room of rooms) if (isClear(world, room)) emit(withBats(world, other, room), 1)
    })
  },

  followMiss(table, cave, shooter, path, step) {
    table.keep((world) => !path.includes(wumpusOf(world)))
    if (!wasTold(step, 'stirred')) return
    const rooms = roomsOf(cave).filter((room) => room !== shooter)
    table.advance((world, emit) => emit(withWumpus(world, NOWHERE), 1))
    table.advance((world, emit) => {
      for (const room of rooms) if (isClear(world, room)) emit(withWumpus(world, room), 1)
    })
  },

  moveRisk({ tables }, room) {
    const survives = (world: World) => Number(wumpusOf(world) !== room && !hasPit(world, room))
    return 1 - tables.reduce((chance, table) => chance * table.mean(survives), 1)
  },

  meetingRisk: () => 1,
  ambushRisk: () => 0,

  afterMiss(cave, lairs, shooter) {
    const near = neighboursOf(cave, shooter).reduce((sum, room) => sum + lairs[room]!, 0)
    const fled = (near * 3) / 4 / (cave.length - 1)
    return [
      lairs.map((weight, room) => (leadsTo(cave, shooter, room) ? weight / 4 : weight)),
      lairs.map((_, room) => (room === NOWHERE || room === shooter ? 0 : fled)),
    ]
  },
}
