import type { Room } from '@shared/cave/cave'
import type { DistrictName } from '@shared/cave/district'
import type { Whereabouts } from '@shared/chase/records/timeline'
import type { Species } from '@shared/lan/terms'

/** All that the map draws. Times are on the match's clock. */
export interface Picture {
  district: DistrictName
  shops: readonly { room: Room; closesAt: number; paid?: boolean }[]
  people: readonly Person[]
  /** Where the side's smells put the enemy now. */
  suspects: readonly { room: Room; side: Species; chance: number }[]
  /** Rooms that the side smells to be free of the enemy. */
  clear: readonly Room[]
  noises: readonly { kind: 'alarm' | 'shot' | 'meal'; room: Room; at: number }[]
  tracks: readonly { room: Room; to: Room; at: number }[]
  /** What the side has pointed at, or said. */
  shown: readonly ({ seat: number; at: number } & ({ room: Room } | { words: string }))[]
  /** Lines along alleys. A trail takes the colour of its `seat`. */
  ways: readonly { kind: 'shot' | 'aim' | 'trail'; rooms: readonly Room[]; seat?: number }[]
}

interface Person {
  seat: number
  side: Species
  room: Room
  alive: boolean
  own?: boolean
  collecting?: boolean
}

export const emptyPicture = (district: DistrictName): Picture => ({
  district,
  shops: [],
  people: [],
  suspects: [],
  clear: [],
  noises: [],
  tracks: [],
  shown: [],
  ways: [],
})

/** For a replay: those whose room is known, and the ways by which they came. */
export const everybodyAt = (
  whereabouts: readonly Whereabouts[],
  seats: readonly { species: Species }[],
): Pick<Picture, 'people' | 'ways'> => ({
  people: whereabouts.flatMap(({ room, alive }, seat) =>
    room ? { seat, side: seats[seat]!.species, room, alive } : [],
  ),
  ways: whereabouts.flatMap(
    ({ trail, shot }, seat) =>
      [
        { kind: 'trail', seat, rooms: trail },
        { kind: 'shot', seat, rooms: shot },
      ] as const,
  ),
})

const SURE = 0.95

export const isSure = (chance: number): boolean => chance > SURE

/** In odds, which are quicker to read than a percentage. */
export const oddsText = (chance: number): string =>
  isSure(chance) ? '!' : chance > 0.72 ? '3/4' : chance > 0.58 ? '2/3' : `1/${Math.round(1 / chance)}`
