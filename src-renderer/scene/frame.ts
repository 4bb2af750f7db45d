import type { Room } from '@shared/cave/cave'
import { lensFor, type Pose } from './camera'
import { apart, between, type Point, type Size, type Spot } from './geometry'
import { waysOut, type Alley } from './layout/alleys'
import { COURSE_POINTS, sampled, type Plan } from './layout/plan'

/** The district as it falls on the screen at one moment. Both maps, and all that lies over them, draw from this. */
export interface Frame extends Size {
  /** Room 1 first. */
  rooms: Spot[]
  alleys: (Alley & { line: Spot[] })[]
  ground: Spot[][]
}

export function frameOf(plan: Plan, pose: Pose, size: Size): Frame {
  const lens = lensFor(plan, pose, size)
  const rooms = plan.rooms.map(lens)
  // Loops and double alleys are bent on the screen, not in space, so that no angle shows them edge on.
  const alleys = plan.alleys.map(({ course, ...alley }) => ({
    ...alley,
    line: alley.from === alley.to ? loop(alley, plan, rooms) : bowed(course.map(lens), alley.lane * 0.62),
  }))
  return { ...size, rooms, alleys, ground: plan.ground.map((polygon) => polygon.map(lens)) }
}

function bowed(line: Spot[], plots: number): Spot[] {
  if (plots === 0) return line
  const [start, end] = [line[0]!, line.at(-1)!]
  const length = apart(start, end) || 1
  return line.map((spot, index) => {
    const aside = (plots * spot.size * Math.sin((Math.PI * index) / (COURSE_POINTS - 1))) / length
    return { ...spot, x: spot.x + (end.y - start.y) * aside, y: spot.y - (end.x - start.x) * aside }
  })
}

/** The heading from a room that best avoids its alleys and other rooms. Straight up, the warehouse would hide a loop. */
function roomiestWay(home: Spot, rooms: Spot[], plan: Plan, room: Room) {
  let [x, y] = [0, 0]
  for (const [index, other] of rooms.entries()) {
    const distance = apart(home, other) / home.size || Infinity
    const joined = plan.alleys.some(
      ({ from, to }) => from + to === room + index + 1 && (from === room || to === room),
    )
    const push = (joined ? 0.4 : 1) / distance ** 3
    x += (home.x - other.x) * push
    y += (home.y - other.y) * push
  }
  return Math.atan2(Math.max(y, 0) * 0.6, x)
}

function loop({ from, lane }: Alley, plan: Plan, rooms: Spot[]): Spot[] {
  const home = rooms[from - 1]!
  const away = roomiestWay(home, rooms, plan, from) + lane
  const radius = home.size * 0.4
  return sampled((t) => {
    const angle = away + Math.PI + 2 * Math.PI * t
    const out = radius * 1.3 * (1 + Math.cos(angle - away))
    const across = radius * 0.85 * Math.sin(angle - away)
    return {
      ...home,
      x: home.x + out * Math.cos(away) - across * Math.sin(away),
      y: home.y + out * Math.sin(away) + across * Math.cos(away),
    }
  })
}

/** The line of each of a room's exits, leading away from it. */
export const exitLines = (frame: Frame, room: Room) =>
  waysOut(frame.alleys, room).map(({ alley, backwards, to }) => ({
    to,
    line: backwards ? alley.line.toReversed() : alley.line,
  }))

/** From one room to another: by the alley if there is one, else as the crow flies. */
export const lineBetween = (frame: Frame, from: Room, to: Room): Spot[] =>
  exitLines(frame, from).find((exit) => exit.to === to)?.line ??
  sampled((t) => between(frame.rooms[from - 1]!, frame.rooms[to - 1]!, t))

/** The nearest room whose warehouse covers a point, or else lies within `reach` pixels of it. */
export function roomUnder(frame: Frame, { x, y }: Point, reach = 0): Room | null {
  const rooms = frame.rooms.map((spot, index) => ({
    spot,
    room: index + 1,
    away: apart(spot, { x, y: y + spot.size * 0.15 }),
  }))
  const under = rooms
    .filter(({ spot, away }) => away < spot.size * 0.52)
    .sort((a, b) => a.spot.depth - b.spot.depth)
  const near = rooms.filter(({ away }) => away < reach).sort((a, b) => a.away - b.away)
  return (under[0] ?? near[0])?.room ?? null
}
