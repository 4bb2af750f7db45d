import { sha512 } from '@noble/hashes/sha2.js'
import { hexToBytes } from '@noble/hashes/utils.js'
import type { Room } from '../../cave/cave'
import type { Dice } from '../../base/random'
import { distance, ROOMS } from './district'
import { RULES } from './numbers'
import type { Species } from '../../lan/terms'

export interface Birth {
  species: Species
  room: Room
  energy: number
}

export interface Hazards {
  pits: readonly Room[]
  wombats: readonly Room[]
}

/** The widest spacing that the district allows, by the number of players. */
export const SPACING = [5, 5, 5, 3, 3, 2, 2, 2, 2]

/** Reads the deal straight from a hash of the seed, so that a peer in any language can repeat it. */
export function dealBirths(seed: string, seats: readonly Species[]): Birth[] {
  const digest = sha512(hexToBytes(seed))
  const order = ROOMS.toSorted((a, b) => digest[a - 1]! - digest[b - 1]!)
  const rooms = spacedRooms(order, seats.length, SPACING[seats.length]!)!
  const { bornLeast, bornMost } = RULES.wumpus
  return seats.map((species, seat) => {
    const draw = digest[32 + 2 * seat]! * 256 + digest[33 + 2 * seat]!
    const energy = species === 'human' ? RULES.human.born : bornLeast + (draw % (bornMost - bornLeast + 1))
    return { species, room: rooms[seat]!, energy }
  })
}

/** The first `count` of the candidates, in their order, that all lie `apart` from one another. */
function spacedRooms(candidates: readonly Room[], count: number, apart: number): Room[] | null {
  if (count === 0) return []
  for (const [index, room] of candidates.entries()) {
    const others = candidates.slice(index + 1).filter((other) => distance(room, other) >= apart)
    const rest = others.length >= count - 1 && spacedRooms(others, count - 1, apart)
    if (rest) return [room, ...rest]
  }
  return null
}

export function dealHazards({ species, room }: Birth, dice: Dice): Hazards {
  if (species === 'wumpus') return { pits: [], wombats: [] }
  const { pits, wombats } = RULES.human
  const rooms = dice.shuffled(ROOMS.filter((other) => distance(room, other) > 1))
  return { pits: rooms.slice(0, pits), wombats: rooms.slice(pits, pits + wombats) }
}
