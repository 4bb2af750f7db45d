import type { Dice } from '../base/random'
import { distancesFrom, type Cave, type Exits, type Room } from './cave'

export const DEFAULT_RANDOM_ROOMS = 20

/** Pairs the rooms' doors at random until the result is simple and connected: about eight tries. */
export function randomCave(rooms: number, dice: Dice): Cave {
  const doors = Array.from({ length: rooms * 3 }, (_, door) => Math.floor(door / 3) + 1)
  for (;;) {
    const cave = joinInPairs(dice.shuffled(doors))
    if (cave && distancesFrom(cave, 1).size === rooms) return cave
  }
}

function joinInPairs(doors: Room[]): Cave | null {
  const exits = Array.from({ length: doors.length / 3 }, (): Room[] => [])
  for (let door = 0; door < doors.length; door += 2) {
    const from = doors[door]!
    const to = doors[door + 1]!
    if (from === to || exits[from - 1]!.includes(to)) return null
    exits[from - 1]!.push(to)
    exits[to - 1]!.push(from)
  }
  return exits.map((rooms) => rooms.sort((a, b) => a - b) as unknown as Exits)
}
