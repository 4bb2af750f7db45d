import type { ColdDebrief } from '@shared/games/cold/advice'
import { GRADE_NAMES, GRADES, type Grade } from '@shared/games/cold/terms'
import type { ColdView } from '@shared/games/cold/view'
import { clueLine, coldFactsLine, leadLines, type LeadLine } from '@shared/games/cold/story/leads'
import { clockText, counted, listOf } from '@shared/base/text'
import { coldEndingLines, effortText } from '@shared/games/cold/play/result'
import { hasSlipped, slipText } from '@shared/games/cold/story/slips'
import { trialLines } from '@shared/games/cold/story/trial'
import { TECHNIQUES } from '@shared/games/cold/techniques'
import { lessonOf } from '@shared/games/cold/forms/forms'
import { hintWords } from '@shared/games/cold/story/hints'
import { HINT_STEPS } from '@shared/solo/case-state'
import type { WordedColdHint } from '@shared/games/cold/play/hand'
import type { ColdAttempt } from '@shared/games/cold/play/attempt'
import { say, style, wrap } from '../../print/style'
import { campaignProgress } from '@shared/games/cold/campaign/campaign-session'
import { LAST_CASE } from '@shared/games/cold/campaign/chapters'
import { LAST_FILE } from '@shared/games/cold/campaign/night-school'
import type { ColdStatistics, GradeTally } from '@shared/games/cold/play/statistics'
import { COLD_INSTRUCTIONS } from '@shared/games/cold/story/instructions'
import { actionText } from '@shared/words/facts'
import { printShare } from '../../print/bars'
import type { CasePrinter } from '../../print/case-face'
import { printCampaign } from './print-campaign'

const INKS: Record<LeadLine['tone'], (text: string) => string> = {
  plain: style.plain,
  aside: style.dim,
  good: style.lamplight,
  danger: style.danger,
}

const COLD_PRIMER =
  'Type a room to walk there, marks as in "5 floor", "5 7 safe" or "5 no van", and "s 5" to fire your one round.'

const READING_THE_LEADS = {
  heading: 'What is still open',
  text: 'After each step or mark comes a row for every clue that your marks have not used up, with what is left of it. "heard 5: 1 floor in 6 9" is a warning in 5 that leaves one more floor in 6 or 9. A witness goes by what he spoke of, and his room. Each room has a column, so you can see where clues overlap, and the last rows show what it may still hold. A count of zero is crossed off for you.',
}

const OFFER_IN_CAMPAIGN =
  'Type "new" for the next file, "campaign" for all that are open, "debrief" or "quit".'
const OFFER_AFTER_SLIP =
  'Type "carry on", "hint" for the proof that was there, or "give up" to see the truth.'
const OFFER_AFTER_LOSS =
  'Type "retry" for that turn again with your marks, "debrief" for the proof that was there, "new" or "quit".'

export const COLD_PRINTER: CasePrinter<ColdAttempt> = {
  termsText: coldTermsText,
  actionTexts: ({ actions }) =>
    actions.map((action) =>
      action.do === 'move' || action.do === 'shoot' ? actionText(action) : action.do.replace('-', ' '),
    ),
  printFacts: printColdFacts,
  primer: COLD_PRIMER,
  printWalk(attempt, from) {
    const entered = attempt.state.visited.slice(attempt.view(from).visited.length)
    if (entered.length > 1) say(style.dim(wrap(`You enter ${listOf(entered)}.`)))
  },
  printDesk: printLeads,
  marksOf: ({ record }) => record.pencil,
  printHint: (attempt, { hint, hintStep, watching }) =>
    printColdHint(attempt.view(), hint as WordedColdHint, hintStep, watching),
  offer({ outcome, record: { campaign } }) {
    if (!outcome) return OFFER_AFTER_SLIP
    if (outcome !== 'won') return OFFER_AFTER_LOSS
    return campaign && campaign !== LAST_CASE && campaign !== LAST_FILE ? OFFER_IN_CAMPAIGN : null
  },
  topics: {
    // They are printed as they change.
    marks() {},
    leads(attempt: ColdAttempt, [facts]) {
      say(style.bold(wrap(facts!)))
      printLeads(attempt)
    },
  },
  commands: { campaign: async (session) => printCampaign(await campaignProgress(session)) },
  instructionsFor: () => ({
    ...COLD_INSTRUCTIONS,
    sections: [...COLD_INSTRUCTIONS.sections, READING_THE_LEADS],
  }),
  printDebrief: printColdDebrief,
  printStatistics({ grades, techniques, others }: ColdStatistics) {
    for (const grade of GRADES) if (grades[grade].played > 0) printGrade(grade, grades[grade])
    if (others > 0) say(`${counted(others, 'other cold case')}: repeats, the campaign’s and written ones.`)
    for (const tally of techniques) say(wrap(`${TECHNIQUES[tally.technique].name}: ${effortText(tally)}`))
  },
}

