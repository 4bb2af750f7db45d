import { Scores } from '@shared/arena/scores'
import type { CaseRequest } from '@shared/solo/request'
import { visibleSeed } from '@shared/solo/seed'
import { plainText } from '@shared/base/text'
import { randomBytes } from 'node:crypto'
import { mkdirSync, openSync, writeFileSync } from 'node:fs'
import { availableParallelism, constants } from 'node:os'
import { shownName } from '../storage/player-files'
import { causeOf } from '../storage/system-errors'
import { unstoredSession } from '../terminal/agent-requests'
import { say } from '../print/style'
import { exitWith, orWrongCall } from '../terminal/wrong-call'
import { caseRequestFor, type Contest } from './contest'
import { CSV_HEADER, csvRow } from './csv'
import type { ArenaOptions } from './options'
import { printStandings, showProgress } from './report'
import { writeStarters } from './starters'
import { playContest, sharedNumber } from './workers'

const USUAL_CASES = 100

function contestFor(asked: CaseRequest, { bot, cases, timeout, keep }: ArenaOptions): Contest {
  if (!bot)
    exitWith(
      'Name a bot with --bot: a command, or detective or reflex. --starters writes two to begin from.',
      2,
    )
  const oneCase = asked.daily || asked.campaign !== undefined || asked.caseText !== undefined
  if (oneCase && cases && cases > 1)
    exitWith('Those options name one case, so they cannot go with --cases.', 2)
  // Long enough that a bot cannot find it by trying every seed against what it hears.
  const seed = oneCase ? undefined : visibleSeed(asked.seed ?? '') || randomBytes(8).toString('hex')
  return {
    commands: bot,
    request: { ...asked, seed },
    cases: cases ?? (oneCase ? 1 : USUAL_CASES),
    timeoutMs: timeout * 1000,
    keep,
  }
}

/** A command that is entered twice is told from its twin by a number. */
const namesOf = (commands: readonly string[]) =>
  commands.map((command, index) => {
    const earlier = commands.slice(0, index).filter((other) => other === command).length
    return plainText(command, 1000) + (earlier > 0 ? ` #${earlier + 1}` : '')
  })

function writing<T>(path: string, write: (path: string) => T): T {
  try {
    return write(path)
  } catch (error) {
    exitWith(`Cannot write ${shownName(path)}: ${causeOf(error)}.`, 1)
  }
}

function openCsv(path: string): (text: string) => void {
  const file = writing(path, () => openSync(path, 'w'))
  const append = (text: string) => writing(path, () => writeFileSync(file, text))
  append(CSV_HEADER)
  return append
}

export async function runArena(asked: CaseRequest, options: ArenaOptions): Promise<void> {
  if (options.starters) return writeStarters()
  const contest = contestFor(asked, options)
  // The last case has the longest seed.
  orWrongCall(await unstoredSession().deal(caseRequestFor(contest, contest.cases)))
  if (options.keep) writing(options.keep, (path) => mkdirSync(path, { recursive: true }))
  const appendCsv = options.csv ? openCsv(options.csv) : null

  const names = namesOf(contest.commands)
  const scores = new Scores(names)
  const progress = sharedNumber()
  const hideProgress = showProgress(() => progress[0]!, contest.cases * names.length)
  // Bots run in groups of their own, which the terminal's signals do not reach. Exiting ends them.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      hideProgress()
      exitWith('The arena was interrupted.', 128 + constants.signals[signal])
    })
  }

  let number = 0
  try {
    for await (const results of playContest(contest, options.jobs ?? availableParallelism(), progress)) {
      scores.add(results)
      number++
      appendCsv?.(results.map((played, bot) => csvRow(names[bot]!, number, played)).join(''))
    }
  } finally {
    hideProgress()
  }
  const { seed } = contest.request
  if (options.json) say(JSON.stringify({ ...scores.standings(), seed: seed ?? null }))
  else printStandings(scores.standings(), seed)
}
