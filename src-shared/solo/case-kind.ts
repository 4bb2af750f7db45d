import type { z } from 'zod'
import type { Result } from '../base/result'
import type { Room } from '../cave/cave'
import type { Mark } from '../cave/marks'
import type { Action } from '../cave/terms'
import type { CommandTable } from '../words/commands'
import type { TypedCommand } from '../words/typed-line'
import type { Attempt, Deal } from './attempt'
import type { BackupPart } from './backup-part'
import type { CaseCommand } from './case-command'
import type { Reply, SessionState } from './case-state'
import type { TakeBits } from './code-text'
import type { JobRunner } from './jobs'
import type { PackedCase } from './packed-case'
import type { Filed, HelpKind, Summary } from './record'
import type { Store } from './store'

/** How a player asks for a case, on every face. Each kind adds fields of its own. */
export interface CaseRequest {
  case?: string
  seed?: string
  rules?: string
  daily?: boolean
  /** With `daily`. A kind is always given it. */
  date?: string
  [field: string]: unknown
}

/** A request that has been checked. */
export interface Order {
  /** Null where it is not known before the deal. */
  code: string | null
  /** Whether dealing it takes long enough to say so. */
  slow: boolean
  /** Names its terms, if any case on them will do. One may then be dealt ahead. */
  stock?: string
  /** With `cases`, it is for that player. */
  deal(jobs: JobRunner, cases?: Cases): Promise<Result<Deal>>
}

/** What the archive prints of an attempt. */
export interface Card {
  title: string
  terms: string
  result: string
  length: string
  tags: string[]
}

/** What a kind may ask of the session. */
export interface Cases {
  /** The attempt that is being played. */
  readonly hand: Hand | null
  readonly jobs: JobRunner
  /** Missing where nothing is kept. */
  readonly store: Store | undefined
  /** What a face has said of itself. It outlasts any one case. */
  readonly switches: Map<string, boolean>
  state(): SessionState
  /** Goes on with the deal's open attempt, or begins one. `help` is taken before it is shown. */
  start(request: CaseRequest, help?: HelpKind): Promise<Result<Attempt>>
  command<Command extends CaseCommand>(command: Command): Promise<Reply>
  /** The player's attempts, newest first. */
  summaries(): Promise<Filed[]>
  attemptsAt(code: string): Filed[]
}

/** What a kind may do with the attempt that is being played. Each change is saved before the player is told. */
export interface Hand<Own extends Attempt = Attempt, Hint = unknown> {
  readonly attempt: Own
  readonly cases: Cases
  /** Saves and tells once, however many turns `play` takes. */
  takeTurns<T>(play: (step: (action: Parameters<Own['act']>[0]) => Result<unknown>) => Result<T>): Result<T>
  /** For any other change of the record, be it one that ends the case. */
  change(make: () => Result<null>): Result<null>
  /** The same, for marks that a hint starts from. */
  changeMarks(make: () => Result<null>): Result<null>
  /** Notes the help, and then works it out, unless the case is over. */
  helping<T>(kind: HelpKind, give: () => Promise<T>): Promise<Result<T>>
  /** The question to return before a command that takes help, if that would cost the streak. */
  askBeforeHelp<Command extends CaseCommand>(command: Command): Reply | null
  /** A hint that always leads to an action, for a bot or a lesson. */
  wholeHint(): Promise<Result<Hint>>
  stopWatching(): void
  /** Settles once a case that has just ended has its verdict. */
  judged(): Promise<void>
  /** Says that something on the sheet has changed which is not in the record. */
  changed(): void
  inBackground(job: Promise<unknown>): void
}

/** Something that a page may ask of one kind. */
export interface KindIntent<Schema extends z.ZodType = z.ZodType, Value = unknown> {
  payload: Schema
  answer(cases: Cases, payload: z.output<Schema>): Promise<Result<Value>>
}

export const intent = <Schema extends z.ZodType, Value>(
  payload: Schema,
  answer: KindIntent<Schema, Value>['answer'],
): KindIntent<Schema, Value> => ({ payload, answer })

/** One kind of solo case. The session is handed a list of these, and knows nothing else of any game. */
export interface CaseKind<Own extends Attempt = Attempt, Hint = unknown> {
  /** The tag on its records, sheets and summaries. */
  name: Own['kind']

  // Dealing

