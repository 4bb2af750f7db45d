import { sha512 } from '@noble/hashes/sha2.js'
import { concatBytes, hexToBytes } from '@noble/hashes/utils.js'
import type { Room } from '../../cave/cave'
import type { Territory } from '../../chase/territory'
import { TURF } from './numbers'
import type { TurfSetup } from './terms'

// All is read straight from hashes of the seed, so that a peer in any language can repeat it.

export interface Shop {
  /** From 0, in the order of opening. */
  number: number
  room: Room
  opensAt: number
  closesAt: number
}

const BIRTHS = 255

/** The rooms, sorted by their bytes in the SHA-512 of the seed and one more byte. */
function shuffled({ rooms }: Territory, seed: string, purpose: number): Room[] {
  const digest = sha512(concatBytes(hexToBytes(seed), Uint8Array.of(purpose)))
  return rooms.toSorted((a, b) => digest[a - 1]! - digest[b - 1]!)
}

/** By seat. The police gather round one room, and the mob round the room furthest from it. */
export function dealStarts(territory: Territory, { seed, sides }: TurfSetup): Room[] {
  const order = shuffled(territory, seed, BIRTHS)
  const nearest = (to: Room) =>
    order.toSorted((a, b) => territory.distance(to, a) - territory.distance(to, b))
  const police = nearest(order[0]!)
  const free = { human: police, wumpus: nearest(police.at(-1)!) }
  return sides.map((side) => free[side].shift()!)
}

/** Every shop of the match. None opens in or next to one that is open, or the one that it replaces. */
export function dealShops(territory: Territory, { seed, seconds }: TurfSetup): Shop[] {
  const shops: Shop[] = []
  for (
    let number = 0;
    (number - TURF.shops + 1) * TURF.times.shop < seconds * 1000 + TURF.times.added;
    number++
  ) {
    const recent = shops.slice(-TURF.shops)
    const room = shuffled(territory, seed, number).find((each) =>
      recent.every((shop) => territory.distance(shop.room, each) > 1),
    )!
    const opensAt = Math.max(0, number - TURF.shops + 1) * TURF.times.shop
    shops.push({ number, room, opensAt, closesAt: (number + 1) * TURF.times.shop })
  }
  return shops
}
