import { expect } from 'vitest'
import { startCommand } from '../support/command'
import {
  isGamble,
  withBetterGambles,
  withEarlierMistakes,
  withOwnBreakthroughs,
  withOwnBriefing,
  withOwnVerdict,
  withRideRisks,
  withWastedRounds,
} from './corrections'
import { BUILDS, IS_FIRST_RELEASE, releasedPartOf } from './release'

const EVENTS = ['walked', 'carried', 'bumped', 'fired', 'missed', 'stirred', 'stayed', 'ended']
const YOB_CODES = 'WN-11'
const WAKING = ['missed', 'bumped']

/** Leaves out the time, chance ids, the wording of refusals and cold hints, new kinds of event and the last digits of a chance. */
const comparable = (reply, isCold: boolean) =>
  JSON.parse(JSON.stringify(reply), function (key, value) {
    if (['message', 'attempt', 'started'].includes(key) || (key === 'at' && 'do' in this)) return typeof value
    if (isCold && ['reason', 'text', 'worked', 'milliseconds'].includes(key)) return typeof value
    if (key === 'events') return value.filter(({ type }) => EVENTS.includes(type))
    return typeof value === 'number' ? Number(value.toFixed(9)) : value
  })

/** Both builds' `agent`, asked the same. */
export function startAgents(cleanup, args: string[] = []) {
  const agents = [BUILDS.release, BUILDS.today].map((command) => startCommand(['agent', ...args], command))
  cleanup(() => Promise.all(agents.map((agent) => agent.end())))
  let asked: string[] = []
  let wokenOnTurn: number | null = null
  let turn = 0
  let fair = false
  let isCold = false
  let hows: string[] | undefined
  const gambledOn = new Set<number>()
  return async (request) => {
    const line = typeof request === 'string' ? request : JSON.stringify(request)
    asked = request.do === 'new' ? [line] : [...asked, line]
    for (const agent of agents) agent.type(line)
    const [released, today] = await Promise.all(
      agents.map(async (agent) => JSON.parse(await agent.nextLine())),
    )
    if (request.do === 'new') {
      wokenOnTurn = null
      fair = !!(request.fair || request.daily)
      isCold = 'clues' in released
      hows = undefined
      gambledOn.clear()
    }
    hows = today.debrief?.breakthroughs?.map(({ how }) => how) ?? hows
    turn = released.turn ?? turn
    if (isGamble(released)) gambledOn.add(turn)
    if (released.case?.startsWith(YOB_CODES) && released.events.some(({ type }) => WAKING.includes(type)))
      wokenOnTurn ??= released.turn
    const corrected = withWastedRounds(
      wokenOnTurn === null ? released : withRideRisks(released, today, wokenOnTurn),
      today,
    )
    const expected = comparable(
      IS_FIRST_RELEASE
        ? withEarlierMistakes(withBetterGambles(corrected, today, gambledOn, fair), today)
        : withOwnBriefing(
            withOwnVerdict(withOwnBreakthroughs(withWastedRounds(released, today), today), hows),
            today,
          ),
      isCold,
    )
    expect(releasedPartOf(comparable(today, isCold), expected), asked.join('\n').slice(0, 2000)).toEqual(
      expected,
    )
    return released
  }
}
