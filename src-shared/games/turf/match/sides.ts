import { TURF } from '../numbers'
import { otherSide, type Side } from '../terms'

/** Those who came last to a full side play for the other. `short` is the side that then needs `wanting` bots. */
export function pickSides<Seat extends { species: Side }>(seats: readonly Seat[]) {
  const count = { human: 0, wumpus: 0 }
  const picked = seats.map((seat) => {
    const species = count[seat.species] < TURF.mostASide ? seat.species : otherSide(seat.species)
    count[species]++
    return { ...seat, species }
  })
  const short: Side = count.human < count.wumpus ? 'human' : 'wumpus'
  return { picked, short, wanting: Math.abs(count.human - count.wumpus) }
}
