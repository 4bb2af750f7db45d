import { refuse, type Refusal } from '@shared/base/result'
import { plainText } from '@shared/base/text'
import type { Attempt } from '@shared/solo/attempt'
import { NO_CASE } from '@shared/words/refusals'
import { viewReply } from '../agent-replies'
import { answerIn, requestSchema, type Request } from '../agent-requests'
import { LONGEST_LINE, readRequest } from '../json-lines'
import { LineSplitter, type Line } from '../lines'
import type { BotProcess } from './bot-process'
import { ENDLESS, MOST_TURNS, type CaseRun, type Failure } from './case-run'
import { Deadline } from './clock'

/** For one case. */
const MOST = { refusals: 100, requests: 5000, bytes: 2 ** 20, unreadBytes: 2 ** 22 }
/** The least that a program's first request gets over any other, and the time that it is given to leave. */
const GRACE_MS = 1000

const LONGEST_QUOTE = 60

const ALLOWED = ['new', 'move', 'shoot', 'look', 'map']
const NO_HELP = refuse('not-allowed', 'The arena answers only new, move, shoot, look and map.')
const NO_OPTIONS = refuse('not-allowed', 'The arena chooses the cases: send {"do":"new"} alone.')
const ABANDONED: Failure = { forfeit: 'abandoned', detail: 'It asked for a new case before ending this one.' }

function lateness(unended: Line | undefined, hasSpoken: boolean, allowedMs: number): string {
  const time = `${Number((allowedMs / 1000).toFixed(3))} s`
  if (unended) return `It wrote "${plainText(unended, LONGEST_QUOTE)}", and no line end within ${time}.`
  return hasSpoken
    ? `It sent no request for ${time}. A bot that thinks longer needs a larger --timeout.`
    : `It sent nothing in its first ${time}. If it was still loading, raise --load-timeout. If not, flush each line.`
}

/** Answers one process of a bot, until its cases run out or it forfeits one. */
export class Referee {
  /** Of the last case that this process was given. */
  number: number | null = null
  /** Whether its time ran out before its first line. */
  waitedInVain = false
  /** Its first line that was no request. */
  private stray: string | undefined
  private spent = { refusals: 0, requests: 0, bytes: 0 }
  private failure: Failure | null = null
  private dismissed = false
  private attempt: Attempt | null = null

  constructor(
    private readonly bot: BotProcess,
    private readonly run: CaseRun,
    private readonly timeoutMs: number,
    private readonly loadMs: number,
  ) {}

  async oversee(): Promise<void> {
    const { bot, run } = this
    await this.listen()
    const { status, account } = await bot.stop(this.failure ? 0 : GRACE_MS)
    // A program that plays a case and leaves is simply started again.
    const leftBetweenCases = !this.failure && status === 0 && this.attempt && !run.attempt
    if (!run.finished && !leftBetweenCases)
      await this.close(this.failure ?? { forfeit: 'crash', detail: account })
  }

  /** A stray line puts every later reply one behind, so it is the likely cause of a forfeit. */
  private close(failure?: Failure): Promise<void> {
    const { stray, run } = this
    if (!failure || stray === undefined) return run.close(failure, stray)
    const detail = failure.detail.includes(stray)
      ? failure.detail
      : `It printed ${stray}, which is no request. ${failure.detail}`
    return run.close({ ...failure, detail }, stray)
  }

  private async listen(): Promise<void> {
    const { input, output } = this.bot
    const splitter = new LineSplitter(LONGEST_LINE)
    const firstMs = Math.max(this.loadMs, this.timeoutMs + GRACE_MS)
    let hasSpoken = false
    const deadline = new Deadline(this.timeoutMs, () => {
      this.waitedInVain = !hasSpoken
      this.fail('timeout', lateness(splitter.end()[0], hasSpoken, hasSpoken ? this.timeoutMs : firstMs))
      output.destroy()
    })
    deadline.allow(firstMs)
    try {
      for await (const chunk of output as AsyncIterable<Buffer>) {
        if ((this.spent.bytes += chunk.length) > MOST.bytes)
          return this.fail('flood', 'It wrote over 1 MiB in one case.')
        const lines = splitter.push(chunk)
        if (lines.length === 0) continue
        // The time that a deal takes is not the bot's.
        deadline.allow(Infinity)
        hasSpoken = true
        let replies = ''
        for (const line of lines) {
          replies += await this.replyTo(line)
          if (this.failure || this.dismissed) break
        }
        if (this.dismissed) return void input.end(replies)
        if (this.failure) return
        input.write(replies)
        if (input.writableLength > MOST.unreadBytes)
          return this.fail('flood', 'It kept asking, and read no replies.')
        deadline.allow(this.timeoutMs)
      }
    } catch (error) {
      if (this.failure?.forfeit !== 'timeout') throw error
    } finally {
      deadline.cancel()
    }
  }

  private async replyTo(line: Line): Promise<string> {
    if (++this.spent.requests > MOST.requests)
      this.fail('flood', `It wrote over ${MOST.requests} lines in one case.`)
    const request = this.failure ? null : readRequest(line, requestSchema)
    const reply = request?.ok ? await this.answer(request.value) : request && this.quoting(line, request)
    if (!reply) return ''
    const { ok, message } = reply as Refusal
    if (!ok && ++this.spent.refusals > MOST.refusals)
      this.fail('babble', `Over ${MOST.refusals} requests in one case were refused. The last: ${message}`)
    // The code would give the deal away.
    return `${JSON.stringify('case' in reply ? { ...reply, case: undefined } : reply)}\n`
  }

  /** The refusal of a line that was never meant as a request says what it was. */
  private quoting(line: Line, refusal: Refusal): Refusal {
    if (line === null || /^\s*\{.*"do"/.test(line)) return refusal
    const quote = `"${plainText(line.trim(), LONGEST_QUOTE)}"`
    this.stray ??= quote
    const advice = refusal.error === 'not-json' ? 'Print notes to standard error.' : refusal.message
    return refuse(refusal.error, `${quote} is no request. ${advice}`)
  }

  private async answer(request: Request): Promise<object | null> {
    const { run } = this
    if (!ALLOWED.includes(request.do)) return NO_HELP
    if (request.do === 'new') return Object.keys(request).length > 1 ? NO_OPTIONS : this.handOut()
    if (!this.attempt) return NO_CASE
    const reply = await answerIn(run.session, this.attempt, request)
    if (run.attempt?.state.outcome) await this.close()
    else if (run.attempt && run.attempt.state.turn >= MOST_TURNS) this.failure = ENDLESS
    return reply
  }

  private async handOut(): Promise<object | null> {
    const { run } = this
    if (run.attempt) await this.close(ABANDONED)
    this.spent = { refusals: 0, requests: 0, bytes: 0 }
    this.dismissed = run.finished
    if (run.finished) return null
    this.attempt = await run.next()
    this.number = run.number
    return viewReply(this.attempt, false)
  }

  private fail(forfeit: Failure['forfeit'], detail: string): void {
    this.failure ??= { forfeit, detail }
  }
}
