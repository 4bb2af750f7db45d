import { exitsOf, roomsOf, type Room } from '../../../cave/cave'
import { countIn, type Witness } from '../cold-case'
import { surveyOf } from '../dealer/statements'
import type { Statement, Subject } from '../terms'
import { earlyRoomsOf, freeRoomsOf, unattendedIn, withWitness, type Draft, type Setting } from './draft'

// Statements about the Wumpus are chosen late and put into rooms that were visited early. So each is chosen to rule
// out rooms that nothing else does, and the net closes all through the case.

const NEARER_TRIED = 8
const BLOCKS_TRIED = 3

const saidIn = (room: Room, about: Subject, statement: Statement): Witness => ({
  ...statement,
  room,
  about,
  cop: false,
})

function habitsFor({ district, placement, recipe, dice }: Setting, host: Room): Witness[] {
  const nextDoor = exitsOf(district.cave, placement.wumpus)
  const kinds = recipe.vans ? dice.shuffled(['pit', 'bats'] as const) : (['pit'] as const)
  return kinds.map((kind) =>
    saidIn(host, 'habit', { form: 'habit', kind, rooms: [], count: countIn(placement, kind, nextDoor) }),
  )
}

/** True statements of where he is, or is not. */
export function whereaboutsFor({ district, placement, dice }: Setting, host: Room): Witness[] {
  const { distances, nearby } = surveyOf(district)
  const everywhere = roomsOf(district.cave)
  const alleys = (from: Room, to: Room) => distances[from - 1]!.get(to)!
  const { wumpus } = placement
  const among = (rooms: readonly Room[]) => ({
    kind: 'wumpus' as const,
    rooms,
    count: Number(rooms.includes(wumpus)),
  })
  const offers = [
    saidIn(host, 'distance', among(everywhere.filter((room) => alleys(host, room) === alleys(host, wumpus)))),
    saidIn(host, 'nearby', among(nearby[host - 1]!.rooms)),
  ]
  for (let tries = 0; tries < BLOCKS_TRIED; tries++)
    offers.push(saidIn(host, 'block', among(dice.pick(district.blocks))))
  for (let tries = 0; tries < NEARER_TRIED; tries++) {
    const [near, far] = [dice.pick(everywhere), dice.pick(everywhere)].sort(
      (a, b) => alleys(a, wumpus) - alleys(b, wumpus),
    ) as [Room, Room]
    if (near === wumpus || alleys(near, wumpus) === alleys(far, wumpus)) continue
    const rooms = everywhere.filter((room) => alleys(near, room) < alleys(far, room))
    offers.push(saidIn(host, 'nearer', { ...among(rooms), nearer: [near, far] }))
  }
  return dice.shuffled(offers)
}

/** An early room, every loud one that has nobody in it, and others as far apart as may be. */
function hostsFor(setting: Setting, draft: Draft): Room[] {
  const { visited } = draft.knowledge
  const isFree = (room: Room) => draft.witnesses.every((witness) => witness.room !== room)
  const hosts = unattendedIn(draft)
  const early = earlyRoomsOf(setting, draft).filter(isFree)
  if (!early.some((room) => hosts.includes(room))) hosts.push(...early.slice(0, 1))
  const kept = freeRoomsOf(draft).findLast((room) => !hosts.includes(room))
  const gapAt = (room: Room) =>
    Math.min(...hosts.map((host) => Math.abs(visited.indexOf(host) - visited.indexOf(room))))
  while (hosts.length < setting.recipe.aboutHim) {
    const others = visited.filter((room) => isFree(room) && room !== kept && !hosts.includes(room))
    if (others.length === 0) break
    hosts.push(others.reduce((best, room) => (gapAt(room) > gapAt(best) ? room : best)))
  }
  return visited.filter((room) => hosts.includes(room))
}

const clearedBy = ({ rooms, count }: Witness, lairs: readonly Room[]) =>
  lairs.filter((room) => rooms.includes(room) !== (count === 1))

/** The draft with its statements about him, which leave him at least `fewest` rooms and as few more as they can. */
export function withNetClosed(setting: Setting, draft: Draft, fewest: number): Draft | null {
  const { dice, district } = setting
  const hosts = hostsFor(setting, draft)
  if (hosts.length < Math.min(2, setting.recipe.aboutHim)) return null
  const habitHost = dice.pick(hosts.length > 1 && dice.between(0, 2) > 0 ? hosts.slice(1) : hosts)
  const others = hosts.filter((host) => host !== habitHost)
  // The habit leaves something for each of the others to do, if it can.
  const habits = habitsFor(setting, habitHost).map((habit) => withWitness(draft, habit))
  const leaving = (count: number) => habits.find(({ knowledge }) => knowledge.lairs().length >= count)
  let closed = leaving(fewest + others.length) ?? leaving(fewest + 1) ?? leaving(fewest)
  if (!closed) return null

  const lairs = closed.knowledge.lairs()
  const told: Witness[] = []
  for (const [index, host] of others.entries()) {
    const left = lairs.filter((room) => told.every((witness) => clearedBy(witness, [room]).length === 0))
    const share = Math.ceil((left.length - fewest) / (others.length - index))
    const costOf = (witness: Witness) => {
      const cleared = clearedBy(witness, left).length
      if (left.length - cleared < fewest) return Infinity
      const undoes = told.some((earlier) => {
        const own = clearedBy(earlier, lairs)
        return own.length > 0 && clearedBy(witness, own).length === own.length
      })
      const again = told.some(({ about }) => about === witness.about)
      // The first should be seen to take a good part of the map.
      const slight =
        index === 0 && clearedBy(witness, roomsOf(district.cave)).length * 3 < district.cave.length
      return (
        2 * Math.abs(cleared - share) +
        (cleared === 0 ? 6 : 0) +
        (undoes ? 8 : 0) +
        (again ? 3 : 0) +
        (slight ? 2 : 0)
      )
    }
    const [best] = whereaboutsFor(setting, host)
      .map((witness) => ({ witness, cost: costOf(witness) }))
      .filter(({ cost }) => cost < Infinity)
      .sort((a, b) => a.cost - b.cost)
    if (!best) return null
    told.push(best.witness)
    closed = withWitness(closed, best.witness)
  }
  return closed.knowledge.lair() ? null : closed
}
