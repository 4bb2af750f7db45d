import { exitsOf, roomsOf, type Room } from '../../../../cave/cave'
import { hasBat, highBat, lowBat, NOWHERE, otherBat, withBats, withWumpus, wumpusOf } from '../world'
import { chanceOfExit, ridesIn, wasTold, woken, type Model } from './model'

export const noir: Model = {
  sharesRooms: true,
  movedBy: { carried: 'bats', stirred: 'wumpus' },

  followMove(table, cave, entered, step) {
    if (!table.covers('bats')) return
    const rooms = roomsOf(cave)
    for (let ride = 0; ride < ridesIn(step); ride++) {
      // Lifting the bat out before setting it down lets worlds merge in between.
      table.advance((world, emit) => {
        // He does not see where a later ride starts: it is either room that holds a bat.
        const starts = ride === 0 ? [entered] : new Set([lowBat(world), highBat(world)])
        for (const start of starts)
          if (hasBat(world, start)) emit(withBats(world, NOWHERE, otherBat(world, start)), 1)
      })
      table.advance((world, emit) => {
        for (const room of rooms) emit(withBats(world, highBat(world), room), 1)
      })
    }
  },

  followMiss(table, cave, _shooter, _path, step) {
    const flight = step.events.flatMap((event) => (event.type === 'fired' ? event.flight! : []))
    table.keep((world) => !flight.includes(wumpusOf(world)))
    if (!wasTold(step, 'stirred')) return
    table.advance((world, emit) => {
      for (const exit of exitsOf(cave, wumpusOf(world))) emit(withWumpus(world, exit), 1)
    })
  },

  moveRisk(belief, room) {
    const danger = (at: Room) => 1 - (1 - belief.chance('wumpus', at)) * (1 - belief.chance('pit', at))
    if (belief.chance('bats', room) === 0) return danger(room)
    const rooms = belief.cave.length
    const allDanger = roomsOf(belief.cave).reduce((sum, at) => sum + danger(at), 0)
    // A ride ends in the other bat's room only if a further ride has moved that bat. All other rooms are alike.
    const ontoOther = 1 / (rooms * rooms - rooms + 1)
    const rideRisk = (other: Room) =>
      ontoOther * danger(other) + ((1 - ontoOther) * (allDanger - danger(other))) / (rooms - 1)
    return belief.tables
      .find((table) => table.covers('bats'))!
      .mean((world) => (hasBat(world, room) ? rideRisk(otherBat(world, room)) : danger(room)))
  },

  meetingRisk: () => 1,
  ambushRisk: chanceOfExit,
  afterMiss: (cave, lairs) => [woken(cave, lairs, 0), lairs.map((weight) => weight / 4)],
}
