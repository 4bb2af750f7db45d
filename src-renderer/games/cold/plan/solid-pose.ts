import type { Room } from '@shared/cave/cave'
import { Quaternion } from 'three/src/math/Quaternion.js'
import { Vector3 } from 'three/src/math/Vector3.js'
import { about, lensFor, RIGHT, TOWARDS, UP, type Pose } from '../../../scene/camera'
import type { Frame } from '../../../scene/frame'
import { apart, between, clamp, eased, mix, windingOf, type Size, type Spot } from '../../../scene/geometry'
import { sampled, type Plan } from '../../../scene/layout/plan'
import { HORIZON, overlapOf, placesIn, setApart } from './layout'

const STEPS = [-0.52, -0.39, -0.26, -0.13, 0, 0.13, 0.26, 0.39, 0.52]
/** Small turns away from facing something squarely, the smallest first. */
const NODS = STEPS.flatMap((x) =>
  STEPS.map((y) => ({ radians: Math.hypot(x, y), turn: about(UP, x).multiply(about(RIGHT, y)) })),
).sort((a, b) => a.radians - b.radians)
/** In pixels. */
const ALLEY_BERTH = 36
const FAR_PULL = 0.17
/** A block that looks smaller than this, beside the nearest, is seen edge on. */
const EDGE_ON = 0.04
const COST = { wantedBehind: 30, wantedCovered: 30, nearCovered: 4, farCovered: 1, perRadian: 0.5 }

export const poseOf = (turn: Quaternion): Pose => ({ turn, zoom: 1, anchor: { x: 0, y: 0 } })

/** Draws the far side in towards the middle, so that its rooms are seen through blocks and not along near alleys. */
function drawnIn(spot: Spot, { width, height }: Size): Spot {
  const pull = FAR_PULL * eased(clamp((spot.depth - 0.38) / 0.24))
  return { ...spot, x: mix(spot.x, width / 2, pull), y: mix(spot.y, height / 2, pull) }
}

/** A room is on the near side if one of its blocks faces the eye. Near the edge, its depth alone does not tell. */
function spotsAt(solid: Plan, turn: Quaternion, size: Size): Spot[] {
  const spots = solid.rooms.map(lensFor(solid, poseOf(turn), size))
  const blocks = solid.ground.map((block) => block.map((corner) => spots[solid.rooms.indexOf(corner)]!))
  const depthOf = (block: Spot[]) => block.reduce((sum, { depth }) => sum + depth, 0) / block.length
  const front = windingOf(
    blocks.reduce((nearest, block) => (depthOf(block) < depthOf(nearest) ? block : nearest)),
  )
  const near = new Set(blocks.filter((block) => windingOf(block) / front > EDGE_ON).flat())
  return spots.map((spot) => ({
    ...drawnIn(spot, size),
    depth: near.has(spot) ? Math.min(spot.depth, HORIZON - 0.01) : Math.max(spot.depth, HORIZON),
  }))
}

/** A far room that is seen through a near alley would seem to stand on it, so it steps to one side. */
function offNearAlleys(solid: Plan, spots: readonly Spot[]): Spot[] {
  const alleys = solid.alleys
    .map(({ from, to }) => [spots[from - 1]!, spots[to - 1]!] as const)
    .filter((ends) => ends.every(({ depth }) => depth < HORIZON))
  const stepOff = (spot: Spot, [a, b]: readonly [Spot, Spot]): Spot => {
    const t = clamp(((spot.x - a.x) * (b.x - a.x) + (spot.y - a.y) * (b.y - a.y)) / apart(a, b) ** 2)
    const foot = between(a, b, t)
    const away = apart(spot, foot)
    if (away >= ALLEY_BERTH || away === 0) return spot
    return { ...spot, x: mix(foot.x, spot.x, ALLEY_BERTH / away), y: mix(foot.y, spot.y, ALLEY_BERTH / away) }
  }
  return spots.map((spot) => (spot.depth < HORIZON ? spot : alleys.reduce(stepOff, spot)))
}

export function frameAt(solid: Plan, turn: Quaternion, { width, height }: Size): Frame {
  const rooms = setApart(offNearAlleys(solid, spotsAt(solid, turn, { width, height })))
  return {
    width,
    height,
    rooms,
    alleys: solid.alleys.map(({ course, ...alley }) => ({
      ...alley,
      line: sampled((t) => between(rooms[alley.from - 1]!, rooms[alley.to - 1]!, t)),
    })),
    ground: solid.ground.map((block) => block.map((corner) => rooms[solid.rooms.indexOf(corner)]!)),
  }
}

function crowdingOf(solid: Plan, wanted: readonly Room[], turn: Quaternion, size: Size): number {
  const spots = spotsAt(solid, turn, size)
  const places = placesIn({ rooms: spots })
  let cost = 0
  for (const [index, place] of places.entries()) {
    const isWanted = wanted.includes(index + 1)
    if (isWanted && place.sight !== 'near') cost += COST.wantedBehind
    if (place.sight === 'hidden') continue
    const covered = places.some(
      (other, i) => spots[i]!.depth < spots[index]!.depth && overlapOf(place, other) > 1,
    )
    if (covered)
      cost += isWanted ? COST.wantedCovered : place.sight === 'near' ? COST.nearCovered : COST.farCovered
  }
  return cost
}

const middleOf = (solid: Plan, rooms: readonly Room[]) =>
  rooms.reduce((sum, room) => sum.add(solid.rooms[room - 1]!), new Vector3())

/** How far these rooms are turned away from the eye, in radians. */
export const slantOf = (solid: Plan, rooms: readonly Room[], turn: Quaternion): number =>
  middleOf(solid, rooms).applyQuaternion(turn).angleTo(TOWARDS)

/** The turn that brings these rooms to the front from `now`, with as few rooms covered as can be. */
export function turnShowing(solid: Plan, rooms: readonly Room[], now: Quaternion, size: Size): Quaternion {
  const middle = middleOf(solid, rooms)
  // Rooms that lie all round it have no middle to face.
  if (middle.length() < 0.1) middle.copy(solid.rooms[rooms[0]! - 1]!)
  const facing = new Quaternion()
    .setFromUnitVectors(middle.normalize().applyQuaternion(now), TOWARDS)
    .multiply(now)
  let best = { turn: facing, cost: Infinity }
  for (const nod of NODS) {
    const price = COST.perRadian * nod.radians
    if (price >= best.cost) break
    const turn = nod.turn.clone().multiply(facing)
    const cost = price + crowdingOf(solid, rooms, turn, size)
    if (cost < best.cost) best = { turn, cost }
  }
  return best.turn
}
