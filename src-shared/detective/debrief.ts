import type { Casework } from '../solo/casework'
import type { Action } from '../solo/terms'
import { counted } from '../text'
import { Belief } from './belief'
import type { Debrief, DebriefTurn } from './findings'
import { flightsOf } from './flights'
import { Lookahead } from './lookahead'
import { aChanceOf, pathText } from './phrases'
import { planFor, type Plan } from './plan'
import { chancesOf, riskOf } from './risk'
import { solve } from './solve'

/** A gamble is as good as the detective's if its chance of winning comes this near to his. */
const NEAR_ENOUGH = 0.03

interface Review extends DebriefTurn {
  /** A round fired on a guess while there was still a safe way on. */
  wasted: boolean
}

const deedName = (action: Action) =>
  action.do === 'move' ? `Walking into ${action.room}` : `The shot ${pathText(action.path)}`

function betterWay({ kind, from, deed, route }: Plan): string {
  if (deed.do === 'move')
    return kind === 'lead'
      ? `${deed.room} was safe and had more to tell`
      : `${deed.room} was the better gamble`
  const shot = `a shot ${route.length > 0 ? `from ${from} ` : ''}${pathText(deed.path)}`
  return `${shot} ${kind === 'sure-shot' ? 'could not have missed' : 'was the better gamble'}`
}

function valueOf(belief: Belief, action: Action): number {
  const lookahead = new Lookahead(belief)
  if (action.do === 'move') return lookahead.stepValue(action.room)
  return flightsOf(belief.cave, belief.room, action.path).reduce((sum, { rooms, comesBack, chance }) => {
    const passed = [...new Set(rooms)]
    const hit = passed.reduce((total, room) => total + belief.chance('wumpus', room), 0)
    return sum + chance * (comesBack ? hit : lookahead.shotValue(belief.room, passed))
  }, 0)
}

function review(belief: Belief, action: Action, turn: number, shotWasPassed: boolean): Review {
  const plan = planFor(belief)
  const risk = riskOf(belief, action)
  const forced = plan.kind === 'long-shot' || plan.kind === 'blind-step'
  const guess = action.do === 'shoot' && chancesOf(belief, action.path).hit < 1
  const plain = { turn, action, risk, advisedRisk: riskOf(belief, plan.action), wasted: guess && !forced }
  const stake = `${deedName(action)} had ${aChanceOf(belief, risk)} of losing the case`

  if (risk > 0 && forced && valueOf(belief, action) >= plan.value - NEAR_ENOUGH) {
    return { ...plain, turningPoint: 'forced-gamble', note: `${stake}, but there was no safe way on.` }
  }
  if (risk > 0) return { ...plain, turningPoint: 'needless-risk', note: `${stake}, when ${betterWay(plan)}.` }
  const passed = plan.kind === 'sure-shot' && plan.route.length === 0 && (action.do === 'move' || guess)
  if (passed && (guess || !shotWasPassed)) {
    return { ...plain, turningPoint: 'sure-shot-passed', note: `In ${belief.room}, ${betterWay(plan)}.` }
  }
  return { ...plain, turningPoint: null, note: null }
}

type Finding = Pick<Debrief, 'verdict' | 'summary' | 'retryTurn'>

function findingOfWin(reviews: Review[]): Finding {
  const needless = reviews.filter(({ turningPoint }) => turningPoint === 'needless-risk').length
  const gambles = reviews.filter(({ risk }) => risk > 0).length
  const manner =
    needless > 0
      ? `, and luck covered ${counted(needless, 'needless risk')}`
      : gambles > 0
        ? `, with ${counted(gambles, 'gamble')} that could not be avoided`
        : ', without once risking your neck'
  return {
    verdict: 'solved',
    summary: `Solved in ${counted(reviews.length, 'turn')}${manner}.`,
    retryTurn: null,
  }
}

function findingOfLoss(reviews: Review[], outOfRounds: boolean): Finding {
  const last = reviews.at(-1)!
  const mistake = ({ turn }: Review, why: string): Finding => ({
    verdict: 'mistake',
    summary: `A mistake on turn ${turn + 1}. ${why}`,
    retryTurn: turn,
  })
  if (last.turningPoint === 'needless-risk') return mistake(last, last.note!)
  const passed = reviews.findLast(({ turningPoint }) => turningPoint === 'sure-shot-passed')
  if (passed) return mistake(passed, passed.note!)
  const wasted = outOfRounds && reviews.find((each) => each.wasted)
  if (wasted)
    return mistake(
      wasted,
      `${deedName(wasted.action)} spent a round on a guess while there was a safe way on.`,
    )
  return { verdict: 'bad-luck', summary: `Bad luck. ${last.note}`, retryTurn: last.turn }
}

/** Judges each turn of a finished case by what he knew at the time. Only par looks at the deal. */
export function debriefOf(work: Casework): Debrief {
  const { steps, outcome } = work.view()
  const belief = new Belief(work.view(0))
  const reviews: Review[] = []
  // A sure shot is named when it is first passed up, not on every turn that it stays open.
  let shotWasPassed = false
  for (const [turn, action] of work.actions.entries()) {
    if (turn > 0) belief.learn(steps[turn]!)
    reviews.push(review(belief, action, turn, shotWasPassed))
    shotWasPassed =
      action.do === 'move' && (shotWasPassed || reviews[turn]!.turningPoint === 'sure-shot-passed')
  }
  const par = solve(work.stateAt(0))
  return {
    turns: reviews.map(({ turn, action, risk, advisedRisk, turningPoint, note }) => ({
      turn,
      action,
      risk,
      advisedRisk,
      turningPoint,
      note,
    })),
    ...(outcome === 'won' ? findingOfWin(reviews) : findingOfLoss(reviews, outcome === 'unarmed')),
    par: { turns: par.turn, won: par.outcome === 'won' },
    exact: belief.exact,
  }
}
