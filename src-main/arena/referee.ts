import { refuse, type Refusal } from '@shared/base/result'
import type { Attempt } from '@shared/solo/attempt'
import { NO_CASE } from '@shared/words/refusals'
import { viewReply } from '../terminal/agent-replies'
import { answerIn, requestSchema, type Request } from '../terminal/agent-requests'
import { LONGEST_LINE, readRequest } from '../terminal/json-lines'
import { LineSplitter, type Line } from '../terminal/lines'
import type { BotProcess } from './bot-process'
import { ENDLESS, MOST_TURNS, type CaseRun, type Failure } from './case-run'

/** For one case. */
const MOST = { refusals: 100, requests: 5000, bytes: 2 ** 20, unreadBytes: 2 ** 22 }
/** Added to the time for a program's first request, and given to it to leave. */
const GRACE_MS = 1000

const HELP = ['reveal', 'odds', 'hint', 'debrief', 'record']
const NO_HELP = refuse('not-allowed', 'The arena answers only new, move, shoot, look and map.')
const NO_OPTIONS = refuse('not-allowed', 'The arena chooses the cases: send {"do":"new"} alone.')
const ABANDONED: Failure = { forfeit: 'abandoned', detail: 'It asked for a new case before ending this one.' }

/** Answers one process of a bot, until its cases run out or it forfeits one. */
export class Referee {
  private spent = { refusals: 0, requests: 0, bytes: 0 }
  private failure: Failure | null = null
  private dismissed = false
  /** The last case that this process was given. */
  private attempt: Attempt | null = null

  constructor(
    private readonly bot: BotProcess,
    private readonly run: CaseRun,
    private readonly timeoutMs: number,
  ) {}

  async oversee(): Promise<void> {
    const { bot, run } = this
    await this.listen()
    const { status, account } = await bot.stop(this.failure ? 0 : GRACE_MS)
    // A program that plays a case and leaves is simply started again.
    const leftBetweenCases = !this.failure && status === 0 && this.attempt && !run.attempt
    if (!run.finished && !leftBetweenCases)
      await run.close(this.failure ?? { forfeit: 'crash', detail: account })
  }

  private async listen(): Promise<void> {
    const { input, output } = this.bot
    const splitter = new LineSplitter(LONGEST_LINE)
    const giveUp = () => {
      this.fail(
        'timeout',
        `It sent nothing for ${this.timeoutMs / 1000} s. Does it flush its output after each line?`,
      )
      output.destroy()
    }
    let deadline = setTimeout(giveUp, this.timeoutMs + GRACE_MS)
    try {
      for await (const chunk of output as AsyncIterable<Buffer>) {
        if ((this.spent.bytes += chunk.length) > MOST.bytes)
          return this.fail('flood', 'It wrote over 1 MiB in one case.')
        const lines = splitter.push(chunk)
        if (lines.length === 0) continue
        // The time that a deal takes is not the bot's.
        clearTimeout(deadline)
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
        deadline = setTimeout(giveUp, this.timeoutMs)
      }
    } catch (error) {
      if (this.failure?.forfeit !== 'timeout') throw error
    } finally {
      clearTimeout(deadline)
    }
  }

  private async replyTo(line: Line): Promise<string> {
    if (++this.spent.requests > MOST.requests)
      this.fail('flood', `It wrote over ${MOST.requests} lines in one case.`)
    const request = this.failure ? null : readRequest(line, requestSchema)
    const reply = request?.ok ? await this.answer(request.value) : request
    if (!reply) return ''
    const { ok, message } = reply as Refusal
    if (!ok && ++this.spent.refusals > MOST.refusals)
      this.fail('babble', `Over ${MOST.refusals} requests in one case were refused. The last: ${message}`)
    // The code would give the deal away.
    return `${JSON.stringify('case' in reply ? { ...reply, case: undefined } : reply)}\n`
  }

  private async answer(request: Request): Promise<object | null> {
    const { run } = this
    if (HELP.includes(request.do)) return NO_HELP
    if (request.do === 'new') return Object.keys(request).length > 1 ? NO_OPTIONS : this.handOut()
    if (!this.attempt) return NO_CASE
    const reply = await answerIn(run.session, this.attempt, request)
    if (run.attempt?.state.outcome) await run.close()
    else if (run.attempt && run.attempt.state.turn >= MOST_TURNS) this.failure = ENDLESS
    return reply
  }

  private async handOut(): Promise<object | null> {
    const { run } = this
    if (run.attempt) await run.close(ABANDONED)
    this.spent = { refusals: 0, requests: 0, bytes: 0 }
    this.dismissed = run.finished
    return run.finished ? null : viewReply((this.attempt = await run.next()), false)
  }

  private fail(forfeit: Failure['forfeit'], detail: string): void {
    this.failure ??= { forfeit, detail }
  }
}
