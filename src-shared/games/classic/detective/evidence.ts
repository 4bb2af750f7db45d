import { leadsTo, neighboursOf, roomsOf, type Room } from '../../../cave/cave'
import { HAZARDS, type Hazard } from '../../../cave/terms'
import { ROUNDS } from '../terms'
import type { Belief } from './belief'
import type { Advice, Alibi, Deduction } from './deductions'

export type Argument = Pick<Advice, 'deductions' | 'sources'>

export const inOrder = (rooms: Iterable<Room>): Room[] => [...new Set(rooms)].sort((a, b) => a - b)

export const joined = (...parts: Argument[]): Argument => ({
  deductions: parts.flatMap(({ deductions }) => deductions),
  sources: parts.flatMap(({ sources }) => sources),
})

export const argued = (deduction: Deduction, sources: Room[] = []): Argument => ({
  deductions: [deduction],
  sources,
})

/** Where he has had a warning of a kind, since it last moved. */
export const warnedIn = (belief: Belief, kind: Hazard): Room[] =>
  inOrder([...belief.heard[kind]].flatMap(([room, count]) => (count > 0 ? [room] : [])))

/** The rooms beside `room` where he heard nothing of a kind, since it last moved. */
const quietBeside = (belief: Belief, kind: Hazard, room: Room): Room[] =>
  [...belief.heard[kind]].flatMap(([from, count]) =>
    count === 0 && leadsTo(belief.cave, from, room) ? [from] : [],
  )

const wumpusHeardAwayFrom = (belief: Belief, room: Room) =>
  warnedIn(belief, 'wumpus').find((from) => !leadsTo(belief.cave, from, room))

/** What rules a kind out of `rooms`, or null if warnings that still hold are not enough. */
function alibisFor(belief: Belief, kind: Hazard, rooms: Room[]): Alibi[] | null {
  const stood = rooms.filter((room) => belief.heard[kind].has(room))
  const alibis: Alibi[] = stood.length > 0 ? [{ type: 'stood-in', rooms: inOrder(stood) }] : []
  for (const room of rooms.filter((each) => !stood.includes(each))) {
    const [quiet] = quietBeside(belief, kind, room)
    const far = kind === 'wumpus' && wumpusHeardAwayFrom(belief, room)
    if (quiet) alibis.push({ type: 'quiet-beside', room, from: quiet })
    else if (far) alibis.push({ type: 'heard-elsewhere', room, from: far })
    else return null
  }
  return alibis
}

/** Narrows a warning heard in `from` down to the rooms that are left for it, if plain elimination does that. */
function narrowed(belief: Belief, kind: Hazard, from: Room): Argument | null {
  const neighbours = neighboursOf(belief.cave, from).filter((room) => room !== from)
  const rooms = inOrder(neighbours.filter((room) => belief.chance(kind, room) > 0))
  const alibis = alibisFor(
    belief,
    kind,
    neighbours.filter((room) => !rooms.includes(room)),
  )
  if (!alibis) return null
  const sources = [from, ...alibis.flatMap((alibi) => ('from' in alibi ? [alibi.from] : []))]
  return argued(
    { type: 'narrowed', kind, from, count: belief.heard[kind].get(from)!, alibis, rooms },
    sources,
  )
}

function fromEverything(
  belief: Belief,
  kind: Hazard,
  conclusion: { among: Room[] } | { notIn: Room },
): Argument {
  const warnings = warnedIn(belief, kind)
  const warned = warnings.length > 0
  const sources = warned ? warnings : inOrder(belief.heard[kind].keys())
  const afterShots = kind === 'wumpus' && belief.ammo < ROUNDS
  return argued({ type: 'from-everything', kind, sources, warned, afterShots, conclusion }, sources)
}

/** Where the wumpus may be, and why. */
export function whereWumpusIs(belief: Belief): Argument {
  for (const from of warnedIn(belief, 'wumpus')) {
    const argument = narrowed(belief, 'wumpus', from)
    if (argument) return argument
  }
  const suspects = belief.suspects('wumpus')
  const quiet = inOrder(belief.heard.wumpus.keys())
  const isOpen = (room: Room) => !quiet.includes(room) && quietBeside(belief, 'wumpus', room).length === 0
  const byQuietAlone = roomsOf(belief.cave).filter(isOpen).length === suspects.length
  return byQuietAlone && warnedIn(belief, 'wumpus').length === 0
    ? argued({ type: 'left-by-quiet', quiet, rooms: suspects }, quiet)
    : fromEverything(belief, 'wumpus', { among: suspects })
}

function whyNotIn(belief: Belief, kind: Hazard, room: Room): Argument {
  const warned = warnedIn(belief, kind)
  // Where warnings are not counted, one that is explained may still hide a second.
  const explains = kind === 'wumpus' || belief.rules.warnings.mostOfAKind > 1
  for (const from of warned.filter((each) => explains && leadsTo(belief.cave, each, room))) {
    const rest = neighboursOf(belief.cave, from).filter((each) => each !== room && each !== from)
    const certain = inOrder(rest.filter((each) => belief.chance(kind, each) === 1))
    if (certain.length !== belief.heard[kind].get(from)) continue
    for (const source of warned) {
      const proves = certain.every((each) => leadsTo(belief.cave, source, each))
      const proof = proves && !leadsTo(belief.cave, source, room) && narrowed(belief, kind, source)
      if (proof) return joined(proof, argued({ type: 'explained', kind, from, rooms: certain }, [from]))
    }
  }
  const far = kind === 'wumpus' && wumpusHeardAwayFrom(belief, room)
  return far
    ? argued({ type: 'wumpus-heard-elsewhere', from: far, room }, [far])
    : fromEverything(belief, kind, { notIn: room })
}

/** Why a room whose odds are all 0 is safe. */
export function whySafe(belief: Belief, room: Room): Argument {
  const quiet = new Map<Room, Hazard[]>()
  const stood = HAZARDS.filter((kind) => belief.heard[kind].has(room))
  const parts: Argument[] = []
  const silence = (from: Room) => HAZARDS.filter((kind) => belief.heard[kind].get(from) === 0).length
  for (const kind of HAZARDS.filter((each) => !stood.includes(each))) {
    const [from] = quietBeside(belief, kind, room).sort((a, b) => silence(b) - silence(a))
    if (from) quiet.set(from, [...(quiet.get(from) ?? []), kind])
    else parts.push(whyNotIn(belief, kind, room))
  }
  const silences = [...quiet].map(([from, kinds]) => ({ from, kinds }))
  return joined(
    ...parts,
    argued({ type: 'safe', room, beenThere: stood.length > 0, quiet: silences }, [...quiet.keys()]),
  )
}
