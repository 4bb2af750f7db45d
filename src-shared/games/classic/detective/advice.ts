import { leadsTo, type Room } from '../../../cave/cave'
import { HAZARDS, type Hazard } from '../../../cave/terms'
import type { CaseView } from '../view'
import { Belief } from './belief'
import { decide } from './decision'
import type { Advice, Decision, Warned } from './deductions'
import { argued, inOrder, joined, warnedIn, whereWumpusIs, whySafe, type Argument } from './evidence'
import { chancesOf, riskOf } from './risk'

function warningsOf(belief: Belief, kinds: readonly Hazard[], beside?: Room): Warned[] {
  return kinds.flatMap((kind) => {
    const rooms = warnedIn(belief, kind).filter((from) => !beside || leadsTo(belief.cave, from, beside))
    return rooms.length > 0 ? [{ kind, rooms }] : []
  })
}

const roomsIn = (warnings: Warned[]) => warnings.flatMap(({ rooms }) => rooms)

function shotArgument(belief: Belief, { kind, from, deed }: Decision, path: readonly Room[]): Argument {
  const stand = from === belief.room ? null : from
  if (kind === 'sure-shot') return joined(whereWumpusIs(belief), argued({ type: 'sure-shot', from: stand }))
  const barredBy = warningsOf(belief, ['pit', 'bats'])
  const { hit } = chancesOf(belief, path, from)
  const ambush = belief.ammo > 1 ? riskOf(belief, deed, from) : 0
  return joined(
    argued({ type: 'no-leads', barredBy }, roomsIn(barredBy)),
    whereWumpusIs(belief),
    argued({ type: 'long-shot', from: stand, hit, ambush }),
  )
}

function blindStepArgument(belief: Belief, { deed }: Decision, room: Room): Argument {
  const kinds = HAZARDS.filter((kind) => belief.chance(kind, room) > 0)
  const heard = warningsOf(belief, kinds, room)
  const warnings = heard.length === kinds.length ? heard : null
  const dangers = kinds.map((kind) => ({ kind, chance: belief.chance(kind, room) }))
  return joined(
    argued({ type: 'no-leads', barredBy: [] }),
    argued({ type: 'blind-step', room, warnings, dangers, risk: riskOf(belief, deed) }, roomsIn(heard)),
  )
}

function argumentFor(belief: Belief, decision: Decision): Argument {
  const { deed, kind } = decision
  if (deed.do === 'shoot') return shotArgument(belief, decision, deed.path)
  return kind === 'lead' ? whySafe(belief, deed.room) : blindStepArgument(belief, decision, deed.room)
}

/** The built-in detective's next action in an open case, and how he came to it. */
export function adviceFor(view: CaseView): Advice {
  const belief = new Belief(view)
  const decision = decide(belief)
  const { deductions, sources } = argumentFor(belief, decision)
  return {
    decision,
    deductions,
    sources: inOrder(sources.length > 0 ? sources : [belief.room]),
    exact: belief.exact,
  }
}
