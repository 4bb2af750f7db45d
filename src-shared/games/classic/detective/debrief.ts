import { reviewNote, verdictText } from './debrief-words'
import type { Casework } from '../casework'
import type { Action } from '../../../cave/terms'
import type { CaseView } from '../view'
import { Belief } from './belief'
import { decide, lookaheadFor } from './decision'
import type { Review, Verdict } from './deductions'
import type { Debrief } from './findings'
import { flightsOf } from './flights'
import { chancesOf, riskOf } from './risk'
import { solve } from './solve'

/** A gamble is as good as the detective's if its chance of winning comes this near to his. */
const NEAR_ENOUGH = 0.03

function valueOf(belief: Belief, action: Action): number {
  const lookahead = lookaheadFor(belief)
  if (action.do === 'move') return lookahead.stepValue(action.room)
  return flightsOf(belief.cave, belief.room, action.path).reduce((sum, { rooms, comesBack, chance }) => {
    const passed = [...new Set(rooms)]
    const hit = passed.reduce((total, room) => total + belief.chance('wumpus', room), 0)
    return sum + chance * (comesBack ? hit : lookahead.shotValue(belief.room, passed))
  }, 0)
}

function review(belief: Belief, action: Action, turn: number, shotWasPassed: boolean): Review {
  const advised = decide(belief)
  const risk = riskOf(belief, action)
  const forced = advised.kind === 'long-shot' || advised.kind === 'blind-step'
  const guess = action.do === 'shoot' && chancesOf(belief, action.path).hit < 1
  const sureShotHere = advised.kind === 'sure-shot' && advised.route.length === 0
  const passed = sureShotHere && (guess || (action.do === 'move' && !shotWasPassed))
  const gamble = () =>
    forced && valueOf(belief, action) >= advised.value - NEAR_ENOUGH ? 'forced-gamble' : 'needless-risk'
  return {
    turn,
    room: belief.room,
    action,
    risk,
    advised,
    advisedRisk: riskOf(belief, advised.action),
    turningPoint: risk > 0 ? gamble() : passed ? 'sure-shot-passed' : null,
    wasted: guess && !forced,
  }
}

function verdictOn(reviews: Review[], { outcome, fair, steps }: CaseView): Verdict {
  const needless = reviews.filter(({ turningPoint }) => turningPoint === 'needless-risk')
  if (outcome === 'won') {
    const gambles = reviews.filter(({ risk }) => risk > 0)
    const wasted = reviews.slice(0, gambles.at(-1)?.turn ?? 0).find((each) => each.wasted)
    return {
      verdict: 'solved',
      turns: reviews.length,
      needlessRisks: needless.length,
      gambles: gambles.length,
      wasted,
    }
  }
  const last = reviews.at(-1)!
  const mistake = (review: Review): Verdict => ({ verdict: 'mistake', review, fault: 'turning-point' })
  if (last.turningPoint === 'needless-risk') return mistake(last)
  const passed = reviews.findLast(({ turningPoint }) => turningPoint === 'sure-shot-passed')
  if (passed) return mistake(passed)
  // In a fair case, any miss may be what stirred the wumpus out of reach.
  const wasted = (outcome === 'unarmed' || fair) && reviews.find((each) => each.wasted)
  if (wasted) return { verdict: 'mistake', review: wasted, fault: 'wasted-round' }
  // A needless risk that came to nothing lost him nothing. One that ended in a ride or a miss led to the gambles after it.
  const costly = needless.find(({ turn }) => steps[turn + 1]!.events.some(({ type }) => type !== 'walked'))
  return costly ? mistake(costly) : { verdict: 'bad-luck', review: last }
}

/** Judges each turn of a finished case by what he knew at the time. Only par looks at the deal. */
export function debriefOf(work: Casework): Debrief {
  const view = work.view()
  const belief = new Belief(work.view(0))
  const reviews: Review[] = []
  // A sure shot is named when it is first passed up, not on every turn that it stays open.
  let shotWasPassed = false
  for (const [turn, action] of work.actions.entries()) {
    if (turn > 0) belief.learn(view.steps[turn]!)
    reviews.push(review(belief, action, turn, shotWasPassed))
    shotWasPassed =
      action.do === 'move' && (shotWasPassed || reviews[turn]!.turningPoint === 'sure-shot-passed')
  }
  const par = solve(work.stateAt(0))
  const found = verdictOn(reviews, view)
  return {
    turns: reviews.map((review) => {
      const { turn, action, risk, advisedRisk, turningPoint } = review
      return { turn, action, risk, advisedRisk, turningPoint, note: reviewNote(review, belief.exact) }
    }),
    verdict: found.verdict,
    summary: verdictText(found, belief.exact),
    retryTurn: found.verdict === 'solved' ? null : found.review.turn,
    par: { turns: par.turn, won: par.outcome === 'won' },
    exact: belief.exact,
  }
}
