import { FIXED_CAVES } from './catalogue'
import { distancesFrom, exitsOf, hasRoom, roomsOf, type Cave, type Exits, type Room } from './cave'
import { accept, refuse, type Result } from '../base/result'
import { CATALOGUE } from './district-catalogue'

export type DistrictName = keyof typeof CATALOGUE
/** Smallest first. */
export const DISTRICT_NAMES = Object.keys(CATALOGUE) as [DistrictName, ...DistrictName[]]

const FEWEST_ROOMS = 12
export const MOST_ROOMS = 48
const LARGEST_BLOCK = 12

/** A convex polyhedron with three alleys at every room. */
export interface District {
  /** `custom` is a list of exits from a case file. */
  name: DistrictName | 'custom'
  title: string
  cave: Cave
  /** The faces, each in order and all going round the same way. The first is the best rim for a plan. */
  blocks: readonly (readonly Room[])[]
}

const byNumber = (a: number, b: number) => a - b

function fromCatalogue(name: DistrictName): District {
  const { title, blocks: written } = CATALOGUE[name]
  const blocks = written.split(' ').map((block) => block.split(',').map(Number))
  const exits = Array.from({ length: blocks.flat().length / 3 }, (): Room[] => [])
  for (const block of blocks) block.forEach((room, at) => exits[room - 1]!.push(block.at(at - 1)!))
  const cave = exits.map((rooms) => rooms.sort(byNumber) as unknown as Exits)
  return { name, title, blocks, cave: name === 'dodecahedron' ? FIXED_CAVES.dodecahedron : cave }
}

export const DISTRICTS = Object.fromEntries(
  DISTRICT_NAMES.map((name) => [name, fromCatalogue(name)]),
) as Record<DistrictName, District>

const ownDistricts = new WeakMap<Cave, Result<District>>()

/** The district that a case names, or whose exits it lists. */
export function readDistrict(given: DistrictName | Cave): Result<District> {
  if (typeof given === 'string') return accept(DISTRICTS[given])
  if (!ownDistricts.has(given)) ownDistricts.set(given, fromExits(given))
  return ownDistricts.get(given)!
}

const badDistrict = (cause: string) => refuse('bad-district', cause)

function fromExits(cave: Cave): Result<District> {
  if (cave.length < FEWEST_ROOMS || cave.length > MOST_ROOMS)
    return badDistrict(
      `A district has ${FEWEST_ROOMS} to ${MOST_ROOMS} rooms, and this one has ${cave.length}.`,
    )
  for (const room of roomsOf(cave)) {
    const exits = exitsOf(cave, room)
    const missing = exits.find((exit) => !hasRoom(cave, exit))
    if (missing !== undefined)
      return badDistrict(`Room ${room} leads to ${missing}, but the rooms are 1 to ${cave.length}.`)
    if (new Set([room, ...exits]).size !== 4)
      return badDistrict(`Room ${room} needs exits to three other rooms.`)
    const oneWay = exits.find((exit) => !exitsOf(cave, exit).includes(room))
    if (oneWay) return badDistrict(`Room ${room} leads to ${oneWay}, but ${oneWay} does not lead back.`)
  }
  const blocks = turnedAlike(facesOf(cave))
  if (!blocks || blocks.length !== cave.length / 2 + 2 || blocks.flat().length !== cave.length * 3) {
    return badDistrict(
      `These exits are not the edges of a convex solid whose blocks have at most ${LARGEST_BLOCK} rooms.`,
    )
  }
  return accept({ name: 'custom', title: 'An uncharted quarter', cave, blocks })
}

/** By Tutte's theorem, a polyhedron's faces are the cycles that have no chord and cut nothing off. */
function facesOf(cave: Cave): Room[][] {
  const faces: Room[][] = []
  function extend(path: Room[]): void {
    for (const next of exitsOf(cave, path.at(-1)!)) {
      if (next <= path[0]! || path.includes(next)) continue
      const beside = exitsOf(cave, next)
      if (path.slice(1, -1).some((room) => beside.includes(room))) continue
      const longer = [...path, next]
      if (path.length > 1 && beside.includes(path[0]!)) {
        if (path[1]! < next && leavesOnePiece(cave, longer)) faces.push(longer)
      } else if (longer.length < LARGEST_BLOCK) extend(longer)
    }
  }
  for (const room of roomsOf(cave)) extend([room])
  return faces.sort((a, b) => b.length - a.length)
}

function leavesOnePiece(cave: Cave, without: Room[]): boolean {
  const rest = roomsOf(cave).filter((room) => !without.includes(room))
  const reached = new Set(rest.slice(0, 1))
  for (const room of reached)
    for (const exit of exitsOf(cave, room)) if (!without.includes(exit)) reached.add(exit)
  return reached.size === rest.length
}

/** Turns the faces so that each alley is passed once each way, or finds that they cannot be. */
function turnedAlike(faces: Room[][]): Room[][] | null {
  const sidesOf = (face: Room[]) => face.map((room, at) => `${face.at(at - 1)} ${room}`)
  const turned = faces.slice(0, 1)
  const waiting = new Set(faces.slice(1))
  for (const face of turned) {
    const sides = sidesOf(face)
    const meets = (other: Room[]) => sidesOf(other).some((side) => sides.includes(side))
    for (const other of waiting) {
      if (meets(other)) turned.push(other.toReversed())
      else if (meets(other.toReversed())) turned.push(other)
      else continue
      waiting.delete(other)
    }
  }
  const sides = turned.flatMap(sidesOf)
  return waiting.size === 0 && new Set(sides).size === sides.length ? turned : null
}

/** The rooms that are `nearest` to `farthest` alleys from `room`. */
export function roomsAround(cave: Cave, room: Room, nearest: number, farthest = nearest): Room[] {
  return [...distancesFrom(cave, room)]
    .flatMap(([other, alleys]) => (alleys >= nearest && alleys <= farthest ? other : []))
    .sort(byNumber)
}
