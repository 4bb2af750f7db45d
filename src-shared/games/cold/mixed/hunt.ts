import { exitsOf, roomsOf, type Room } from '../../../cave/cave'
import { EMPTY } from '../cells'
import { countIn, type Witness } from '../cold-case'
import { surveyOf } from '../dealer/statements'
import { isAboutHim } from '../forms/forms'
import { solve } from '../solution'
import type { Statement, Subject } from '../terms'
import {
  caseOf,
  isToldOfHimIn,
  toldOfHim,
  earlyRoomsOf,
  spareRoomsOf,
  unattendedIn,
  withWitness,
  type Draft,
  type Setting,
} from './draft'

// Statements about the Wumpus are chosen late and put into rooms that were visited early. So each is chosen to rule
// out rooms that nothing else does, and the net closes all through the case.

const NEARER_TRIED = 8
const BLOCKS_TRIED = 6

const saidIn = (room: Room, about: Subject, statement: Statement): Witness => ({
  ...statement,
  room,
  about,
  cop: false,
})

export function habitsFor({ district, placement, recipe, dice }: Setting, host: Room): Witness[] {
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

/** In a loud room, word that he is not behind one of its doors, which no warning can give. It leaves most of the net. */
export function withLoudRoomCleared(setting: Setting, draft: Draft): Draft | null {
  const { district, truth, recipe } = setting
  const host = spareRoomsOf(setting, draft).find((room) => draft.loud.includes(room))
  if (!host || toldOfHim(draft) + 2 > recipe.aboutHim) return null
  const lairs = draft.knowledge.lairs()
  const doors = exitsOf(district.cave, host).filter((room) => truth[room] === EMPTY && lairs.includes(room))
  const word = whereaboutsFor(setting, host).find(
    (witness) =>
      doors.some((door) => !allows(witness, door)) &&
      3 * lairs.filter((room) => allows(witness, room)).length >= 2 * lairs.length,
  )
  return word ? withWitness(draft, word) : null
}

/** An early room, every loud one that has nobody in it, and others as far apart as may be. */
function hostsFor(setting: Setting, draft: Draft): Room[] {
  const { visited } = draft.knowledge
  const isFree = (room: Room) => draft.witnesses.every((witness) => witness.room !== room)
  const hosts = unattendedIn(draft)
  const early = earlyRoomsOf(setting, draft).filter(isFree)
  if (!isToldOfHimIn(draft, earlyRoomsOf(setting, draft)) && !early.some((room) => hosts.includes(room)))
    hosts.push(...early.slice(0, 1))
  const kept = spareRoomsOf(setting, draft).findLast((room) => !hosts.includes(room))
  const gapAt = (room: Room) =>
    Math.min(...hosts.map((host) => Math.abs(visited.indexOf(host) - visited.indexOf(room))))
  while (hosts.length < Math.max(2, setting.recipe.aboutHim - toldOfHim(draft))) {
    const others = visited.filter((room) => isFree(room) && room !== kept && !hosts.includes(room))
    if (others.length === 0) break
    hosts.push(others.reduce((best, room) => (gapAt(room) > gapAt(best) ? room : best)))
  }
  return visited.filter((room) => hosts.includes(room))
}

const allows = ({ rooms, count }: Witness, room: Room) => rooms.includes(room) === (count === 1)

/**
 * The draft with its statements about him, which leave him about `aim` rooms. The others clear the rooms that would
 * suit his habit, and leave those that will not, once the detective finds out what is next door to them.
 */
export function withNetClosed(setting: Setting, draft: Draft, aim: number): Draft | null {
  const { dice, district, placement } = setting
  const hosts = hostsFor(setting, draft)
  if (hosts.length < 2) return null
  const habitHost = dice.pick(hosts.length > 1 && dice.between(0, 2) > 0 ? hosts.slice(1) : hosts)
  const others = hosts.filter((host) => host !== habitHost)
  const before = draft.knowledge.lairs()
  const options = habitsFor(setting, habitHost).map((habit) => {
    const heard = withWitness(draft, habit)
    const unsuited = before.filter(
      (room) => countIn(placement, habit.kind, exitsOf(district.cave, room)) !== habit.count,
    )
    return { heard, unsuited, lairs: heard.knowledge.lairs() }
  })
  const [chosen] = options
    .filter(({ unsuited, lairs }) => unsuited.length > 0 && lairs.length > 1)
    .sort(
      (a, b) => Math.min(b.lairs.length, aim + others.length) - Math.min(a.lairs.length, aim + others.length),
    )
  if (!chosen) return null

  const { unsuited, lairs } = chosen
  const told: Witness[] = []
  const leftBy = (witnesses: Witness[], rooms: readonly Room[]) =>
    witnesses.reduce((left, witness) => left.filter((room) => allows(witness, room)), rooms)
  for (const [index, host] of others.entries()) {
    const toCome = others.length - index
    const left = leftBy(told, lairs)
    const wanted = left.length - Math.ceil((left.length - aim) / toCome)
    const costOf = (witness: Witness) => {
      const all = [...told, witness]
      const after = leftBy([witness], left)
      if (after.length < 2 || leftBy(all, unsuited).length === 0) return Infinity
      const idle = all.filter(
        (one) =>
          leftBy(
            all.filter((other) => other !== one),
            lairs,
          ).length === after.length,
      ).length
      const suited = toCome > 1 ? 0 : after.filter((room) => !unsuited.includes(room)).length
      // The first should be seen to take a good part of the map, and leave a good part.
      const thirds = Math.floor((3 * leftBy([witness], roomsOf(district.cave)).length) / district.cave.length)
      const again = told.some(({ about }) => about === witness.about)
      return (
        2 * Math.abs(after.length - wanted) +
        8 * idle +
        2 * suited +
        (index === 0 && thirds !== 1 ? 1 : 0) +
        (again ? 4 : 0) +
        (witness.about === 'nearer' ? 2 : 0)
      )
    }
    const [best] = whereaboutsFor(setting, host)
      .map((witness) => ({ witness, cost: costOf(witness) }))
      .filter(({ cost }) => cost < Infinity)
      .sort((a, b) => a.cost - b.cost)
    if (!best) return null
    told.push(best.witness)
  }
  const closed = told.reduce(withWitness, chosen.heard)
  return closed.knowledge.lair() ? null : closed
}

/** Whether the case cannot be solved without its statements about him, nor as soon without his habit. */
export function needsTheHunt(setting: Setting, draft: Draft): boolean {
  const without = (isUnheard: (witness: Witness) => boolean) =>
    solve(
      caseOf(setting, draft),
      draft.witnesses.filter(isUnheard).map(({ room }) => room),
      true,
      Math.min(3, setting.recipe.depth),
    )
  const { solved, visited } = without(({ form }) => form === 'habit')
  return !solved || (visited.length > draft.knowledge.visited.length && !without(isAboutHim).solved)
}
