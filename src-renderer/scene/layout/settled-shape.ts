import { distancesFrom, roomsOf, type Cave } from '@shared/cave/cave'
import { forceCenter, forceCollide, forceLink, forceRadial, forceSimulation, type Body } from 'd3-force-3d'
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
  const simulation = forceSimulation(bodies, flat ? 2 : 3)
    .stop()
    .force('springs', links)
    .force('centre', forceCenter())
    .tick(150)

  const positions = () => bodies.map(({ x, y, z }) => new Vector3(x, y, z))
  const reach = () => Math.max(...positions().map((position) => position.length()))
  // Then the rooms are given elbow room, and in 3D brought to the surface, where none hides inside.
  const elbowRoom = (reach() * (flat ? 0.85 : 1.4)) / Math.sqrt(cave.length)
  simulation
    .force('elbows', forceCollide(elbowRoom))
    .force('surface', flat ? null : forceRadial(reach()).strength(1))
    .alpha(0.3)
    .tick(100)

  const size = reach()
  const rooms = positions().map((position) => (flat ? position.divideScalar(size) : position.normalize()))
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
