import { BUILT_IN } from '@shared/arena/built-in'
import type { Played } from '@shared/arena/scores'
import type { Result } from '@shared/base/result'
import type { Deal } from '@shared/solo/session/case-dealer'
import { join } from 'node:path'
import { parentPort, workerData } from 'node:worker_threads'
import { exportCase } from '../storage/player-files'
import { unstoredSession } from '../terminal/agent-requests'
import { BotProcess } from './bot-process'
import { CaseRun, ENDLESS, MOST_TURNS } from './case-run'
import { caseRequestFor, type Batch, type WorkerData } from './contest'
import { Referee } from './referee'

const { contest, running, progress } = workerData as WorkerData
const dealer = unstoredSession()

function valueOf<T>(result: Result<T>): T {
  if (result.ok) return result.value
  throw new Error(result.message)
}

async function play(command: string, run: CaseRun): Promise<void> {
  const builtIn = BUILT_IN.get(command.toLowerCase())
  if (!builtIn) return new Referee(new BotProcess(command, running), run, contest.timeoutMs).oversee()
  const attempt = await run.next()
  for (const action of builtIn(attempt)) {
    valueOf(run.session.act(action))
    if (attempt.state.outcome) return run.close()
    if (attempt.state.turn >= MOST_TURNS) return run.close(ENDLESS)
  }
}

/** The end of the code keeps one run's cases from replacing another's. */
function keptName(bot: number, number: number, code: string): string {
  const name = contest.commands[bot]!.replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(-40)
    .replace(/^-|-$/g, '')
  return `bot-${bot + 1}-${name}-case-${number}-${code.replaceAll('-', '').slice(-6)}.json`
}

/** Returns each bot's results. A case is dealt once, however many bots play it. */
async function playBatch({ first, count }: Batch): Promise<Played[][]> {
  const deals: Deal[] = []
  const dealAt = async (index: number) =>
    (deals[index] ??= valueOf(await dealer.deal(caseRequestFor(contest, first + index))))
  const results: Played[][] = []
  for (const [bot, command] of contest.commands.entries()) {
    const run: CaseRun = new CaseRun(count, dealAt, async (index, { ending }, { record }) => {
      Atomics.add(progress, 0, 1)
      if (!contest.keep || ending === 'won') return
      await run.session.judged()
      valueOf(await exportCase(join(contest.keep, keptName(bot, first + index, record.case)), record, 'w'))
    })
    while (!run.finished) await play(command, run)
    results.push(run.results)
  }
  return results
}

parentPort!.on('message', async (batch: Batch) => parentPort!.postMessage(await playBatch(batch)))
