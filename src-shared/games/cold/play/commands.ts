import { z } from 'zod'
import { roomsOf, type Room } from '../../../cave/cave'
import { kindShownIn, kindsLeft, markChangeSchema } from '../marks'
import { SLIPPED } from '../engine'
import { TRIAL_STEPS, type TrialStep } from '../mark-history'
import { holdingOf } from '../story/slips'
import { confirmed } from '../../../solo/case-command'
import { pinsSchema } from './record'
import { routeTo } from '../routes'
import type { Kind } from '../terms'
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
  z.object({ do: z.literal(['undo', 'redo', 'carry-on', ...TRIAL_STEPS]) }),
  z.object({ do: z.literal('give-up'), confirmed }),
  z.object({ do: z.literal('pin'), clues: pinsSchema }),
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
      return hand.changeMarks(() => hand.attempt[command.do as 'undo' | 'redo']())
    case 'pin':
      return hand.change(() => hand.attempt.pin(command.clues))
    case 'carry-on':
      return withoutValue(hand.takeTurns((step) => step({ do: 'carry-on' })))
    case 'give-up':
      if (!command.confirmed && !hand.attempt.outcome) return asking(beforeGivingUp(hand.attempt), command)
      return withoutValue(hand.takeTurns((step) => step({ do: 'give-up' })))
    default:
      return hand.changeMarks(() => hand.attempt.stepTrial(command.do as TrialStep))
  }
}

const beforeGivingUp = ({ holdsStreak }: ColdAttempt): Question => ({
  title: 'Give up?',
  text: `That ends the case, and shows where everything was.${holdsStreak ? ' It ends your streak too.' : ''}`,
  agree: 'Give up',
  decline: 'Keep going',
})

const refuseWalking = ({ outcome, state }: ColdAttempt) => (outcome ? CASE_OVER : state.outcome && SLIPPED)

export function walk(hand: ColdHand, room: Room, confirmed: boolean): Reply {
  const route = coldRoute(hand.attempt, room)
  if (!route.ok) return route
  const question = !confirmed && beforeEntering(hand.attempt, room, crossesOff(hand))
  if (question) return asking(question, { do: 'walk', room })
  return hand.takeTurns((step) => takeAll(movesAlong(route.value), step))
}

export function followHint(hand: ColdHand, { marks, actions }: ColdHint): Result<null> {
  // The proof that was there leads on from before the slip, which may have shown some of it.
  if (hand.attempt.state.outcome) hand.takeTurns((step) => step({ do: 'carry-on' }))
  const view = hand.attempt.view()
  const pencilled = hand.attempt.pencil(
    marks.filter(({ mark, room }) => mark === 'cop' || !kindShownIn(view, room)),
  )
  return pencilled.ok && actions.length > 0 ? hand.takeTurns((step) => takeAll(actions, step)) : pencilled
}

/** Goes on for as long as the rooms that it enters clear others. */
function walkOn(hand: ColdHand): Result<null> {
  const nextRoute = () => routeOn(hand.attempt, crossesOff(hand))
  if (!nextRoute()) return refuseWalking(hand.attempt) ?? NOWHERE_SAFE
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
  const refusal = refuseWalking(attempt) ?? refuseRoom(view.district.cave, room)
  if (refusal) return refusal
  const shown = kindShownIn(view, room) ?? 'empty'
  if (shown !== 'empty') return refuse('no-way', `You have seen that ${room} holds ${holdingOf(shown)}.`)
  if (room === view.room) return refuse('no-way', `You are in ${room} already.`)
  const route = routeTo(view, room)
  return route
    ? accept(route)
    : refuse('no-way', `No alley runs to ${room} from a room that you have visited.`)
}

/** What to ask before entering a room that the marks say is not empty, or that the trial pencil has marked. */
function beforeEntering(attempt: ColdAttempt, room: Room, automatic: boolean): Question | null {
  const [left, supposed] = [attempt.firmMarks, attempt.marks].map(
    (marks) => kindsLeft(attempt.view(), marks, automatic)[room]!,
  ) as [Kind[], Kind[]]
  const ask = (text: string) => ({
    title: `Enter ${room}?`,
    text,
    agree: `Enter ${room}`,
    decline: 'Stay out',
  })
  if (left.includes('empty'))
    return left.length > 1 && supposed.length < left.length
      ? ask(`What you have marked in ${room} is only supposed.`)
      : null
  const marked =
    left.length > 0
      ? listOf(
          left.map((kind) => HAZARD_NAMES[kind as Hazard]),
          'or',
        )
      : 'something'
  return ask(`By your marks, ${room} holds ${marked}. If it does, that is a slip.`)
}

/** The way into the nearest new room that the marks leave nothing in. */
function routeOn(attempt: ColdAttempt, automatic: boolean): Room[] | undefined {
  const view = attempt.view()
  const left = kindsLeft(view, attempt.firmMarks, automatic)
  const safe = roomsOf(view.district.cave).filter(
    (room) => left[room]!.join() === 'empty' && !view.visited.includes(room),
  )
  const routes = safe.map((room) => routeTo(view, room)).filter((route) => route !== null)
  return view.outcome ? undefined : routes.sort((a, b) => a.length - b.length)[0]
}
