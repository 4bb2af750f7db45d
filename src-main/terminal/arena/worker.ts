import { BUILT_IN } from '@shared/arena/built-in'
import { openChannel } from '@shared/base/channel'
import type { Result } from '@shared/base/result'
import { runHere } from '@shared/cases'
import { CASE_KINDS } from '@shared/games'
import type { Deal } from '@shared/solo/attempt'
import { orderFor } from '@shared/solo/request'
import { workerData } from 'node:worker_threads'
import { randomIds } from '../../solo/system'
import { exportCase } from '../../storage/player-files'
import { BotProcess } from './bot-process'
import { BotSlot } from './bot-slot'
import { CaseRun, ENDLESS, MOST_TURNS } from './case-run'
import { ArenaClock } from './clock'
import { caseRequestFor, type Batch, type Row, type WorkerData } from './contest'
import { ErrorLog, keptPath } from './kept-files'
import { Referee } from './referee'

const { contest, port, ...shared } = workerData as WorkerData
const slot = new BotSlot(shared.slot)
const clock = new ArenaClock(shared.clock)

const channel = openChannel(
  (message) => port.postMessage(message),
  (request, payload) => (request === 'deal' ? answersFor(payload as number) : playBatch(payload as Batch)),
)
port.on('message', channel.receive)

function valueOf<T>(result: Result<T>): T {
  if (result.ok) return result.value
  throw new Error(result.message)
}

const orderOf = (number: number) =>
  valueOf(orderFor(CASE_KINDS, caseRequestFor(contest, number), contest.today, randomIds.seed))

/** A deal cannot pass between threads, but the answers to its slow jobs can. */
async function answersFor(number: number): Promise<unknown[]> {
  const answers: Promise<unknown>[] = []
  await orderOf(number).deal((...job) => (answers[answers.length] = runHere(...job)))
  return Promise.all(answers)
}

async function dealOf(number: number): Promise<Deal> {
  const order = orderOf(number)
  if (!order.slow || contest.commands.length === 1) return valueOf(await order.deal(runHere))
  const answers = await channel.ask<unknown[]>('deal', number)
  return valueOf(await order.deal(async () => answers.shift()))
}

async function playBuiltIn(name: string, run: CaseRun): Promise<void> {
  const attempt = await run.next()
  for (const action of await BUILT_IN.get(name)!(attempt)) {
    valueOf(run.session.act(action))
    if (attempt.state.outcome) return run.close()
    if (attempt.state.turn >= MOST_TURNS) return run.close(ENDLESS)
  }
}

async function playProgram(bot: number, run: CaseRun): Promise<void> {
  const { numbers } = run
  const log = contest.keep
    ? new ErrorLog(
        `${keptPath(contest, bot, `errors-${numbers[0]}-to-${numbers.at(-1)}`, (await run.peek()).record.case)}.txt`,
      )
    : null
  let hasSpoken = true
  while (!run.finished) {
    const first = run.number
    const program = new BotProcess(contest.commands[bot]!, slot, (text) =>
      log?.add(referee.number ?? first, text),
    )
    // One that has had the time to load, and said nothing, does not hold up every case for as long.
    const referee: Referee = new Referee(program, run, contest.timeoutMs, hasSpoken ? contest.loadMs : 0)
    await referee.oversee()
    hasSpoken = !referee.waitedInVain
  }
}

async function playBatch({ bot, numbers }: Batch): Promise<void> {
  const run: CaseRun = new CaseRun(numbers, clock, dealOf, async (number, played, attempt) => {
    // A bot that the arena has ended has not crashed.
    if (slot.isClosed) return
    if (contest.keep && played.ending !== 'won') {
      await run.session.judged()
      const path = `${keptPath(contest, bot, `case-${number}`, played.code)}.json`
      const record = run.session.kindOf(attempt).agent.record?.(attempt) ?? attempt.record
      valueOf(await exportCase(path, record, 'w'))
    }
    channel.push('row', { bot, number, played } satisfies Row)
  })
  const name = contest.commands[bot]!.toLowerCase()
  if (!BUILT_IN.has(name)) return playProgram(bot, run)
  while (!run.finished) await playBuiltIn(name, run)
}
