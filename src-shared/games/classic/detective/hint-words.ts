import type { Room } from '../../../cave/cave'
import type { Advice, Alibi, Decision, Deduction, Warned } from './deductions'
import type { Hint } from './findings'
import { HAZARDS, type Hazard } from '../../../cave/terms'
import { listOf, capitalised } from '../../../base/text'
import { aChanceOf, pathText } from './phrases'
import { HAZARD_NAMES, HAZARD_NOUNS } from '../../../words/facts'

type Of<Type extends Deduction['type']> = Extract<Deduction, { type: Type }>

const SOUNDS: Record<Hazard, string> = { wumpus: 'voices', pit: 'creaking', bats: 'tyres' }
/** A longer list of rooms is counted instead. */
const MOST_LISTED = 5

const QUESTIONS: Record<Decision['kind'], string> = {
  'sure-shot': 'Where does that leave the Wumpus?',
  lead: 'Which room does that clear?',
  'long-shot': 'Is a round a better bet than a step?',
  'blind-step': 'Which way is the least bad?',
}

const warningText = ({ kind, rooms }: Warned) => `${SOUNDS[kind]} from ${listOf(rooms)}`
const standText = (from: Room | null) => `from ${from ?? 'here'}`

function alibiText(alibi: Alibi, kind: Hazard): string {
  if (alibi.type === 'stood-in') return `you have stood in ${listOf(alibi.rooms)}`
  return alibi.type === 'quiet-beside'
    ? `you heard no ${SOUNDS[kind]} from ${alibi.from} (next to ${alibi.room})`
    : `you also heard voices from ${alibi.from} (not next to ${alibi.room})`
}

function narrowedText({ kind, from, count, alibis, rooms }: Of<'narrowed'>): string {
  const both = count === 2 && rooms.length === 2
  const places = listOf(rooms, both ? 'and' : 'or')
  const conclusion =
    kind === 'wumpus'
      ? `the Wumpus, whose voices you heard from ${from}, is in ${places}`
      : count === 2
        ? `the two ${HAZARD_NOUNS[kind]}s that you heard from ${from} are ${both ? 'in' : 'among'} ${places}`
        : `the ${HAZARD_NOUNS[kind]} that you heard from ${from} is in ${places}`
  const grounds = alibis.length > 0 ? `${listOf(alibis.map((alibi) => alibiText(alibi, kind)))}, so ` : ''
  return `${capitalised(grounds + conclusion)}.`
}

function everythingText({ kind, sources, warned, afterShots, conclusion }: Of<'from-everything'>): string {
  const where =
    sources.length > MOST_LISTED ? `the ${sources.length} rooms where you last listened` : listOf(sources)
  const finding =
    'notIn' in conclusion
      ? `cannot be in ${conclusion.notIn}`
      : conclusion.among.length > MOST_LISTED
        ? `could be in any of ${conclusion.among.length} rooms`
        : `is in ${listOf(conclusion.among, 'or')}`
  const heard = `You heard ${warned ? '' : 'no '}${SOUNDS[kind]} from ${where}`
  return `${heard}; with ${afterShots ? 'your shooting and ' : ''}all that went before, ${HAZARD_NAMES[kind]} ${finding}.`
}

function safeText({ room, beenThere, quiet }: Of<'safe'>): string {
  const heard = quiet.map(({ from, kinds }) => {
    const sounds = kinds.map((kind) => SOUNDS[kind])
    return `${kinds.length === HAZARDS.length ? 'nothing' : `no ${listOf(sounds, 'or')}`} from ${from}`
  })
  const clauses = [
    ...(beenThere ? [`you have been in ${room} before`] : []),
    ...(heard.length > 0 ? [`you heard ${listOf(heard)}, next door to ${room}`] : []),
  ]
  return clauses.length > 0
    ? `${capitalised(clauses.join(', and '))}, so ${room} is safe.`
    : `So ${room} is safe.`
}

function longShotText({ from, hit, ambush }: Of<'long-shot'>, exact: boolean): string {
  if (hit === 0) return `A shot ${standText(from)} cannot hit him, but no step promises more.`
  const cost = ambush > 0 ? `, and ${aChanceOf(ambush, exact)} of bringing him down on you` : ''
  return `The best gamble is a shot ${standText(from)}, with ${aChanceOf(hit, exact)} to hit${cost}.`
}

function blindStepText({ room, warnings, dangers, risk }: Of<'blind-step'>, exact: boolean): string {
  const grounds = warnings
    ? `You heard ${listOf(warnings.map(warningText))}, so`
    : 'By what you heard earlier,'
  const chances = dangers.map(({ kind, chance }) => `${aChanceOf(chance, exact)} of ${HAZARD_NAMES[kind]}`)
  const cost = risk > 0 ? `with ${aChanceOf(risk, exact)} that it ends the case` : 'and it cannot kill you'
  return `${grounds} ${room} has ${listOf(chances)}. Going in is the best gamble, ${cost}.`
}

export function deductionText(deduction: Deduction, exact: boolean): string {
  switch (deduction.type) {
    case 'narrowed':
      return narrowedText(deduction)
    case 'explained':
      return `That leaves ${listOf(deduction.rooms)} to explain the ${SOUNDS[deduction.kind]} heard from ${deduction.from}.`
    case 'wumpus-heard-elsewhere':
      return `You heard the Wumpus from ${deduction.from}, which is not next to ${deduction.room}.`
    case 'left-by-quiet': {
      const { quiet, rooms } = deduction
      const left = rooms.length > MOST_LISTED ? `${rooms.length} rooms` : `only ${listOf(rooms, 'or')}`
      return `You heard no voices from ${listOf(quiet, 'or')}, and that leaves the Wumpus ${left}.`
    }
    case 'from-everything':
      return everythingText(deduction)
    case 'safe':
      return safeText(deduction)
    case 'no-leads': {
      const heard = deduction.barredBy.map(warningText).join(', and ')
      return `${heard && `You heard ${heard}. `}No safe room within reach has more to tell.`
    }
    case 'sure-shot':
      return `One shot ${standText(deduction.from)} cannot miss.`
    case 'long-shot':
      return longShotText(deduction, exact)
    case 'blind-step':
      return blindStepText(deduction, exact)
  }
}

function actionText({ route: [next], from, deed }: Decision): string {
  if (deed.do === 'move')
    return next ? `Walk to ${next}, on the way to ${deed.room}.` : `Walk to ${deed.room}.`
  if (!next) return `Fire ${pathText(deed.path)}.`
  return `Walk to ${next}${next === from ? '' : ` and on to ${from}`}, then fire ${pathText(deed.path)}.`
}

export function wordAdvice({ decision, deductions, sources, exact }: Advice): Hint {
  const places = sources.length > MOST_LISTED ? 'the rooms where you have stood' : listOf(sources)
  return {
    where: {
      rooms: sources,
      text: `Think about what you heard, and did not hear, in ${places}. ${QUESTIONS[decision.kind]}`,
    },
    reason: deductions.map((deduction) => deductionText(deduction, exact)).join(' '),
    action: decision.action,
    actionText: actionText(decision),
  }
}
