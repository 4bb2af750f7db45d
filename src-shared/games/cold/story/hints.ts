import type { ColdHint, ProofStep } from '../advice'
import type { MarkChange } from '../marks'
import type { ColdView } from '../view'
import { capitalised, listOf } from '../../../base/text'
import { NOUNS } from '../forms/kinds'
import { factsText, reasonsText } from './reasons'
import { clueName } from './tallies'
import { witnessName } from './witnesses'

/** The three stages of a hint. */
export interface HintWords {
  /** Where to look. It gives no answer. */
  pointer: string
  argument: string[]
  /** What to do. */
  conclusion: string
}

/** The argument of some steps, a paragraph to a move. The view is that of their turn, or any later one. */
const stepsText = (view: ColdView, steps: readonly ProofStep[]): string[] =>
  steps.flatMap(({ reasons }) => reasonsText(view, reasons))

export function hintWords(view: ColdView, hint: ColdHint): HintWords {
  const argument = stepsText(view, hint.steps)
  if (hint.type === 'wrong-mark') return wrongMarkWords(view, hint.marks[0]!, argument)
  const last = hint.actions.at(-1)
  if (hint.steps.length > 0)
    return { pointer: pointerTo(view, hint), argument, conclusion: conclusionOf(view, hint) }
  if (!last)
    return {
      pointer: 'The clues prove no step from here.',
      argument: ['This case needs a guess.'],
      conclusion: 'Take your pick.',
    }
  return {
    pointer: `You have enough already. ${last.do === 'move' ? 'Look for a room that is safe.' : 'Look at where he can still be.'}`,
    argument: [
      last.do === 'move'
        ? `Every danger is ruled out in ${last.room}, so it is empty.`
        : `The Wumpus is in ${last.path.at(-1)}, and there is a path to him with no van on it.`,
    ],
    conclusion: conclusionOf(view, hint),
  }
}

/** The same straight after a slip, where the player is asking what he should have done instead. */
export function hintWordsAfterSlip(view: ColdView, hint: ColdHint): HintWords {
  const words = hintWords(view, hint)
  const last = hint.actions.at(-1)
  if (hint.type === 'wrong-mark' || (!last && hint.steps.length === 0)) return words
  if (hint.steps.length > 0) return { ...words, pointer: `There was a sure step instead. ${words.pointer}` }
  const sure = last!.do === 'move' ? `${last!.room} was safe` : `he was in ${last!.path.at(-1)}`
  return { ...words, pointer: `There was no need to gamble: the clues had already shown that ${sure}.` }
}

function pointerTo(view: ColdView, { clues, steps }: ColdHint): string {
  const names = clues.map((id) => clueName(view, view.clues[id - 1]!))
  const rule = steps.some(({ oneCopBought }) => oneCopBought)
  const reminder = 'Remember that exactly one cop is bought.'
  if (names.length === 0) return reminder
  const look = names.length === 1 ? `Look again at ${names[0]}.` : `Take these together: ${listOf(names)}.`
  return rule ? `${look} ${reminder}` : look
}

function conclusionOf(view: ColdView, { actions, steps }: ColdHint): string {
  const last = actions.at(-1)
  if (!last) {
    const reasons = steps.flatMap((step) => step.reasons)
    const leaves = reasons.flatMap((reason) => reason.leaves)
    const facts = steps
      .flatMap((step) => step.facts)
      .filter((fact) => !('room' in fact && leaves.some(({ room }) => room === fact.room)))
    return `Mark it: ${factsText(view, [...facts, ...leaves.map((leaf) => ({ ...leaf, holds: true }))])}.`
  }
  if (last.do === 'move') return `Walk to ${last.room}.`
  const walk = actions.at(-2)
  const fire = `fire ${last.path.length > 1 ? `through ${listOf(last.path.slice(0, -1))} ` : ''}into ${last.path.at(-1)}`
  const clear = last.path.length > 1 ? ' No van can be in the way.' : ''
  return `${capitalised(walk?.do === 'move' ? `walk to ${walk.room}, and ${fire}` : fire)}.${clear}`
}

function wrongMarkWords(view: ColdView, change: MarkChange, argument: string[]): HintWords {
  const where = change.mark === 'cop' ? `on ${witnessName(view, change.room)}` : `in ${change.room}`
  const mark =
    change.mark === 'cross' ? `the cross on “${NOUNS[change.kind]}” ${where}` : `your mark ${where}`
  return {
    pointer: `A mark ${where} is wrong.`,
    argument:
      argument.length > 0 ? argument : ['No clue bears it out, and whatever rests on it may be wrong too.'],
    conclusion: `Rub out ${mark}.`,
  }
}
