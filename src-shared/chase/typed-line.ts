import { accept, type Result } from '../base/result'
import type { TypedPlay } from '../lan/kind/match-kind'
import { commandForWord } from '../words/commands'
import { CHASE_COMMANDS } from '../words/common-commands'
import { readAction } from '../words/typed-line'
import type { ChaseView } from './view'

/** A move, a shot or a rest. Outside a match one is still read, so that the rules can say why it is refused. */
export function readChaseLine(words: readonly string[], match: ChaseView | null): Result<TypedPlay> | null {
  if (words.length === 1 && commandForWord(words[0]!, CHASE_COMMANDS) === 'rest')
    return accept({ action: { do: 'rest' } })
  const exits = match?.me?.exits
  const action = readAction(words, { exits: exits ?? [1, 1, 1], exitNames: null })
  if (action.ok) return accept({ action: action.value })
  return exits ? action : null
}
