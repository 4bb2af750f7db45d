import { z } from 'zod'
import { accept } from '../../base/result'
import { clockText, counted } from '../../base/text'
import { intent, type CaseKind } from '../../solo/case-kind'
import { COLD_COMMANDS, COLD_ENTRANCES } from './commands'
import { campaignProgress, countStamps, openCaseAfter, stampsPart } from './campaign/campaign-session'
import { withoutMarksIn } from './marks'
import { COLD_AGENT } from './play/agent'
import { ColdAttempt } from './play/attempt'
import { COLD_FORMAT, unpackCold } from './play/code'
import { coldCommandSchema, followHint, obeyCold, walk } from './play/commands'
import { dailyFlavourOf } from './play/daily'
import { crossesOff, run, type WordedColdHint } from './play/hand'
import { obeyColdLine, readColdLine } from './play/line'
import { COLD_FIELDS, coldOrder, orderOf, packedOrder, type ColdRequest } from './play/order'
import { COLD_VERSION, coldSummarySchema, type ColdSummary } from './play/record'
import { coldStatistics } from './play/statistics'
import { coldTruthLine } from './story/leads'
import { COLD_OUTCOME_NAMES } from './story/story'
import { GRADE_NAMES } from './terms'
import { coldTruthOf, coldViewOf } from './view'
import { hintWords, hintWordsAfterSlip } from './story/hints'

/** A case file is YAML, and has no tag of its own but its keys. */
const CASE_FILE_KEY = /^[ \t{]{0,20}"?(district|wumpus)"? ?:/im

export const COLD = {
  name: 'cold',

  rules: ['cold'],
  fields: COLD_FIELDS,
  claims: ({ grade, statements, technique, campaign, caseText }: ColdRequest) =>
    (grade ?? statements ?? technique ?? campaign ?? caseText) !== undefined,
  order: coldOrder,
  another: ({ spec }): ColdRequest => ({
    rules: 'cold',
    grade: spec.grade,
    statements: spec.source === 'dealt' ? spec.statements : 'mixed',
  }),
  openNext: async ({ record, received }, cases) =>
    record.campaign && !received ? openCaseAfter(cases, record.campaign) : null,
  requestInFile: (caseName, caseText, expected): ColdRequest | null =>
    expected || CASE_FILE_KEY.test(caseText) ? { caseText, caseName } : null,
  flavourOf: dailyFlavourOf,
  codeFormat: COLD_FORMAT,
  readCode(take) {
    const spec = unpackCold(take)
    return spec.ok ? accept(orderOf(spec.value)) : spec
  },
  readPacked: packedOrder,

  version: COLD_VERSION,
  read: ColdAttempt.read,
  summary: coldSummarySchema,
  card: ({ title, grade, district, campaign, outcome, guesses, slips, seconds }: ColdSummary) => ({
    title,
    terms: `${GRADE_NAMES[grade]} · ${district}`,
    result: COLD_OUTCOME_NAMES[outcome!],
    length: clockText(1000 * seconds),
    tags: [
      campaign ? `campaign ${campaign}` : 'cold',
      ...(outcome === 'won' && guesses === 0 ? ['no guess'] : []),
      ...(outcome === 'won' && slips > 0 ? [counted(slips, 'slip')] : []),
    ],
  }),
  filters: { campaign: ({ campaign }: ColdSummary) => campaign !== undefined },
  statistics: coldStatistics,
  backupPart: stampsPart,

  walk,
  mark: (hand, room, mark) =>
    hand.changeMarks(() =>
      hand.attempt.pencil([{ mark: 'call', room, kind: mark === 'safe' ? 'empty' : mark }]),
    ),
  commandSchema: coldCommandSchema,
  obey: obeyCold,
  commands: COLD_COMMANDS,
  entrances: COLD_ENTRANCES,
  readLine: readColdLine,
  obeyLine: obeyColdLine,
  intents: {
    'campaign:progress': intent(z.undefined(), async (cases) => accept(await campaignProgress(cases))),
  },
  movedOn({ attempt: { record }, cases }) {
    if (record.campaign && record.verdict) countStamps(cases, cases.attemptsAt(record.case).reverse())
  },

  truthText: ({ record }) => coldTruthLine(coldTruthOf(record.dealt)),
  hints: {
    async find(hand, whole) {
      const { attempt, cases } = hand
      // After a slip, it is the proof that was there. The slip has already dealt with the mark in its room.
      const slip = attempt.state.outcome ? attempt.state.slips.at(-1) : undefined
      const state = attempt.stateAt(attempt.state.turn - (slip ? 1 : 0))
      const marks = slip ? withoutMarksIn(attempt.marks, slip.room) : attempt.marks
      const hint = await (whole
        ? run(cases.jobs, 'proofFor', state)
        : run(cases.jobs, 'coldHintFor', state, marks, crossesOff(hand)))
      return { ...hint, words: (slip ? hintWordsAfterSlip : hintWords)(coldViewOf(state), hint) }
    },
    follow: followHint,
    readingTime: ({ words }) => Math.min(8000, 1000 + 12 * words.argument.join(' ').length),
    // The mark that it calls wrong may have been put right.
    outlastsMarks: ({ type }) => type !== 'wrong-mark',
  },
  async judge(attempt, jobs) {
    const { turn } = attempt.state
    const debrief = await run(jobs, 'coldDebriefOf', ...attempt.forDebrief())
    // He may have carried on meanwhile.
    if (attempt.state.turn === turn) attempt.judge(debrief)
  },
  debrief: (attempt, jobs) => run(jobs, 'coldDebriefOf', ...attempt.forDebrief()),
  replaysDebrief: true,
  jobs: () => import('./play/jobs'),

  agent: COLD_AGENT,
  bots: () => import('./play/bots'),
  losses: { pit: 'fell', bats: 'met a van', wumped: 'Wumped', missed: 'missed', 'gave-up': 'gave up' },
} as const satisfies CaseKind<ColdAttempt, WordedColdHint>
