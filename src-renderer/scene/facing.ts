import type { Room } from '@shared/cave/cave'
import { Quaternion } from 'three/src/math/Quaternion.js'
import { about, lensFor, RIGHT, seen, TOWARDS, UP, type Pose } from './camera'
import { matchDirections } from './directions'
import { apart, type Size } from './geometry'
import { waysOut } from './layout/alleys'
import type { Plan } from './layout/plan'
import { times } from './layout/shape'

/** What it costs to hide a room, by what is hidden and what hides it. */
const COST = { anExit: 60, byThePlayer: 3, byAnExitsAlley: 0.6, other: 1, perRadianSquared: 0.3 }
/** An exit that lies further than this from the way its arrow key points costs `ASTRAY` a radian. */
const ARROW_SLACK = 1.15
const ASTRAY = 4

/** Turns that bring a room to the front, each a little different. */
function turnsToFace(plan: Plan, room: Room): Quaternion[] {
  const place = plan.rooms[room - 1]!
  if (plan.form === 'flat') return [new Quaternion()]
  if (plan.form === 'wheel') {
    const toFront = -Math.PI / 2 - Math.atan2(place.y, place.x)
    const tilts = times(5, (step) => about(RIGHT, -0.68 - 0.08 * step))
    const spins = times(9, (step) => about(TOWARDS, toFront + 0.11 * (step - 4)))
    return tilts.flatMap((tilt) => spins.map((spin) => tilt.clone().multiply(spin)))
  }
  // Where the exits all lie to one side, the view leans their way.
  const middle = waysOut(plan.alleys, room).reduce(
    (sum, { to }) => sum.addScaledVector(plan.rooms[to - 1]!, 0.2),
    place.clone(),
  )
  const facing = new Quaternion().setFromUnitVectors(middle.normalize(), TOWARDS)
  // Rolls are counted from an upright exit, so that a regular cave can be shown in symmetry.
  const exit = plan.rooms[waysOut(plan.alleys, room)[0]!.to - 1]!.clone().applyQuaternion(facing)
  const rolls = times(12, (step) =>
    about(TOWARDS, Math.atan2(exit.x, exit.y) + (step * Math.PI) / 6).multiply(facing),
  )
  // Dead centre, a room would hide the one opposite.
  const nods = [about(RIGHT, 0.1), about(RIGHT, 0.2), about(RIGHT, -0.2), about(UP, 0.12), about(UP, -0.12)]
  // In a crowded cave an exit may be on the far side, and need a wider search for a gap to be seen through.
  if (plan.rooms.length > 20) nods.push(about(RIGHT, 0.32), about(RIGHT, 0.44))
  return nods.flatMap((nod) => rolls.map((roll) => nod.clone().multiply(roll)))
}

/** How badly rooms hide one another from this angle, and how ill the exits fit the arrow keys. */
function crowding(plan: Plan, room: Room | null, turn: Quaternion) {
  const spots = plan.rooms.map((point) => seen(point, turn))
  const ways = room ? waysOut(plan.alleys, room) : []
  const vital = [room, ...ways.map(({ to }) => to)]
  const lit = ways.flatMap(({ alley }) => [4, 6, 8].map((step) => seen(alley.course[step]!, turn)))
  const middles = ways.map(({ alley }) => seen(alley.course[6]!, turn))
  let cost = room ? ASTRAY * Math.max(0, matchDirections(spots[room - 1]!, middles).worst - ARROW_SLACK) : 0
  for (const [index, spot] of spots.entries()) {
    const isVital = vital.includes(index + 1)
    for (const [hider, other] of spots.entries()) {
      if (other.z <= spot.z) continue
      const overlap = Math.max(0, 1 - apart(spot, other) / (plan.plot * (spot.scale + other.scale) * 0.62))
      cost += overlap ** 2 * (isVital ? COST.anExit : hider + 1 === room ? COST.byThePlayer : COST.other)
    }
    if (isVital) continue
    cost +=
      COST.byAnExitsAlley * Math.max(0, ...lit.map((point) => 1 - apart(spot, point) / (plan.plot * 0.6)))
  }
  return cost
}

const judged = new WeakMap<Plan, Map<Room | null, { turn: Quaternion; cost: number }[]>>()

/** Every way to face a room, with what it hides. Judging them is most of a move's work, so it is done once. */
export function viewsOf(plan: Plan, room: Room | null) {
  const rooms = judged.get(plan) ?? judged.set(plan, new Map()).get(plan)!
  if (!rooms.has(room))
    rooms.set(
      room,
      turnsToFace(plan, room ?? 1).map((turn) => ({ turn, cost: crowding(plan, room, turn) })),
    )
  return rooms.get(room)!
}

/** The pose that shows a room and its exits most plainly, without turning further from `now` than it must. */
export function poseFacing(plan: Plan, room: Room | null, size: Size, now?: Pose): Pose {
  const views = viewsOf(plan, room)
  const costs = views.map(
    ({ turn, cost }) => cost + (now ? COST.perRadianSquared * turn.angleTo(now.turn) ** 2 : 0),
  )
  const { turn } = views[costs.indexOf(Math.min(...costs))]!
  const whole = { turn, zoom: 1, anchor: { x: 0, y: 0 } }
  if (!room) return whole
  const { x, y } = lensFor(plan, whole, size)(plan.rooms[room - 1]!)
  return { turn, zoom: now?.zoom ?? 1, anchor: { x: x / size.width - 0.5, y: y / size.height - 0.5 } }
}
