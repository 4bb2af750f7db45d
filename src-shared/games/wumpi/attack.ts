import type { Room } from '../../cave/cave'
import type { Dice } from '../../base/random'
import { distance, exitsFrom } from './district'
import type { Rival } from './senses'
import type { Species } from '../../lan/terms'

export interface Shot {
  flight: Room[]
  struck: Rival | 'self' | null
}

export function flyShot(from: Room, path: readonly Room[], rivals: readonly Rival[], dice: Dice): Shot {
  const flight: Room[] = []
  let room = from
  for (const leg of path) {
    room = distance(room, leg) === 1 ? leg : dice.pick(exitsFrom(room))
    flight.push(room)
    if (room === from) return { flight, struck: 'self' }
    const there = rivals.filter((rival) => rival.room === room)
    if (there.length > 0) return { flight, struck: dice.pick(there) }
  }
  return { flight, struck: null }
}

export function mayEat(
  eaterEnergy: number,
  prey: { species: Species; energy: number },
  humansLive: boolean,
): boolean {
  return prey.species === 'human' || (!humansLive && prey.energy < eaterEnergy)
}

export function preyIn(room: Room, eaterEnergy: number, rivals: readonly Rival[]): Rival[] {
  const humansLive = rivals.some((rival) => rival.species === 'human')
  return rivals.filter((rival) => rival.room === room && mayEat(eaterEnergy, rival, humansLive))
}

export const shareOf = (energy: number, killers: number): number =>
  killers === 0 ? 0 : Math.floor(energy / killers)
