import type { Result } from '@shared/base/result'
import { LONGEST_MESSAGE } from '@shared/solo/code-text'
import { runCommand } from '../shell/commands'
import { face } from '../shell/face'
import { useNavigation } from '../shell/navigation'
import { useCase } from './store'

/** Enough for the session to see that a line is too long, even one that holds a code. */
const LONGEST_SENT = LONGEST_MESSAGE + 1

/** Hands a typed line to the session, and shows its answer. */
export async function takeLine(line: string): Promise<Result<unknown>> {
  const inHand = useCase()
  const reply = await inHand.send('case:line', line.slice(0, LONGEST_SENT))
  const answer = reply.ok ? reply.value : null
  switch (answer?.do) {
    case 'list-commands':
      inHand.jot(answer.commands.map(({ typed, meaning }) => `${typed}: ${meaning}`).join('\n'))
      break
    case 'run':
      if (answer.command === 'quit' && face.browser) useNavigation().go('title')
      else if (answer.command === 'quit') useNavigation().open('farewell')
      else runCommand(answer.command)
  }
  return reply
}
