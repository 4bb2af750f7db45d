import { z } from 'zod'
import { accept, DONE, withoutValue, type Result } from '../../base/result'
import { counted } from '../../base/text'
import { CAVE_TITLES } from '../../cave/catalogue'
import { confirmed } from '../../solo/case-command'
import { intent, type CaseKind, type Order } from '../../solo/case-kind'
import { saying } from '../../solo/case-state'
import { CLASSIC_COMMANDS, CLASSIC_ENTRANCES } from './commands'
import { CLASSIC_AGENT } from './agent'
import { ClassicAttempt, classicDeal } from './attempt'
import { CLASSIC_FORMAT, unpackClassic, writeCaseCode } from './code'
import type { Hint } from './detective/findings'
import { startCase } from './engine'
import { chancesOfShot, classicHand, openNotebook, run } from './help'
import { obeyClassicLine, readClassicLine } from './line'
import { summarySchema, type ClassicSummary } from './record'
import { CLASSIC_FIELDS, sameTerms, specFor, TEACHING_CASE } from './request'
import type { CaseSpec } from './spec'
import { classicStatistics } from './statistics'
import { layoutText, OUTCOME_NAMES } from './story/facts'
import { INSTRUCTIONS } from './story/instructions'
import { notebookLines } from './story/notebook'
import { RULE_SET_NAMES } from './terms'
import { walkTo } from './walk'

/** With `list`, the odds are said as well. */
const commandSchema = z.object({
  do: z.literal(['open-notebook', 'close-notebook']),
  list: z.boolean().optional(),
  confirmed,
})

function orderOf(checked: Result<CaseSpec>): Result<Order> {
  if (!checked.ok) return checked
  const spec = checked.value
  const code = writeCaseCode(spec)
  return accept({
    code,
    slow: spec.fair,
    async deal(jobs) {
      // An ordinary deal is done sooner than a thread can be asked for it.
      const start = spec.fair ? await run(jobs, 'startCase', spec) : startCase(spec)
      return start.ok ? accept(classicDeal(start.value, code)) : start
    },
  })
}

export const CLASSIC = {
  name: 'classic',

  rules: RULE_SET_NAMES,
  fields: CLASSIC_FIELDS,
  order: (request, freshSeed) => orderOf(specFor(request as never, freshSeed)),
  another: ({ state }) => sameTerms(state.spec),
  codeFormat: CLASSIC_FORMAT,
  readCode: (take) => orderOf(unpackClassic(take)),

  version: 1,
  read: ClassicAttempt.read,
  summary: summarySchema,
  card: ({ rules, caveKind, outcome, turns, fair }: ClassicSummary) => ({
    terms: `${INSTRUCTIONS[rules].title} · ${CAVE_TITLES[caveKind]}`,
    result: OUTCOME_NAMES[outcome!],
    length: counted(turns, 'turn'),
    tags: fair ? ['fair'] : [],
  }),
  statistics: classicStatistics,

  walk(hand, room) {
    const walked = hand.takeTurns((step) => walkTo(hand.attempt.work, room, step))
    const { hunter, outcome } = hand.attempt.state
    if (!walked.ok || walked.value === 'arrived' || outcome) return withoutValue(walked)
    return saying(`You stop in ${hunter}, short of ${room}: things have changed.`)
  },
  mark: (hand, room, mark) => hand.change(() => hand.attempt.mark(room, mark)),
  commandSchema,
  async obey(command: z.output<typeof commandSchema>, cases) {
    const hand = classicHand(cases)
    if (!hand.ok) return hand
    const { attempt } = hand.value
    if (command.do === 'close-notebook') return ((attempt.notebook = null), DONE)
    const opened = hand.value.askBeforeHelp(command) ?? (await openNotebook(hand.value))
    const odds = opened.ok && command.list && attempt.notebook?.shown
    return odds ? accept({ do: 'say', lines: notebookLines(odds), topic: 'odds' }) : opened
  },
  commands: CLASSIC_COMMANDS,
  entrances: CLASSIC_ENTRANCES,
  readLine: readClassicLine,
  obeyLine: obeyClassicLine,
  intents: {
    'case:teach': intent(z.undefined(), (cases) => cases.start(TEACHING_CASE, 'teaching').then(withoutValue)),
    'case:advice': intent(z.undefined(), async (cases) => {
      const hand = classicHand(cases)
      return hand.ok ? hand.value.wholeHint() : hand
    }),
    'case:shot-chances': intent(z.array(z.int().min(0)).max(5), async (cases, path) => {
      const hand = classicHand(cases)
      return hand.ok ? chancesOfShot(hand.value, path) : hand
    }),
  },
  movedOn(hand) {
    if (hand.attempt.notebook && !hand.attempt.outcome) hand.inBackground(openNotebook(hand))
  },

  truthText: ({ state }) => layoutText(state),
  hints: {
    find: ({ cases, attempt }) => run(cases.jobs, 'hintFor', attempt.work.view()),
    follow: (hand, { action }) => hand.takeTurns((step) => step(action)),
    readingTime: ({ reason }) => Math.min(4000, 1000 + 12 * reason.length),
  },
  debrief: ({ work }, jobs) => run(jobs, 'debrief', work.stateAt(0), work.actions),
  jobs: () => import('./jobs'),

  agent: CLASSIC_AGENT,
  bots: () => import('./bots'),
  losses: { pit: 'fell', wumped: 'Wumped', self: 'shot itself', unarmed: 'out of rounds' },
} as const satisfies CaseKind<ClassicAttempt, Hint>
