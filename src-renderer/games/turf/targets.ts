import type { Room } from '@shared/cave/cave'
import type { Picture } from '../../chase/map/picture'

/** An alarm or a meal older than this no longer says where he is. */
const HOT_MS = 2500

/** The rooms that the map shows red, the likeliest first. */
export function redRooms({ suspects, noises }: Picture, clock: number): Room[] {
  const hot = noises.filter(({ at }) => clock - at < HOT_MS)
  return [...new Set([...suspects.toSorted((a, b) => b.chance - a.chance), ...hot].map(({ room }) => room))]
}

/** A room keeps its place while it is wanted, and a new one goes where no thumb is already on its way. */
export function keepPlaces(before: readonly (Room | null)[], wanted: readonly Room[]): (Room | null)[] {
  const shown = wanted.slice(0, before.length)
  const places = before.map((room) => (room !== null && shown.includes(room) ? room : null))
  // In the order of their numbers, so that the buttons do not choose for the player.
  for (const room of shown.filter((each) => !places.includes(each)).sort((a, b) => a - b)) {
    const longFree = places.findIndex((place, at) => place === null && before[at] === null)
    places[longFree < 0 ? places.indexOf(null) : longFree] = room
  }
  return places
}
