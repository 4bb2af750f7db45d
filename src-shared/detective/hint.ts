import { leadsTo, type Room } from '../cave/cave'
import { HAZARDS, type Action } from '../solo/terms'
import type { CaseView } from '../solo/view'
import { listOf } from '../text'
import { Belief } from './belief'
import { SOUNDS, THINGS, warnedIn, whereWumpusIs, whySafe, type Argument } from './evidence'
import type { Hint } from './findings'
import { aChanceOf, pathText } from './phrases'
import { planFor, type Plan } from './plan'
import { chancesOf, riskOf } from './risk'

const NO_LEADS = 'No safe room within reach has more to tell.'

/** Why he cannot walk on. */
function deadEnd(belief: Belief): Argument {
  const kinds = (['pit', 'bats'] as const).filter((kind) => warnedIn(belief, kind).length > 0)
  const witnesses = kinds.flatMap((kind) => warnedIn(belief, kind))
  if (kinds.length === 0) return { text: NO_LEADS, witnesses }
  const heard = kinds.map((kind) => `${SOUNDS[kind]} from ${listOf(warnedIn(belief, kind))}`)
  return { text: `You heard ${heard.join(', and ')}. ${NO_LEADS}`, witnesses }
}

function shotArgument(belief: Belief, { kind, from, deed }: Plan, path: readonly Room[]): Argument {
  const { text, witnesses } = whereWumpusIs(belief)
  const shot = `from ${from === belief.room ? 'here' : from}`
  if (kind === 'sure-shot') return { text: `${text} One shot ${shot} cannot miss.`, witnesses }
  const { hit } = chancesOf(belief, path, from)
  const risk = riskOf(belief, deed, from)
  const cost =
    risk > 0 && belief.ammo > 1 ? `, and ${aChanceOf(belief, risk)} of bringing him down on you` : ''
  const prospect =
    hit > 0
      ? `The best gamble is a shot ${shot}, with ${aChanceOf(belief, hit)} to hit${cost}.`
      : `A shot ${shot} cannot hit him, but no step promises more.`
  const dead = deadEnd(belief)
  return { text: `${dead.text} ${text} ${prospect}`, witnesses: [...dead.witnesses, ...witnesses] }
}

function blindStepArgument(belief: Belief, { deed }: Plan, room: Room): Argument {
  const kinds = HAZARDS.filter((kind) => belief.chance(kind, room) > 0)
  const beside = kinds.map((kind) =>
    warnedIn(belief, kind).filter((from) => leadsTo(belief.cave, from, room)),
  )
  const heard = kinds.flatMap((kind, index) =>
    beside[index]!.length > 0 ? [`${SOUNDS[kind]} from ${listOf(beside[index]!)}`] : [],
  )
  // After a ride, the warnings that he has may all be from before it.
  const grounds =
    heard.length === kinds.length ? `You heard ${listOf(heard)}, so` : 'By what you heard earlier,'
  const dangers = kinds.map((kind) => `${aChanceOf(belief, belief.chance(kind, room))} of ${THINGS[kind]}`)
  const risk = riskOf(belief, deed)
  const cost = risk > 0 ? `with ${aChanceOf(belief, risk)} that it ends the case` : 'and it cannot kill you'
  return {
    text: `${NO_LEADS} ${grounds} ${room} has ${listOf(dangers)}. Going in is the best gamble, ${cost}.`,
    witnesses: beside.flat(),
  }
}

function argumentFor(belief: Belief, plan: Plan): Argument {
  const { deed } = plan
  if (deed.do === 'shoot') return shotArgument(belief, plan, deed.path)
  return plan.kind === 'lead' ? whySafe(belief, deed.room) : blindStepArgument(belief, plan, deed.room)
}

const QUESTIONS: Record<Plan['kind'], string> = {
  'sure-shot': 'Where does that leave the Wumpus?',
  lead: 'Which room does that clear?',
  'long-shot': 'Is a round a better bet than a step?',
  'blind-step': 'Which way is the least bad?',
}

const deedText = (deed: Action) => (deed.do === 'move' ? `to ${deed.room}` : `fire ${pathText(deed.path)}`)

function actionText({ route, from, deed }: Plan): string {
  const [next] = route
  if (!next) return deed.do === 'move' ? `Walk to ${deed.room}.` : `Fire ${pathText(deed.path)}.`
  if (deed.do === 'move') return `Walk to ${next}, on the way ${deedText(deed)}.`
  return `Walk to ${next}${next === from ? '' : ` and on to ${from}`}, then ${deedText(deed)}.`
}

/** The built-in detective's next action in an open case, and how he came to it. */
export function hintFor(view: CaseView): Hint {
  const belief = new Belief(view)
  const plan = planFor(belief)
  const { text, witnesses } = argumentFor(belief, plan)
  const rooms = [...new Set(witnesses.length > 0 ? witnesses : [belief.room])].sort((a, b) => a - b)
  const places = rooms.length > 5 ? 'the rooms where you have stood' : listOf(rooms)
  return {
    where: {
      rooms,
      text: `Think about what you heard, and did not hear, in ${places}. ${QUESTIONS[plan.kind]}`,
    },
    reason: text,
    action: plan.action,
    actionText: actionText(plan),
  }
}
