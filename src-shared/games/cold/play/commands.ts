import { roomsOf, type Room } from '../../../cave/cave'
import { kindsLeft } from '../marks'
import { routeTo } from '../routes'
import type { Hazard } from '../../../cave/terms'
import { accept, refuse, type Result } from '../../../base/result'
import type { ColdAttempt } from './attempt'
import { CASE_OVER, refuseRoom } from '../../../words/refusals'
import { listOf } from '../../../base/text'
import type { Question } from '../../../solo/session/case-state'
import { HAZARD_NAMES } from '../../../words/facts'

// What walking and firing mean in a cold case, beyond its rules.

/** The rooms of a walk through visited ones. Only its last may be new. */
export function coldRoute(attempt: ColdAttempt, room: Room): Result<Room[]> {
  const view = attempt.view()
  const refusal = view.outcome ? CASE_OVER : refuseRoom(view.district.cave, room)
  if (refusal) return refusal
  if (room === view.room) return refuse('no-way', `You are in ${room} already.`)
  const route = routeTo(view, room)
  return route
    ? accept(route)
    : refuse('no-way', `No alley runs to ${room} from a room that you have visited.`)
}

/** What to ask before entering a room that the marks say is not empty. */
export function beforeEntering(attempt: ColdAttempt, room: Room, automatic: boolean): Question | null {
  const left = kindsLeft(attempt.view(), attempt.record.marks, automatic)[room]!
  if (left.includes('empty')) return null
  const marked =
    left.length > 0
      ? listOf(
          left.map((kind) => HAZARD_NAMES[kind as Hazard]),
          'or',
        )
      : 'something'
  return {
    title: `Enter ${room}?`,
    text: `By your marks, ${room} holds ${marked}. If it does, the case ends there.`,
    agree: `Enter ${room}`,
    decline: 'Stay out',
  }
}

/** The way into the nearest new room that the marks leave nothing in. */
export function routeOn(attempt: ColdAttempt, automatic: boolean): Room[] | undefined {
  const view = attempt.view()
  const left = kindsLeft(view, attempt.record.marks, automatic)
  const safe = roomsOf(view.district.cave).filter(
    (room) => left[room]!.join() === 'empty' && !view.visited.includes(room),
  )
  const routes = safe.map((room) => routeTo(view, room)).filter((route) => route !== null)
  return view.outcome ? undefined : routes.sort((a, b) => a.length - b.length)[0]
}
