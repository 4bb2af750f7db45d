import { openChannel, type Channel } from '@shared/base/channel'
import { once } from 'node:events'
import { join } from 'node:path'
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads'
import { BotSlot } from './bot-slot'
import { ArenaClock } from './clock'
import { batchesOf, type Batch, type Contest, type Row, type WorkerData } from './contest'
import type { Results } from './results'
import { SharedDeals } from './shared-deals'

const BUILT_WORKER = 'arena-worker.cjs'
/** Left alone, the young heap grows with the length of a run, although next to nothing in it lives. */
const YOUNG_HEAP_MB = 8

/** Plays what `results` lacks, one bot at a time on each thread. */
export class Workers {
  private readonly clock = new ArenaClock()
  private readonly threads: { slot: BotSlot; end(): Promise<unknown> }[] = []
  private readonly deals

  constructor(
    private readonly contest: Contest,
    private readonly results: Results,
  ) {
    this.deals = new SharedDeals(
      (number) => number <= contest.cases && contest.commands.some((_, bot) => !results.has(bot, number)),
    )
  }

  /** However it ends, no bot is left running. */
  async play(jobs: number, interruption: AbortSignal): Promise<void> {
    if (interruption.aborted) return
    // Bots run in groups of their own, which the terminal's signals do not reach.
    process.once('exit', this.endBots).once('SIGTSTP', this.suspend)
    const batches = batchesOf(this.contest, (bot, number) => this.results.has(bot, number))
    const take = () => batches.next().value
    const work = async (first: Batch) => {
      const worker = this.start()
      for (let batch: Batch | undefined = first; batch; batch = take()) await worker.ask('play', batch)
    }
    const working: Promise<void>[] = []
    for (let batch; working.length < jobs && (batch = take());) working.push(work(batch))
    try {
      await Promise.race([Promise.all(working), once(interruption, 'abort')])
    } finally {
      this.endBots()
      await Promise.all(this.threads.map((thread) => thread.end()))
    }
  }

  private start(): Channel {
    const { contest, clock, deals } = this
    const slot = new BotSlot()
    const { port1: near, port2: port } = new MessageChannel()
    const channel: Channel = openChannel(
      (message) => near.postMessage(message),
      (_, number) => deals.dealFor(channel, number as number),
    )
    channel.listen('row', (row: Row) => {
      this.results.add(row)
      deals.played(row.number)
    })
    near.on('message', channel.receive)
    const worker = new Worker(join(__dirname, BUILT_WORKER), {
      workerData: { contest, port, slot: slot.cell, clock: clock.cell } satisfies WorkerData,
      transferList: [port],
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    }).on('error', channel.abandon)
    const end = async () => {
      await worker.terminate()
      // Results that were on their way.
      for (let left; (left = receiveMessageOnPort(near));) channel.receive(left.message)
      near.close()
    }
    this.threads.push({ slot, end })
    return channel
  }

  private readonly endBots = () => this.threads.forEach(({ slot }) => slot.close())

  /** Ctrl-Z. With no listener, the signal stops this process until the shell lets it go on. */
  private readonly suspend = () => {
    this.clock.standStillDuring(() => {
      for (const { slot } of this.threads) slot.signal('SIGSTOP')
      process.kill(process.pid, 'SIGTSTP')
      process.once('SIGTSTP', this.suspend)
      for (const { slot } of this.threads) slot.signal('SIGCONT')
    })
  }
}
