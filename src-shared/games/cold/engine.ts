import { exitsOf, roomsOf, type Cave, type Room } from '../../cave/cave'
import { accept, refuse, type Refusal, type Result } from '../../base/result'
import { CASE_OVER, refuseExit, refusePath, refuseRoom } from '../../words/refusals'
import { HAZARDS, LONGEST_SHOT, type Action } from '../../solo/terms'
import { countIn, districtOf, kindIn, type ColdCase } from './cold-case'
import type { Clue, ColdOutcome, Count, Kind } from './terms'

export interface Shot {
  path: readonly Room[]
  /** The room of the van that stopped it short. */
  stoppedAt: Room | null
}

export interface ColdState {
  readonly coldCase: ColdCase
  readonly turn: number
  readonly room: Room
  /** The empty rooms that he has entered, in order. */
  readonly visited: readonly Room[]
  readonly clues: readonly Clue[]
  readonly outcome: ColdOutcome | null
  readonly shot: Shot | null
}

const ON_ENTERING: Record<Kind, ColdOutcome | null> = {
  wumpus: 'wumped',
  pit: 'pit',
  bats: 'bats',
  empty: null,
}

export function startColdCase(coldCase: ColdCase): ColdState {
  const rooms = roomsOf(districtOf(coldCase).cave)
  const clues = (['pit', 'bats', 'wumpus', 'empty'] as const).map((kind, index): Clue => ({
    id: index + 1,
    source: 'total',
    at: null,
    kind,
    count: countIn(coldCase, kind, rooms),
    rooms,
    doubtful: false,
    about: null,
  }))
  const { start } = coldCase
  return enter({ coldCase, turn: 0, room: start, visited: [], clues, outcome: null, shot: null }, start)
}

/** Takes one action. The state given is never changed. A move goes one alley: `routeTo` finds longer ways. */
export function actCold(state: ColdState, action: Action): Result<ColdState> {
  if (state.outcome) return CASE_OVER
  const { coldCase } = state
  const { cave } = districtOf(coldCase)
  const turn = state.turn + 1
  if (action.do === 'move') {
    const { room } = action
    return (
      refuseRoom(cave, room) ??
      refuseExit(cave, state.room, room) ??
      accept(enter({ ...state, turn, room }, room))
    )
  }
  const { path } = action
  const refusal = refuseColdShot(cave, state.room, path)
  if (refusal) return refusal
  const stoppedAt = path.slice(0, -1).find((room) => coldCase.bats.includes(room)) ?? null
  const outcome = stoppedAt === null && path.at(-1) === coldCase.wumpus ? 'won' : 'missed'
  return accept({ ...state, turn, outcome, shot: { path, stoppedAt } })
}

function refuseColdShot(cave: Cave, from: Room, path: readonly Room[]): Refusal | null {
  const refusal = refusePath(cave, path, LONGEST_SHOT)
  if (refusal) return refusal
  for (const [at, room] of path.entries()) {
    if (room === from)
      return refuse('crooked-path', `The round cannot enter ${room}: you are standing there.`)
    if (path.indexOf(room) < at) return refuse('crooked-path', `The round cannot enter ${room} twice.`)
    const noAlley = refuseExit(cave, path[at - 1] ?? from, room)
    if (noAlley) return noAlley
  }
  return null
}

/** The state with what `room` has to tell, wherever the detective stands. */
export function enter(state: ColdState, room: Room): ColdState {
  if (state.visited.includes(room)) return state
  const { coldCase } = state
  const outcome = ON_ENTERING[kindIn(coldCase, room)]
  if (outcome) return { ...state, outcome }

  const clues = [...state.clues]
  const add = (
    source: Clue['source'],
    { kind, count, rooms }: Count,
    doubtful: boolean,
    about: Clue['about'],
  ) => clues.push({ id: clues.length + 1, source, at: room, kind, count, rooms, doubtful, about })
  const rooms = exitsOf(districtOf(coldCase).cave, room)
  if (!coldCase.loud.includes(room))
    for (const kind of HAZARDS)
      add('warning', { kind, count: countIn(coldCase, kind, rooms), rooms }, false, null)
  const witness = coldCase.witnesses.find((someone) => someone.room === room)
  if (witness) add('witness', witness, witness.cop, witness.about)
  return { ...state, visited: [...state.visited, room], clues }
}