  /** The values of a request's `rules` that ask for it. */
  rules: readonly string[]
  /** What it adds to a request. */
  fields: z.ZodRawShape
  /** Whether a request that names no rules is for it. One that nobody claims goes to the first kind. */
  claims?(request: CaseRequest): boolean
  order(request: CaseRequest, freshSeed: () => string): Result<Order>
  /** Asks for another case like this one. */
  another(attempt: Own): CaseRequest
  /** Opens what follows this case, where that is not just another. Otherwise it gives null. */
  openNext?(attempt: Own, cases: Cases): Promise<Result<unknown> | null>
  /** Asks for the case that somebody wrote in a file, if the file is one of its own or is `expected` to be. */
  requestInFile?(name: string, text: string, expected: boolean): CaseRequest | null
  /** Sets a day's case apart, as "Inspector" does. */
  flavourOf?(date: string): string
  /** The first five bits of its codes, and how to read the rest. */
  codeFormat: number
  readCode(take: TakeBits): Result<Order>
  /** Reads what an attempt's `packed` gave. */
  readPacked?(packed: PackedCase): Result<Order>

  // Its record

  /** Of its records. */
  version: number
  /** Checks a record by playing it through. */
  read(record: unknown): Result<Own>
  summary: z.ZodType<Summary>
  /** Without a title, it has the one that its code gives. `result` is asked for only after the end. */
  card(summary: Summary): Omit<Card, 'title'> & { title?: string }
  /** Words that pick some of its cases in a search. Its name picks them all. */
  filters?: Record<string, (summary: never) => boolean>
  /** Of its finished attempts, in the order in which they ended. */
  statistics(finished: readonly Filed[]): unknown
  /** For whatever it keeps beside its records. */
  backupPart?(store: Store): BackupPart

  // Playing

  /** To a room next door, or to a distant one. */
  walk(hand: Hand<Own, Hint>, room: Room, confirmed: boolean): Reply
  mark(hand: Hand<Own, Hint>, room: Room, mark: Mark | null): Result<null>
  /** Its own commands. They reach `obey` whatever is in hand. */
  commandSchema: z.ZodType<CaseCommand>
  obey(command: CaseCommand, cases: Cases): Reply | Promise<Reply>
  /** The words, keys and menu items of its cases, and those that lead to them from any other. */
  commands: CommandTable
  entrances: CommandTable
  readLine(attempt: Own, line: string): Result<TypedCommand>
  /** Gives null for a line that is not its business. The kind in hand is asked first. */
  obeyLine(typed: TypedCommand, cases: Cases): Promise<Reply | null>
  intents: Record<string, KindIntent>
  /** Called when turns have been taken, and again when a case has its verdict. */
  movedOn?(hand: Hand<Own, Hint>): void

  // Help

  /** Where everything is, for a peek. */
  truthText(attempt: Own): string
  hints: {
    /** A player's hint may give no more than a mark. A `whole` one always leads to an action. */
    find(hand: Hand<Own, Hint>, whole: boolean): Promise<Hint>
    follow(hand: Hand<Own, Hint>, hint: Hint): Result<unknown>
    /** Milliseconds to skim it before the watched detective acts on it. */
    readingTime(hint: Hint): number
    /** Whether it is still worth showing once the marks have changed. */
    outlastsMarks?(hint: Hint): boolean
  }
  /** Gives its verdict to an attempt that awaits one. */
  judge?(attempt: Own, jobs: JobRunner): Promise<void>
  debrief(attempt: Own, jobs: JobRunner): Promise<unknown>
  /** Whether the replay of a finished case shows its debrief too. */
  replaysDebrief?: boolean
  /** Its heavy code, which is loaded when it is first needed. */
  jobs(): Promise<Record<string, (...args: never[]) => unknown>>

  // Programs

  /** The fields of `agent`'s replies. Bots depend on them, down to their order. */
  agent: {
    /** `acted` is whether the request took a turn, and so has events to tell of. */
    view(attempt: Own, acted: boolean): object
    map(attempt: Own): object
    reveal(attempt: Own): object
    hint(hint: Hint): object
    /** The saved case, where a program is promised another form than the archive's. */
    record?(attempt: Own): object
    /** Its own requests, by their `do`. Each gives the fields of its reply. */
    requests: Record<string, (hand: never) => Promise<Result<object>>>
    /** Fills in what a request leaves out from the command's options, but never with what it cannot go with. */
    withDefaults(asked: CaseRequest, defaults: CaseRequest): CaseRequest
  }
  /** The arena's own players. Each action that one yields is taken before the next is asked for. */
  bots(): Promise<{ detective(attempt: Own): Iterable<Action>; reflex(attempt: Own): Iterable<Action> }>
  /** The arena's words for each way to lose. */
  losses: Record<string, string>
}

export const kindNamed = (kinds: readonly CaseKind[], name: string): CaseKind =>
  kinds.find((kind) => kind.name === name)!
