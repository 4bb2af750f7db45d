import { exitsOf, shortestWay } from '@shared/cave/cave'
import { DISTRICTS } from '@shared/cave/district'

/** What a turf war's screen shows. The alleys are on it too. */
export interface Glance {
  room: number
  suspects: { room: number; chance: number }[]
  shops: number[]
}

/** Somebody who has read the lessons and no more: he attacks the likeliest red room, and otherwise makes for the nearest shop. */
export function newcomer(side, district, { room, suspects, shops }: Glance) {
  const { cave } = DISTRICTS[district]
  const wayTo = (goal: number) => shortestWay(cave, room, goal)
  const inReach = suspects.filter(
    (each) => each.room !== room && wayTo(each.room).length <= (side === 'human' ? 2 : 1),
  )
  const [likeliest] = inReach.sort((a, b) => b.chance - a.chance)
  if (likeliest)
    return side === 'human'
      ? { do: 'shoot', path: wayTo(likeliest.room) }
      : { do: 'move', room: likeliest.room }

  const [way] = shops.map(wayTo).sort((a, b) => a.length - b.length)
  if (!way) return null
  if (side === 'wumpus') return way.length === 0 ? { do: 'collect' } : { do: 'move', room: way[0] }
  return way.length === 1 ? null : { do: 'move', room: way[0] ?? exitsOf(cave, room)[0] }
}
