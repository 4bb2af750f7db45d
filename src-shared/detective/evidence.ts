import { leadsTo, neighboursOf, roomsOf, type Room } from '../cave/cave'
import { HAZARDS, ROUNDS, type Hazard } from '../solo/terms'
import { listOf } from '../text'
import type { Belief } from './belief'

/** A deduction in words, and the rooms whose warnings it rests on. */
export interface Argument {
  text: string
  witnesses: Room[]
}

export const SOUNDS: Record<Hazard, string> = { wumpus: 'voices', pit: 'creaking', bats: 'tyres' }
export const THINGS: Record<Hazard, string> = { wumpus: 'the Wumpus', pit: 'a rotten floor', bats: 'a van' }
const NOUNS = { pit: 'rotten floor', bats: 'van' }

const inOrder = (rooms: Iterable<Room>) => [...new Set(rooms)].sort((a, b) => a - b)
const capital = (text: string) => text[0]!.toUpperCase() + text.slice(1)

/** Where he has had a warning of a kind, since it last moved. */
export const warnedIn = (belief: Belief, kind: Hazard): Room[] =>
  inOrder([...belief.heard[kind]].flatMap(([room, count]) => (count > 0 ? [room] : [])))

/** The rooms beside `room` where he heard nothing of a kind, since it last moved. */
const quietBeside = (belief: Belief, kind: Hazard, room: Room): Room[] =>
  [...belief.heard[kind]].flatMap(([from, count]) =>
    count === 0 && leadsTo(belief.cave, from, room) ? [from] : [],
  )

/** The clauses that rule a kind out of `rooms`, or null if warnings that still hold are not enough. */
function alibis(
  belief: Belief,
  kind: Hazard,
  rooms: Room[],
): { clauses: string[]; witnesses: Room[] } | null {
  const stood = rooms.filter((room) => belief.heard[kind].has(room))
  const clauses = stood.length > 0 ? [`you have stood in ${listOf(inOrder(stood))}`] : []
  const witnesses: Room[] = []
  for (const room of rooms.filter((each) => !stood.includes(each))) {
    const [quiet] = quietBeside(belief, kind, room)
    // There is only one wumpus, so it is beside every room where it was heard.
    const far = warnedIn(belief, kind).find((from) => kind === 'wumpus' && !leadsTo(belief.cave, from, room))
    if (quiet) clauses.push(`you heard no ${SOUNDS[kind]} from ${quiet} (next to ${room})`)
    else if (far) clauses.push(`you also heard voices from ${far} (not next to ${room})`)
    else return null
    witnesses.push(quiet ?? far!)
  }
  return { clauses, witnesses }
}

/** Narrows a warning heard in `from` down to the rooms that are left for it, if plain elimination does that. */
function narrowed(belief: Belief, kind: Hazard, from: Room): Argument | null {
  const neighbours = neighboursOf(belief.cave, from).filter((room) => room !== from)
  const left = inOrder(neighbours.filter((room) => belief.chance(kind, room) > 0))
  const others = alibis(
    belief,
    kind,
    neighbours.filter((room) => !left.includes(room)),
  )
  if (!others) return null
  const two = belief.heard[kind].get(from) === 2
  const places = listOf(left, two && left.length === 2 ? 'and' : 'or')
  const conclusion =
    kind === 'wumpus'
      ? `the Wumpus, whose voices you heard from ${from}, is in ${places}`
      : two
        ? `the two ${NOUNS[kind]}s that you heard from ${from} are ${left.length === 2 ? 'in' : 'among'} ${places}`
        : `the ${NOUNS[kind]} that you heard from ${from} is in ${places}`
  const text = others.clauses.length > 0 ? `${listOf(others.clauses)}, so ${conclusion}` : conclusion
  return { text: `${capital(text)}.`, witnesses: [from, ...others.witnesses] }
}

/** For a deduction with too many steps to spell out: names what it starts from. */
function fromEverything(belief: Belief, kind: Hazard, conclusion: string): Argument {
  const warned = warnedIn(belief, kind)
  const witnesses = warned.length > 0 ? warned : inOrder(belief.heard[kind].keys())
  const where =
    witnesses.length > 5 ? `the ${witnesses.length} rooms where you last listened` : listOf(witnesses)
  const heard = `You heard ${warned.length > 0 ? '' : 'no '}${SOUNDS[kind]} from ${where}`
  const misses = kind === 'wumpus' && belief.ammo < ROUNDS ? 'your shooting and ' : ''
  return { text: `${heard}; with ${misses}all that went before, ${conclusion}.`, witnesses }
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
  if (byQuietAlone && warnedIn(belief, 'wumpus').length === 0) {
    const left = suspects.length > 5 ? `${suspects.length} rooms` : `only ${listOf(suspects, 'or')}`
    const text = `You heard no voices from ${listOf(quiet, 'or')}, and that leaves the Wumpus ${left}.`
    return { text, witnesses: quiet }
  }
  const places = suspects.length > 5 ? `any of ${suspects.length} rooms` : listOf(suspects, 'or')
  return fromEverything(
    belief,
    'wumpus',
    `the Wumpus ${suspects.length > 5 ? 'could be' : 'is'} in ${places}`,
  )
}

function whyNotIn(belief: Belief, kind: Hazard, room: Room): Argument {
  const warned = warnedIn(belief, kind)
  // Where warnings are not counted, one that is explained may still hide a second.
  const explains = kind === 'wumpus' || belief.rules.countsWarnings
  for (const from of warned.filter((each) => explains && leadsTo(belief.cave, each, room))) {
    const rest = neighboursOf(belief.cave, from).filter((each) => each !== room && each !== from)
    const certain = inOrder(rest.filter((each) => belief.chance(kind, each) === 1))
    if (certain.length !== belief.heard[kind].get(from)) continue
    for (const witness of warned) {
      const proves = certain.every((each) => leadsTo(belief.cave, witness, each))
      const proof = proves && !leadsTo(belief.cave, witness, room) && narrowed(belief, kind, witness)
      if (!proof) continue
      const text = `${proof.text} That leaves ${listOf(certain)} to explain the ${SOUNDS[kind]} heard from ${from}.`
      return { text, witnesses: [from, ...proof.witnesses] }
    }
  }
  const far = warned.find((from) => kind === 'wumpus' && !leadsTo(belief.cave, from, room))
  if (far)
    return { text: `You heard the Wumpus from ${far}, which is not next to ${room}.`, witnesses: [far] }
  return fromEverything(belief, kind, `${THINGS[kind]} cannot be in ${room}`)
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
  const heard = [...quiet].map(([from, kinds]) =>
    kinds.length === HAZARDS.length
      ? `nothing from ${from}`
      : `no ${listOf(
          kinds.map((kind) => SOUNDS[kind]),
          'or',
        )} from ${from}`,
  )
  const clauses = [
    ...(stood.length > 0 ? [`you have been in ${room} before`] : []),
    ...(heard.length > 0 ? [`you heard ${listOf(heard)}, next door to ${room}`] : []),
  ]
  const sentences = parts.map(({ text }) => text)
  if (clauses.length > 0) sentences.push(`${capital(clauses.join(', and '))}, so ${room} is safe.`)
  else sentences.push(`So ${room} is safe.`)
  return {
    text: sentences.join(' '),
    witnesses: [...quiet.keys(), ...parts.flatMap((part) => part.witnesses)],
  }
}
