import type { Room } from '../../../cave/cave'

/** Up to 48 rooms as a bit set, in two halves so that each is a small integer. */
export interface RoomSet {
  low: number
  high: number
}

const HALF = 25

export function addRoom(set: RoomSet, room: Room): void {
  if (room < HALF) set.low |= 1 << room
  else set.high |= 1 << (room - HALF)
}

export function roomSetOf(rooms: readonly Room[]): RoomSet {
  const set = { low: 0, high: 0 }
  for (const room of rooms) addRoom(set, room)
  return set
}

export const overlap = (a: RoomSet, b: RoomSet): boolean => ((a.low & b.low) | (a.high & b.high)) !== 0

/** How many rooms are in both. */
export function inBoth(a: RoomSet, b: RoomSet): number {
  let count = 0
  for (let bits = a.low & b.low; bits !== 0; bits &= bits - 1) count++
  for (let bits = a.high & b.high; bits !== 0; bits &= bits - 1) count++
  return count
}
