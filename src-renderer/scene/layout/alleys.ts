import { exitsOf, roomsOf, type Cave, type Room } from '@shared/cave/cave'

export interface Alley {
  from: Room
  to: Room
  /** Which of its room's exits each end is. A one-way alley is no exit of the room that it leads to. */
  fromExit: number
  toExit: number | null
  /** How far to swing aside from others between the same rooms; for a loop, from its room's other loop. */
  lane: number
}

/** Pairs each exit with one that leads back. Those left over are one-way. */
export function alleysOf(cave: Cave): Alley[] {
  const alleys: Alley[] = []
  for (const from of roomsOf(cave)) {
    for (const [exit, to] of exitsOf(cave, from).entries()) {
      const back = alleys.find((alley) => alley.from === to && alley.to === from && alley.toExit === null)
      if (back) back.toExit = exit
      else alleys.push({ from, to, fromExit: exit, toExit: null, lane: 0 })
    }
  }
  for (const alley of alleys) {
    const twins = alleys.filter((other) => joins(other, alley.from, alley.to))
    alley.lane = (twins.indexOf(alley) - (twins.length - 1) / 2) * (alley.from <= alley.to ? 1 : -1)
  }
  return alleys
}

const joins = ({ from, to }: Alley, a: Room, b: Room) => (from === a && to === b) || (from === b && to === a)

/** The ways out of a room, in the order of its exits. `backwards` ones run from the alley's `to`. */
export function waysOut<A extends Alley>(alleys: readonly A[], room: Room) {
  const ways: { alley: A; backwards: boolean; to: Room }[] = []
  for (const alley of alleys) {
    if (alley.from === room) ways[alley.fromExit] = { alley, backwards: false, to: alley.to }
    if (alley.to === room && alley.toExit !== null)
      ways[alley.toExit] = { alley, backwards: true, to: alley.from }
  }
  return ways
}
