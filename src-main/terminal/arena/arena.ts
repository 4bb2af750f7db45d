import { localDateOf } from '@shared/base/dates'
import { plainText } from '@shared/base/text'
import type { CaseRequest } from '@shared/cases'
import { visibleSeed } from '@shared/solo/seed'
import { randomBytes } from 'node:crypto'
import { mkdirSync, realpathSync, renameSync, rmSync } from 'node:fs'
import { availableParallelism, constants } from 'node:os'
import { unstoredSession } from '../agent-requests'
import { say } from '../../print/style'
import { exitWith, orWrongCall } from '../../print/wrong-call'
import { caseRequestFor, type Contest } from './contest'
import { CsvFile, writing } from './csv'
import { cannotResume, earlierRows } from './earlier-rows'
import type { ArenaOptions } from './options'
import { printStandings, showProgress } from './report'
import { Results } from './results'
import { writeStarters } from './starters'
import { Workers } from './workers'

const USUAL_CASES = 100
const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const

const tell = (text: string) => process.stderr.write(`${text}\n`)

/** A command that is entered twice is told from its twin by a number. */
const namesOf = (commands: readonly string[]) =>
  commands.map((command, index) => {
    const earlier = commands.slice(0, index).filter((other) => other === command).length
    return plainText(command, 1000) + (earlier > 0 ? ` #${earlier + 1}` : '')
  })

/** Its seed is empty if it needs one and none was given. */
function contestFor(asked: CaseRequest, { bot, cases, timeout, loadTimeout, keep }: ArenaOptions): Contest {
  if (!bot)
    exitWith(
      'Name a bot with --bot: a command, or detective or reflex. --starters writes two to begin from.',
      2,
    )
  const oneCase = asked.daily || asked.campaign !== undefined || asked.caseText !== undefined
  if (oneCase && cases && cases > 1)
    exitWith('Those options name one case, so they cannot go with --cases.', 2)
  return {
    commands: bot,
    today: localDateOf(Date.now()),
    request: { ...asked, seed: oneCase ? undefined : visibleSeed(asked.seed ?? '') },
    cases: cases ?? (oneCase ? 1 : USUAL_CASES),
    timeoutMs: timeout * 1000,
    loadMs: loadTimeout * 1000,
    keep,
  }
}

function csvPathOf({ csv, resume }: ArenaOptions): string | undefined {
  if (resume === true && !csv) exitWith('--resume goes on from a CSV file: name it with --csv.', 2)
  if (typeof resume !== 'string') return csv
  return csv && csv !== resume
    ? exitWith('--resume adds to its own file, so --csv cannot name another.', 2)
    : resume
}

/** Takes the run's seed from its first row, and checks that these options deal that row's case. */
async function adoptSeed(contest: Contest, names: string[], path: string): Promise<void> {
  for await (const { number, played, seed } of earlierRows(path, names, contest.cases)) {
    if (contest.request.seed === '')
      contest.request.seed = seed || cannotResume(path, 'it has no seed, so give --seed')
    const attempt = orWrongCall(await unstoredSession().start(caseRequestFor(contest, number)))
    if (attempt.record.case === played.code) return
    cannotResume(path, 'its cases are other ones. Give the same seed, rules and other options as before')
  }
}

/** The file is written anew beside itself, so a row that cannot be read costs nothing. */
async function resumed(contest: Contest, names: string[], path: string): Promise<Results> {
  const target = realpathSync(path)
  const draft = `${target}.${process.pid}.tmp`
  process.once('exit', () => rmSync(draft, { force: true }))
  const results = new Results(names, new CsvFile(draft, names, contest.request.seed))
  for await (const row of earlierRows(path, names, contest.cases)) {
    if (results.has(row.bot, row.number)) cannotResume(path, `it has case ${row.number} twice for one bot`)
    results.add(row)
  }
  writing(path, () => renameSync(draft, target))
  return results
}

export async function runArena(asked: CaseRequest, options: ArenaOptions): Promise<void> {
  if (options.starters) return writeStarters()
  const contest = contestFor(asked, options)
  const { request, keep } = contest
  const names = namesOf(contest.commands)
  const csv = csvPathOf(options)
  if (options.resume) await adoptSeed(contest, names, csv!)
  const isDrawn = request.seed === ''
  // Long enough that a bot cannot find it by trying every seed against what it hears.
  if (isDrawn) request.seed = randomBytes(8).toString('hex')

  // The last case has the longest seed.
  orWrongCall(await unstoredSession().deal(caseRequestFor(contest, contest.cases)))
  if (keep) writing(keep, () => mkdirSync(keep, { recursive: true }))

  const interruption = new AbortController()
  for (const signal of INTERRUPTIONS) process.on(signal, () => interruption.abort(signal))
  const results = options.resume
    ? await resumed(contest, names, csv!)
    : new Results(names, csv ? new CsvFile(csv, names, request.seed) : null)
  if (isDrawn) tell(`These cases come from --seed ${request.seed}`)

  const total = contest.cases * names.length
  const hideProgress = showProgress(() => results.count, total)
  await new Workers(contest, results)
    .play(options.jobs ?? availableParallelism(), interruption.signal)
    .finally(hideProgress)

  const standings = results.finish()
  const interrupted = results.count < total
  if (options.json) say(JSON.stringify({ ...standings, seed: request.seed ?? null, interrupted }))
  else printStandings(standings, contest.cases, request.seed)
  if (!interrupted) return
  const advice = csv ? 'Add --resume to the same command to go on.' : 'With --csv, a run can be resumed.'
  tell(`wumpus-noir: The arena was interrupted. ${advice}`)
  process.exitCode = 128 + constants.signals[interruption.signal.reason as NodeJS.Signals]
}
