import { exitsOf, roomsOf, type Room } from '../../../cave/cave'
import { clueStandings, kindsLeft, type ColdMarks } from '../marks'
import { isCount, type Clue, type Kind } from '../terms'
import type { ColdView } from '../view'

/** A total over more undecided rooms than this is no help yet. */
const MOST_IN_A_TOTAL = 10

/** A clue that the marks have not used up, with what is left of it. */
export interface OpenClue {
  clue: Clue
  /** How many of `rooms` it still claims, if it is a plain count. */
  count: number | null
  rooms: Room[]
  /** Whether the marks bear it out or break it, if they do either. */
  judged: boolean | null
  /** What is left of it, in words. */
  rest: string | null
  /** For a cop's statement. */
  verdict: 'honest' | 'bought' | 'doubtful' | null
}

/** What is still open in a cold case. It only sums up the player's marks, and deduces nothing. */
export interface OpenLeads {
  left: Record<Room, Kind[]>
  /** The rooms not yet entered that lie next to one that was. */
  doors: Room[]
  clues: OpenClue[]
  /** A habit or by-law names no rooms, so `at` says where the marks break it. */
  contradicted: { clue: Clue; at: Room[] }[]
  /** The rooms not yet entered that may hold one kind only, by that kind. */
  settled: Record<Kind, Room[]>
  /** Those that are marked as holding something, but not as what. */
  dangers: Room[]
  /** Where the Wumpus may still be. */
  lairs: Room[]
}

export function openLeads(view: ColdView, marks: ColdMarks): OpenLeads {
  const { cave } = view.district
  const left = kindsLeft(view, marks)
  const standings = clueStandings(view, marks)
  const unvisited = roomsOf(cave).filter((room) => !view.visited.includes(room))
  const only = (kind: Kind) => unvisited.filter((room) => left[room]!.join() === kind)

  const clues = view.clues.flatMap((clue): OpenClue[] => {
    const { status, found, undecided, rest } = standings[clue.id]!
    const verdict = clue.doubtful ? (marks.cops[clue.at!] ?? 'doubtful') : null
    const believed = verdict === null || verdict === 'honest'
    // `lairs` says these better.
    if (clue.kind === 'wumpus' && believed) return []
    if (clue.source === 'total' && undecided.length > MOST_IN_A_TOTAL) return []
    // A cop whose word the marks have settled still has to be judged.
    if (status !== 'open' && verdict !== 'doubtful') return []
    const count = isCount(clue) ? clue.count - found.length : null
    const judged = status === 'open' ? null : status === 'used'
    return [{ clue, count, rooms: undecided.toSorted((a, b) => a - b), judged, rest, verdict }]
  })
  const wumpus = only('wumpus')
  return {
    left,
    doors: unvisited.filter((room) => exitsOf(cave, room).some((exit) => view.visited.includes(exit))),
    clues,
    contradicted: view.clues
      .filter(
        ({ id, doubtful, at }) => standings[id]!.status === 'contradicted' && (!doubtful || marks.cops[at!]),
      )
      .map((clue) => ({ clue, at: clue.rooms.length === 0 ? standings[clue.id]!.found : [] })),
    settled: { wumpus, pit: only('pit'), bats: only('bats'), empty: only('empty') },
    dangers: unvisited.filter((room) => left[room]!.length > 1 && !left[room]!.includes('empty')),
    lairs: wumpus.length > 0 ? wumpus : unvisited.filter((room) => left[room]!.includes('wumpus')),
  }
}
