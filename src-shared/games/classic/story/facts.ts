import { CAVE_TITLES } from '../../../cave/catalogue'
import type { Room } from '../../../cave/cave'
import { RULE_SETS } from '../rules'
import type { Marks } from '../../../cave/marks'
import { HAZARDS, type Hazard } from '../../../cave/terms'
import type { Layout, Outcome } from '../terms'
import type { CaseView } from '../view'
import { counted, listOf } from '../../../base/text'
import { MARK_NAMES } from '../../../words/facts'

// The plain facts, in the same words on every face of the game.

export const WARNING_NAMES: Record<Hazard, string> = {
  wumpus: 'voices',
  pit: 'creaking timber',
  bats: 'tyres',
}

export const OUTCOME_NAMES: Record<Outcome, string> = {
  won: 'Case closed',
  pit: 'Through the floor',
  wumped: 'Wumped',
  self: 'Shot by his own hand',
  unarmed: 'Out of rounds',
}

function exitsText({ rules, exits }: Pick<CaseView, 'rules' | 'exits'>): string {
  const { exitNames } = RULE_SETS[rules]
  return exits.map((exit, index) => (exitNames ? `${exit} (${exitNames[index]})` : exit)).join(', ')
}

function warningsText(warnings: readonly Hazard[]): string {
  const heard = HAZARDS.flatMap((hazard) => {
    const count = warnings.filter((warning) => warning === hazard).length
    return count === 0 ? [] : [`${WARNING_NAMES[hazard]}${count > 1 ? ' twice' : ''} (${hazard})`]
  })
  return heard.join(', ') || 'none'
}

export const factsText = (view: CaseView): string =>
  `Room ${view.room}. Exits: ${exitsText(view)}. Warnings: ${warningsText(view.warnings)}. Rounds: ${view.ammo}.`

export const layoutText = ({ hunter, wumpus, pits, bats }: Layout): string =>
  `Hunter: ${hunter}. The Wumpus: ${wumpus}. Rotten floors: ${listOf(pits)}. Vans: ${listOf(bats)}.`

/** How the case stands: the facts, or how it ended and where everything was. */
export function standingLines(view: CaseView, layout: Layout, assisted: boolean): string[] {
  const { outcome, turn } = view
  if (!outcome) return [factsText(view)]
  const ending = `${OUTCOME_NAMES[outcome]} (${outcome}), after ${counted(turn, 'turn')}`
  return [`${ending}${assisted ? ', assisted' : ''}.`, layoutText(layout)]
}

/** What the map shows of a room, for those who do not see the map. */
export function remarksOn(room: Room, { steps }: CaseView, marks: Marks): string {
  const visit = steps.findLast((step) => step.room === room)
  const mark = marks[room]
  const heard = visit && `heard ${visit.warnings.length > 0 ? warningsText(visit.warnings) : 'nothing'}`
  return [heard, mark && `${mark === 'safe' ? 'marked' : 'suspect'} ${MARK_NAMES[mark]}`]
    .map((remark) => (remark ? `; ${remark}` : ''))
    .join('')
}

export const termsText = ({
  rules,
  caveKind,
  cave,
  fair,
}: Pick<CaseView, 'rules' | 'caveKind' | 'cave' | 'fair'>) =>
  `${rules} rules, ${CAVE_TITLES[caveKind]}, ${counted(cave.length, 'room')}${fair ? ', fair' : ''}`
