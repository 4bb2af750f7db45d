import type { Room } from '@shared/cave/cave'
import type { DistrictName } from '@shared/cave/district'
import type { Noise, Shown, Track } from '@shared/games/turf/board'
import { Suspicion } from '@shared/games/turf/bots/suspicion'
import { whiffsOf, type Intel } from '@shared/games/turf/intel'
import { otherSide, type Side } from '@shared/games/turf/terms'
import { territoryOf } from '@shared/games/turf/territory'

/** All that a turf war's map draws. Times are on the match's clock. */
export interface TurfPicture {
  district: DistrictName
  shops: readonly { room: Room; closesAt: number; paid?: boolean }[]
  people: readonly Person[]
  /** Where the side's smells put the enemy now. */
  suspects: readonly { room: Room; side: Side; chance: number }[]
  /** Rooms that the side smells to be free of the enemy. */
  clear: readonly Room[]
  noises: readonly Noise[]
  tracks: readonly Track[]
  shown: readonly Shown[]
  /** Lines along alleys. A trail takes the colour of its `seat`. */
  ways: readonly { kind: 'shot' | 'aim' | 'trail'; rooms: readonly Room[]; seat?: number }[]
}

export interface Person {
  seat: number
  side: Side
  room: Room
  alive: boolean
  own?: boolean
  collecting?: boolean
}

export const emptyPicture = (district: DistrictName): TurfPicture => ({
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

const LEAST_SHOWN = 0.1

/** It keeps the odds on a smell's rooms up to date, since a move gives no time to work them out. */
export const freshSuspicion = (district: DistrictName) =>
  new Suspicion(territoryOf(district), { comrades: true, noises: true, tracks: true })

/** `suspicion` takes the intel in. One that has followed the match also remembers which rooms were clear a moment ago. */
export function pictureOfIntel(
  district: DistrictName,
  intel: Intel,
  suspicion = freshSuspicion(district),
): TurfPicture {
  const territory = territoryOf(district)
  const { side, comrades, shops, noises, tracks, shown } = intel
  const whiffs = whiffsOf(territory, comrades)
  const roomsSmelt = (smelt: boolean) => [
    ...new Set(whiffs.flatMap(({ rooms, count }) => (count > 0 === smelt ? rooms : []))),
  ]
  suspicion.notice(intel)
  return {
    district,
    shops,
    people: comrades.map(({ seat, room, smell, collecting }) => ({
      seat,
      side,
      room,
      alive: smell !== null,
      own: seat === intel.seat,
      collecting,
    })),
    suspects: roomsSmelt(true)
      .map((room) => ({ room, side: otherSide(side), chance: suspicion.among([room]) }))
      .filter(({ chance }) => chance >= LEAST_SHOWN),
    clear: roomsSmelt(false),
    noises,
    tracks,
    shown,
    ways: [],
  }
}
