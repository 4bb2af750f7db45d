import { farewell } from '@shared/narrative/story'
import type { CaseRequest } from '@shared/solo/request'
import { LONGEST_LINE } from '@shared/solo/typed-line'
import { createInterface } from 'node:readline'
import { consultHere } from '../../solo/consultant'
import { Desk } from '../../solo/desk'
import { DataFolder } from '../../storage/data-folder'
import { pipedLines } from '../lines'
import { say, style, wrap } from '../style'
import { orWrongCall } from '../wrong-call'
import { CaseCommands } from './case-commands'

/** A solo case in the terminal. With no request, the last unfinished case goes on. */
export async function runPlay(request: CaseRequest | null, dataDir: string | undefined): Promise<void> {
  const desk = new Desk(new DataFolder(dataDir, (trouble) => say(style.danger(wrap(trouble)))), consultHere)
  if (request || !desk.resumeLast()) orWrongCall(await desk.start(request ?? {}))

  function leave() {
    desk.close()
    say(`\n${wrap(farewell(desk.inHand!.record.case))}`)
  }
  process.prependListener('SIGINT', () => {
    leave()
    process.exit(0)
  })

  const commands = new CaseCommands(desk)
  say(
    `${style.lamplight('WUMPUS NOIR')}  ${style.dim('Type "instructions" for the rules, or "help" for the commands.')}\n`,
  )
  commands.introduce(desk.inHand!)
  for await (const line of process.stdin.isTTY ? typedLines() : pipedLines()) {
    if (line === null) say(`A line has at most ${LONGEST_LINE} characters.`)
    else if (!(await commands.run(line))) break
  }
  leave()
}

async function* typedLines(): AsyncGenerator<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt: '> ' })
  let open = true
  terminal.on('close', () => (open = false))
  const prompt = () => {
    say()
    if (open) terminal.prompt()
  }
  try {
    prompt()
    for await (const line of terminal) {
      yield line
      prompt()
    }
  } finally {
    terminal.close()
  }
}
