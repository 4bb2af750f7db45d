import { mentionsCode } from '@shared/solo/code-text'
import { existsSync } from 'node:fs'
import { say } from '../print/style'
import { exitWith, orWrongCall } from '../print/wrong-call'
import { requestFrom } from '../solo/launch-request'
import { SOLO_OPTIONS, type SoloOptions } from '../solo/options'
import { unstoredSession } from './agent-requests'

/** Prints the link alone, so that it can be piped to the clipboard. */
export async function runLink(words: string[], options: SoloOptions): Promise<void> {
  const [file = ''] = words
  const namesFile = words.length === 1 && (existsSync(file) || !mentionsCode(file))
  const fileOption = SOLO_OPTIONS.find(({ takes }) => takes === 'written case')!.name
  const request = orWrongCall(
    await (namesFile ? requestFrom([], { ...options, [fileOption]: file }) : requestFrom(words, options)),
  )
  if (!request) exitWith('Name a case file, or give a code or the options of a case.', 2)
  const session = unstoredSession()
  orWrongCall(await session.start(request))
  say(orWrongCall(await session.past.share()).link)
}