function printGrade(
  grade: Grade,
  { played, closed, withoutGuess, withoutHelp, best, medianSeconds }: GradeTally,
): void {
  const times = best
    ? `, best time ${clockText(1000 * best.seconds)}, median ${clockText(1000 * medianSeconds!)}`
    : ''
  say(`${style.bold(`cold, ${GRADE_NAMES[grade]}`)}: ${played} played${times}`)
  const rows = { Closed: closed, 'Without a guess': withoutGuess, 'And without help': withoutHelp }
  for (const [name, count] of Object.entries(rows)) printShare(name, count, played)
}

function coldTermsText(attempt: ColdAttempt): string {
  const { grade, district } = attempt.view()
  const { campaign } = attempt.record
  const kind = campaign ? `case ${campaign} of the campaign` : 'a cold case'
  return `${kind}, grade ${grade} (${GRADE_NAMES[grade]}), ${district.title}, ${counted(district.cave.length, 'room')}`
}

function printColdFacts(attempt: ColdAttempt, turn: number): void {
  const view = attempt.view(turn)
  const [facts, ...rest] = hasSlipped(view)
    ? [slipText(view)]
    : view.outcome
      ? coldEndingLines(attempt.sheet())
      : [coldFactsLine(view)]
  say(style.bold(wrap(facts!)))
  for (const line of rest) say(wrap(line))
}

const explained = new Set<string>()

/** Each form and by-law, the first time that this run meets it. */
function explainNewForms({ clues }: ColdView): void {
  for (const lesson of clues.map(lessonOf)) {
    if (!lesson || explained.has(lesson.id)) continue
    explained.add(lesson.id)
    say(style.dim(wrap(`${lesson.title}. ${lesson.text}`)))
  }
}

function printLeads(attempt: ColdAttempt): void {
  const width = (process.stdout.columns || 120) - 1
  explainNewForms(attempt.view())
  say()
  for (const { text, tone } of leadLines(attempt.view(), attempt.marks, width))
    say(
      INKS[tone](text.length > width ? wrap(text) : text).replaceAll(
        '·',
        tone === 'plain' ? style.dim('·') : '·',
      ),
    )
  for (const line of trialLines(attempt.trial)) say(style.bold(wrap(line)))
}

function printClues(view: ColdView, ids: readonly number[]): void {
  for (const id of ids) say(wrap(`- ${clueLine(view, view.clues[id - 1]!)}`))
}

function printColdHint(view: ColdView, hint: WordedColdHint, step: number, watching: boolean): void {
  const { pointer, argument, conclusion } = hint.words
  const tell = (...lines: string[]) => lines.forEach((line) => say(style.lamplight(wrap(line))))
  if (watching) return tell('', ...argument, conclusion)
  tell(...[[pointer], argument, [conclusion]][step - 1]!)
  if (step === 1) printClues(view, hint.clues)
  if (step === 1 && hint.technique)
    say(wrap(`${TECHNIQUES[hint.technique].name}. ${TECHNIQUES[hint.technique].idea}`))
  say(style.dim(step < HINT_STEPS ? 'Type "hint" again for more.' : 'Type "do" to do just that.'))
}

function printColdDebrief(attempt: ColdAttempt, { breakthroughs, guesses, missed }: ColdDebrief): void {
  const view = attempt.view()
  say(
    style.bold(
      breakthroughs.length > 0 ? counted(breakthroughs.length, 'breakthrough') : 'No breakthroughs.',
    ),
  )
  for (const [
    index,
    { room, turn, how, milliseconds, clues, technique, instead },
  ] of breakthroughs.entries()) {
    const ink = instead ? style.danger : style.lamplight
    say(ink(`${index + 1}. Room ${room}, on turn ${turn}: ${how}, in ${clockText(milliseconds)}.`))
    if (technique) say(`${instead ? 'The way on was there: ' : ''}${TECHNIQUES[technique].name}.`)
    printClues(view, clues)
  }
  const turns = `${guesses.length === 1 ? 'turn' : 'turns'} ${listOf(guesses)}`
  say(
    guesses.length > 0
      ? wrap(`The clues did not prove what you did on ${turns}.`)
      : 'The clues proved every step.',
  )
  if (!missed) return
  const { argument, conclusion } = hintWords(attempt.view(missed.turn), missed.proof)
  say(style.bold(`\nThe proof that was there after turn ${missed.turn}`))
  for (const line of [...argument, conclusion]) say(wrap(line))
  say(`Type "retry ${missed.turn}" to go back there, with your marks.`)
}
