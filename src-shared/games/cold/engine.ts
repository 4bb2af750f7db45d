import { exitsOf, roomsOf, type Cave, type Room } from '../../cave/cave'
import { accept, refuse, type Refusal, type Result } from '../../base/result'
import { CASE_OVER, refuseExit, refusePath, refuseRoom } from '../../words/refusals'
import { HAZARDS, LONGEST_SHOT, type Action } from '../../cave/terms'
import { countIn, districtOf, kindIn, statementOf, type ColdCase } from './cold-case'
import { byLawOf } from './forms/by-laws'
import type { Clue, ColdOutcome, Kind, Statement } from './terms'

export interface Shot {
  path: readonly Room[]
  /** The room of the van that stopped it short. */
  stoppedAt: Room | null
}

/** A close call: a walk into a hazard, or a miss. It shows what one room holds. */
export interface Slip {
  /** The turn that it made. */
  turn: number
  /** Where he stood before it, and carries on from. */
  from: Room
  room: Room
  kind: Kind
}

export type ColdAction = Action | { do: 'carry-on' } | { do: 'give-up' }

export interface ColdState {
  readonly coldCase: ColdCase
  readonly turn: number
  readonly room: Room
  /** The empty rooms that he has entered, in order. */
  readonly visited: readonly Room[]
  readonly clues: readonly Clue[]
  readonly outcome: ColdOutcome | null
  readonly shot: Shot | null
  readonly slips: readonly Slip[]
  readonly givenUp: boolean
}

/** After a slip there is an outcome, but the case is not over. */
export const isOver = ({ outcome, givenUp }: Pick<ColdState, 'outcome' | 'givenUp'>): boolean =>
  givenUp || outcome === 'won'

/** For a case that was saved when a slip was the end. */
export const endAtSlip = (state: ColdState): ColdState => ({ ...state, givenUp: true })

/** Its error is the one that a program gets after any outcome. */
export const SLIPPED = refuse(CASE_OVER.error, 'That was a slip. Carry on, or give up.')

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
  const { start, law } = coldCase
  if (law)
    clues.push({
      id: clues.length + 1,
      source: 'by-law',
      at: null,
      ...byLawOf(law),
      doubtful: false,
      about: null,
    })
  return enter(
    {
      coldCase,
      turn: 0,
      room: start,
      visited: [],
      clues,
      outcome: null,
      shot: null,
      slips: [],
      givenUp: false,
    },
    start,
  )
}

/** Takes one action. The state given is never changed. A move goes one alley: `routeTo` finds longer ways. */
export function actCold(state: ColdState, action: ColdAction): Result<ColdState> {
  if (isOver(state)) return CASE_OVER
  if (action.do === 'carry-on')
    return state.outcome
      ? accept(backFromSlip(state))
      : refuse('no-slip', 'There has been no slip to carry on from.')
  if (action.do === 'give-up') return accept({ ...backFromSlip(state), outcome: 'gave-up', givenUp: true })
  if (state.outcome) return SLIPPED
  const next = walkOrShoot(state, action)
  if (!next.ok || !next.value.outcome || next.value.outcome === 'won') return next
  const { turn, shot } = next.value
  const room = shot ? (shot.stoppedAt ?? shot.path.at(-1)!) : next.value.room
  const slip = { turn, from: state.room, room, kind: kindIn(state.coldCase, room) }
  return accept({ ...next.value, slips: [...state.slips, slip] })
}

/** The next turn, with the detective where he last stood safely, and his round in hand. */
function backFromSlip(state: ColdState): ColdState {
  const room = state.outcome ? state.slips.at(-1)!.from : state.room
  return { ...state, turn: state.turn + 1, room, outcome: null, shot: null }
}

function walkOrShoot(state: ColdState, action: Action): Result<ColdState> {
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
  const add = (source: Clue['source'], statement: Statement, doubtful: boolean, about: Clue['about']) =>
    clues.push({ id: clues.length + 1, source, at: room, ...statement, doubtful, about })
  const rooms = exitsOf(districtOf(coldCase).cave, room)
  if (!coldCase.loud.includes(room))
    for (const kind of HAZARDS)
      add('warning', { kind, count: countIn(coldCase, kind, rooms), rooms }, false, null)
  const witness = coldCase.witnesses.find((someone) => someone.room === room)
  if (witness) add('witness', statementOf(witness), witness.cop, witness.about)
  return { ...state, visited: [...state.visited, room], clues }
}
