import { distancesFrom, roomsOf, type Cave } from '@shared/cave/cave'
import { forceCenter, forceLink, forceSimulation, type Body } from 'd3-force-3d'
import { Vector3 } from 'three/src/math/Vector3.js'
import type { Shape } from './shape'

/** d3 is tuned for lengths of about this size. */
const ALLEY = 30

/** Shapes any cave: springs hold each pair of rooms as far apart as the walk between them. */
export function settledShape(cave: Cave, flat: boolean): Shape {
  const walks = roomsOf(cave).map((room) => distancesFrom(cave, room))
  const springs = walks.flatMap((walk, source) =>
    walks.slice(0, source).map((back, target) => ({
      source,
      target,
      moves: Math.min(walk.get(target + 1)!, back.get(source + 1)!),
    })),
  )
  const bodies = cave.map((): Partial<Body> => ({}))
  const links = forceLink(springs)
    .distance(({ moves }) => ALLEY * moves)
    .strength(({ moves }) => 0.5 / moves ** 2)
  forceSimulation(bodies, flat ? 2 : 3)
    .stop()
    .force('springs', links)
    .force('centre', forceCenter())
    .tick(150)

  const rooms = bodies.map(({ x, y, z }) => new Vector3(x, y, z))
  const reach = Math.max(...rooms.map((room) => room.length()))
  for (const room of rooms) room.divideScalar(reach)
  giveElbowRoom(rooms, flat)
  if (flat) return { rooms, form: 'flat' }
  return {
    rooms,
    form: 'globe',
    course(from, to, t) {
      const chord = rooms[from - 1]!.clone().lerp(rooms[to - 1]!, t)
      return chord.lerp(chord.clone().normalize(), 0.5 * chord.length())
    },
  }
}

/** Pushes crowded rooms apart: within the unit disc, or on the surface of the globe, where none hides inside. */
function giveElbowRoom(rooms: Vector3[], flat: boolean) {
  const wanted = (flat ? 1.65 : 3) / Math.sqrt(rooms.length)
  const push = new Vector3()
  for (let round = 0; round < 60; round++) {
    for (const a of rooms) {
      for (const b of rooms) {
        if (a === b || a.distanceToSquared(b) > wanted ** 2) continue
        push.subVectors(a, b).setLength((wanted - a.distanceTo(b)) / 4)
        a.add(push)
        b.sub(push)
      }
    }
    for (const room of rooms) room.clampLength(flat ? 0 : 1, 1)
  }
}
