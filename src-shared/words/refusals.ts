import { hasRoom, leadsTo, neighboursOf, type Cave, type Room } from '../cave/cave'
import { refuse, type Refusal } from '../base/result'
import { listOf } from '../base/text'

export const NO_CASE = refuse('no-case', 'There is no case yet. Start a new one.')
export const CASE_STILL_OPEN = refuse('case-open', 'The debrief comes after the end of the case.')
export const CASE_OVER = refuse('case-over', 'This case is over. Start a new one, or replay it.')

export function refuseRoom(cave: Cave, room: number): Refusal | null {
  if (hasRoom(cave, room)) return null
  return refuse('no-such-room', `There is no room ${room}: the rooms are 1 to ${cave.length}.`)
}

export function refuseExit(cave: Cave, from: Room, to: Room): Refusal | null {
  if (leadsTo(cave, from, to)) return null
  const exits = listOf(neighboursOf(cave, from))
  return refuse('no-such-exit', `No alley runs from ${from} to ${to}. The exits lead to ${exits}.`)
}

export function refusePath(cave: Cave, path: readonly number[], longest: number): Refusal | null {
  if (path.length === 0) return refuse('empty-path', 'A shot needs at least one room to go to.')
  if (path.length > longest) {
    const reach =
      longest === 1 ? 'goes into exactly one room under these rules' : `passes at most ${longest} rooms`
    return refuse('path-too-long', `A shot ${reach}, and that path has ${path.length}.`)
  }
  const missing = path.find((room) => !hasRoom(cave, room))
  return missing === undefined ? null : refuseRoom(cave, missing)
}
