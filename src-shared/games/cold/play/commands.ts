import { z } from 'zod'
import { roomsOf, type Room } from '../../../cave/cave'
import { kindsLeft, markChangeSchema } from '../marks'
import { routeTo } from '../routes'
import type { Hazard, Action } from '../../../cave/terms'
import { accept, refuse, type Result, DONE, withoutValue } from '../../../base/result'
import type { ColdAttempt } from './attempt'
import { CASE_OVER, refuseRoom } from '../../../words/refusals'
import { listOf } from '../../../base/text'
import { asking, type Question, type Reply } from '../../../solo/case-state'
import { HAZARD_NAMES } from '../../../words/facts'
import type { Cases } from '../../../solo/case-kind'
import type { ColdHint } from '../advice'
import { openCampaignCase } from '../campaign/campaign-session'
import { coldHand, crossesOff, type ColdHand } from './hand'

const NOWHERE_SAFE = refuse('no-way', 'By your marks, no new room within reach is safe.')

export const coldCommandSchema = z.discriminatedUnion('do', [
  /** Into every room that is safe by the marks. */
  z.object({ do: z.literal('walk-on') }),
  /** One undo takes all of the changes back. */
  z.object({ do: z.literal('pencil'), changes: z.array(markChangeSchema).max(500) }),
  z.object({ do: z.literal(['undo', 'redo']) }),
  /** One of the campaign's cases that is not sealed. */
  z.object({ do: z.literal('campaign'), number: z.int() }),
  z.object({ do: z.literal('cross-off'), on: z.boolean() }),
])

export function obeyCold(command: z.output<typeof coldCommandSchema>, cases: Cases): Reply | Promise<Reply> {
  if (command.do === 'campaign') return openCampaignCase(cases, command.number).then(withoutValue)
  if (command.do === 'cross-off') return (cases.switches.set('cross-off', command.on), DONE)
  const held = coldHand(cases)
  if (!held.ok) return held
  const hand = held.value
  switch (command.do) {
    case 'walk-on':
      hand.stopWatching()
      return walkOn(hand)
    case 'pencil':
      return hand.changeMarks(() => hand.attempt.pencil(command.changes))
    case 'undo':
    case 'redo':
      return hand.changeMarks(() => hand.attempt[command.do]())
  }
}

export function walk(hand: ColdHand, room: Room, confirmed: boolean): Reply {
  const route = coldRoute(hand.attempt, room)
  if (!route.ok) return route
  const question = !confirmed && beforeEntering(hand.attempt, room, crossesOff(hand))
  if (question) return asking(question, { do: 'walk', room })
  return hand.takeTurns((step) => takeAll(movesAlong(route.value), step))
}

export function followHint(hand: ColdHand, { marks, actions }: ColdHint): Result<null> {
  const pencilled = hand.attempt.pencil(marks)
  return pencilled.ok && actions.length > 0 ? hand.takeTurns((step) => takeAll(actions, step)) : pencilled
}

/** Goes on for as long as the rooms that it enters clear others. */
function walkOn(hand: ColdHand): Result<null> {
  const nextRoute = () => routeOn(hand.attempt, crossesOff(hand))
  if (!nextRoute()) return hand.attempt.state.outcome ? CASE_OVER : NOWHERE_SAFE
  return hand.takeTurns((step) => {
    for (let route; (route = nextRoute());) {
      const walked = takeAll(movesAlong(route), step)
      if (!walked.ok) return walked
    }
    return DONE
  })
}

const movesAlong = (route: readonly Room[]): Action[] => route.map((room) => ({ do: 'move', room }))

function takeAll(actions: readonly Action[], step: (action: Action) => Result<unknown>): Result<null> {
  for (const action of actions) {
    const taken = step(action)
    if (!taken.ok) return taken
  }
  return DONE
}

/** The rooms of a walk through visited ones. Only its last may be new. */
function coldRoute(attempt: ColdAttempt, room: Room): Result<Room[]> {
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
function beforeEntering(attempt: ColdAttempt, room: Room, automatic: boolean): Question | null {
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
function routeOn(attempt: ColdAttempt, automatic: boolean): Room[] | undefined {
  const view = attempt.view()
  const left = kindsLeft(view, attempt.record.marks, automatic)
  const safe = roomsOf(view.district.cave).filter(
    (room) => left[room]!.join() === 'empty' && !view.visited.includes(room),
  )
  const routes = safe.map((room) => routeTo(view, room)).filter((route) => route !== null)
  return view.outcome ? undefined : routes.sort((a, b) => a.length - b.length)[0]
}
