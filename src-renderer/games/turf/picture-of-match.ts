import type { MatchView } from '@shared/lan/lan-view'
import type { Suspicion } from '@shared/games/turf/bots/suspicion'
import { emptyPicture, pictureOfIntel, type TurfPicture } from './picture'

export function pictureOfMatch({ turf, players, result }: MatchView, suspicion?: Suspicion): TurfPicture {
  const { district, shops, own, overview } = turf!
  if (overview) {
    const people = overview.fighters.map((fighter) => ({
      ...fighter,
      side: players[fighter.seat]!.species,
      own: fighter.seat === own?.intel.seat,
    }))
    return { ...emptyPicture(district), people, ...(!result && { shops, noises: overview.noises }) }
  }
  if (!own) return { ...emptyPicture(district), shops }
  const picture = pictureOfIntel(district, own.intel, suspicion)
  if (!own.death) return picture

  const { killer, way, flight } = own.death
  const from = way.at(-1)!
  return {
    ...picture,
    people: [...picture.people, { seat: killer, side: players[killer]!.species, room: from, alive: true }],
    ways: [
      { kind: 'trail', seat: killer, rooms: way },
      { kind: 'shot', rooms: [from, ...flight] },
    ],
  }
}
