import type { Decision, Review, Verdict } from './deductions'
import type { Action } from '../../../cave/terms'
import { counted } from '../../../base/text'
import { aChanceOf, pathText } from './phrases'

const deedName = (action: Action) =>
  action.do === 'move' ? `Walking into ${action.room}` : `The shot ${pathText(action.path)}`

function betterWay({ kind, from, deed, route }: Decision): string {
  if (deed.do === 'move')
    return kind === 'lead'
      ? `${deed.room} was safe and had more to tell`
      : `${deed.room} was the better gamble`
  const shot = `a shot ${route.length > 0 ? `from ${from} ` : ''}${pathText(deed.path)}`
  return `${shot} ${kind === 'sure-shot' ? 'could not have missed' : 'was the better gamble'}`
}

/** A sentence, for a turning point. */
export function reviewNote(
  { turningPoint, room, action, risk, advised }: Review,
  exact: boolean,
): string | null {
  if (!turningPoint) return null
  if (turningPoint === 'sure-shot-passed') return `In ${room}, ${betterWay(advised)}.`
  const choice =
    turningPoint === 'forced-gamble' ? 'but there was no safe way on' : `when ${betterWay(advised)}`
  return `${deedName(action)} had ${aChanceOf(risk, exact)} of losing the case, ${choice}.`
}

export function verdictText(found: Verdict, exact: boolean): string {
  if (found.verdict === 'solved') {
    const cause = found.wasted
      ? `after a round was wasted on turn ${found.wasted.turn + 1}`
      : 'that could not be avoided'
    const manner =
      found.needlessRisks > 0
        ? `and luck covered ${counted(found.needlessRisks, 'needless risk')}`
        : found.gambles > 0
          ? `with ${counted(found.gambles, 'gamble')} ${cause}`
          : 'without once risking your neck'
    return `Solved in ${counted(found.turns, 'turn')}, ${manner}.`
  }
  const { review } = found
  if (found.verdict === 'bad-luck') return `Bad luck. ${reviewNote(review, exact)}`
  const why =
    found.fault === 'wasted-round'
      ? `${deedName(review.action)} spent a round on a guess while there was a safe way on.`
      : reviewNote(review, exact)
  return `A mistake on turn ${review.turn + 1}. ${why}`
}
