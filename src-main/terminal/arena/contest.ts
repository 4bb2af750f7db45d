import type { Played } from '@shared/arena/scores'
import type { CaseRequest } from '@shared/cases'
import type { MessagePort } from 'node:worker_threads'

export interface Contest {
  commands: readonly string[]
  /** It has a seed, unless it names one case. */
  request: CaseRequest
  /** The daily case stays the same through a run. */
  today: string
  cases: number
  timeoutMs: number
  /** The time for a program's first request. */
  loadMs: number
  keep?: string
}

/** One bot on some cases, which are numbered from 1. */
export interface Batch {
  bot: number
  numbers: number[]
}

/** One bot on one case. */
export interface Row {
  bot: number
  number: number
  played: Played
}

export interface WorkerData {
  contest: Contest
  port: MessagePort
  slot: Int32Array
  clock: BigInt64Array
}

/** Starting a bot takes as long as a few dozen quick cases. */
const BATCH = { least: 50, most: 1000, wanted: 8 }

export const caseRequestFor = ({ request }: Contest, number: number): CaseRequest =>
  request.seed === undefined ? request : { ...request, seed: `${request.seed} ${number}` }

/** A bot starts afresh with each batch. They do not depend on the number of jobs, so neither does a bot that learns. */
export function* batchesOf(
  { cases, commands }: Contest,
  isPlayed: (bot: number, number: number) => boolean,
): Generator<Batch, undefined> {
  const size = Math.min(BATCH.most, Math.max(BATCH.least, Math.ceil(cases / BATCH.wanted)))
  for (let first = 1; first <= cases; first += size) {
    const all = Array.from({ length: Math.min(size, cases - first + 1) }, (_, index) => first + index)
    for (const bot of commands.keys()) {
      const numbers = all.filter((number) => !isPlayed(bot, number))
      if (numbers.length > 0) yield { bot, numbers }
    }
  }
}
