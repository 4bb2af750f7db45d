import { farewell } from '@shared/words/farewell'
import type { Clock } from '@shared/solo/session/case-parts'
import { runHere, type CaseRequest } from '@shared/cases'
import type { CaseSession } from '@shared/solo/session/case-session'
import { LONGEST_MESSAGE } from '@shared/solo/code-text'
import { LONGEST_LINE } from '@shared/words/typed-line'
import { clearLine } from 'node:readline'
import { storedSession } from '../../solo/stored-session'
import { systemClock } from '../../solo/system'
import { workerJobs } from '../../solo/worker-jobs'
import { DataFolder } from '../../storage/data-folder'
import { pipedLines } from '../lines'
import { say, style, wrap } from '../../print/style'
import { orWrongCall } from '../../print/wrong-call'
import { CaseCommands } from './case-commands'
import { Printer } from './printer'
import { Prompt } from './prompt'
import { loadPrinters } from './print-case'

/** Nobody is reading along with a script, so the watched detective does not wait. */
const HURRIED: Clock = { ...systemClock, after: (_, run) => systemClock.after(0, run) }

/** A solo case in the terminal. With no request, the last unfinished case goes on. */
export async function runPlay(request: CaseRequest | null, dataDir: string | undefined): Promise<void> {
  const typed = process.stdin.isTTY
  let prompt: Prompt | null = null
  const abovePrompt = (print: () => void) => (prompt ? prompt.above(print) : print())
  const folder = new DataFolder(dataDir, (trouble) => abovePrompt(() => say(style.danger(wrap(trouble)))))
  const session = storedSession(
    folder,
    typed ? { jobs: runHere, spareJobs: workerJobs() } : { jobs: runHere, clock: HURRIED },
  )
  await loadPrinters()
  if (typed) showDealing(session)
  if (request || !(await session.resumeLast())) orWrongCall(await session.start(request ?? {}))

  function leave() {
    session.close()
    say(`\n${wrap(farewell(session.inHand!.record.case))}`)
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.prependListener(signal, () => {
      leave()
      process.exit(0)
    })
  }

  say(
    `${style.lamplight('WUMPUS NOIR')}  ${style.dim('Type "instructions" for the rules, or "help" for the commands.')}\n`,
  )
  const printer = new Printer(session)
  printer.catchUp()
  if (typed) prompt = new Prompt()
  session.onChange(() => abovePrompt(() => printer.catchUp()))

  const commands = new CaseCommands(session, folder)
  for await (const line of prompt?.lines() ?? pipedLines(LONGEST_MESSAGE)) {
    if (line === null) say(`A line has at most ${LONGEST_LINE} characters.`)
    else if (!(await commands.run(line))) break
    if (!prompt) await watchToTheEnd(session)
  }
  leave()
}

/** A hard case takes seconds. The note goes when the case comes. */
function showDealing(session: CaseSession): void {
  let shown = false
  session.onChange(() => {
    const dealing = session.state().working === 'deal'
    if (dealing && !shown) process.stdout.write(`${style.dim('Dealing…')}\r`)
    if (shown && !dealing) clearLine(process.stdout, 0)
    shown = dealing
  })
}

async function watchToTheEnd(session: CaseSession): Promise<void> {
  while (session.state().watching || session.state().working) {
    await new Promise<void>((changed) => {
      const stop = session.onChange(() => {
        stop()
        changed()
      })
    })
  }
}
