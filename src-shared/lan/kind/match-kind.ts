import type { z } from 'zod'
import type { Dice } from '../../base/random'
import type { Result } from '../../base/result'
import type { CommandTable } from '../../words/commands'
import type { Instructions } from '../../words/instructions'
import type { Passage } from '../../words/story-line'
import type { LanNews, LanView, MatchView, PlayerView } from '../lan-view'
import type { MatchRecord } from '../match-record'
import type { About, Action, BotLevel, MatchResult, Seat, Species } from '../terms'
import type { Codec } from '../wire/bytes'
import type { Signed } from '../wire/packet'
import type { Contact } from './contact'
import type { MatchClock } from './match-clock'
import type { Relay } from './relay'

// All that lan/ knows of a game. docs/reference/architecture.md has the steps for adding one.

/** A game's own data. All of it is plain, since it goes into packets, files and pages. */
export interface MatchTypes {
  /** What the opener chooses. The fields are those of `open`, `practice` and `terms` in a request. */
  terms: object
  action: Action
  /** How far a peer has got. It rides on each of its states until the result is final. */
  progress: unknown
  /** Sent once, to whoever is listening. */
  message: unknown
  /** Signed on its own, so that any peer can pass it on. */
  entry: unknown
  view: MatchView
  news: { type: string }
  /** What it adds to a match's record. */
  record: object
}

type ViewOf<T extends MatchTypes> = LanView<T['view']> & { match: T['view'] }
type PlayerOf<T extends MatchTypes> = T['view']['players'][number]
type OwnFields<T extends MatchTypes> = Omit<T['view'], keyof MatchView>

export interface MatchKind<T extends MatchTypes = MatchTypes> extends About {
  /** Its number in packets. */
  code: number
  /** What a typed line may call it, as in "open turf". The usual word is first. */
  words: readonly string[]

  terms: {
    usual: T['terms']
    schema: { [Field in keyof T['terms']]: z.ZodType<T['terms'][Field]> }
    /** Words that may follow "open" or "practice". */
    words?: Record<string, Partial<T['terms']>>
    /** "fast pace". */
    text(terms: T['terms']): string
    /** 3 s, if left out. */
    countdownMs?(terms: T['terms']): number
  }
  /**
   * Given the species of those who are ready, that of every seat in the match. Any further seats go to bots, which
   * give way to people afterwards.
   */
  lineUp?(ready: readonly Species[]): Species[]
  /** Further fields of `practice`, and how many seats they ask for. Without this it seats four. */
  practice?: {
    schema: z.ZodRawShape
    seats(asked: object): number
    /** The fields for a number in a typed line, and for another match of so many seats. */
    numbered(number: number): Result<object>
    like(seats: number): object
  }

  /** Each has a literal `do`. Two games that share a `do` must share its schema. */
  actions: readonly z.ZodObject[]
  /** `LIMITS` has the most bytes of each. */
  codecs: {
    terms: Codec<T['terms']>
    progress: Codec<T['progress']>
    entry?: Codec<T['entry']>
    message?: Codec<T['message']>
  }
  /** Called on each peer that plays or watches, bots too, when it learns of the match. */
  begin(setup: MatchSetup<T>): Match<T>
  /** Its fields of a view before the table's first match, and of a player who is in none. */
  blank: { view: OwnFields<T>; player: Omit<PlayerOf<T>, keyof PlayerView> }

  story: MatchStory<T>
  /** Its keys, typed words and help, with those of any table. */
  commands: CommandTable
  /** Null for a line that is not this game's. `match` is null away from a table of this game. */
  readLine(words: readonly string[], match: T['view'] | null): Result<TypedPlay> | null
  /** What `peer` adds to its `match`, and to each of its `players`. No running clock belongs here. */
  json: { match(match: T['view']): object; player?(player: PlayerOf<T>): object }
  records: {
    /** `common` is checked already. `stored` is the whole file, whose `version` may be an earlier one. */
    read(common: MatchRecord, stored: { version: number }): Result<MatchRecord & T['record']>
    /** "The mob won. Police 6, mob 8." */
    headline(record: MatchRecord & T['record']): string
    /** What `replay` prints before the headline, and after it. */
    lines(record: MatchRecord & T['record']): { course: string[]; seats: string[] }
  }
}

/** What a typed line asks for: an action, lines to show, or the lines once the action is taken. */
export interface TypedPlay {
  action?: Action
  lines?: string[]
}

/** The same words serve the window, a screen reader and the terminal. */
export interface MatchStory<T extends MatchTypes = MatchTypes> {
  instructions(terms: T['terms']): Instructions
  /** One for each match. It is given every batch of news with its view, and views that come with none. */
  narrator(): (news: readonly LanNews<T['news']>[], view: ViewOf<T>) => Passage[]
  /** The answer to `look`, from the start on. */
  situation(view: ViewOf<T>): string
  /** A few words on a seat in the match: "shot by Sam". */
  fate(player: PlayerOf<T>, match: T['view']): string
  /** What it costs to walk out in mid-match. */
  leaving: string
  /** What a match that is drawn is called, if not "A draw". */
  drawn?: string
  /** For a terminal: what a screen would show after this news, and what stays before the cursor. */
  bulletin(news: readonly LanNews<T['news']>[], view: ViewOf<T>): string[]
  prompt(match: T['view']): string
  /** If this very action is waiting its turn, what to call it. A person is then answered at once. */
  held?(action: Action, match: T['view']): string | null
}

/** What one peer's copy of a match is handed. */
export interface MatchSetup<T extends MatchTypes = MatchTypes> {
  readonly id: string
  readonly table: string
  /** How many matches the table has had before, so that a story need not repeat theirs. */
  readonly number: number
  /** 8 bytes in hexadecimal, the same for all. */
  readonly seed: string
  readonly terms: T['terms']
  readonly seats: readonly Seat[]
  /** Null for a watcher. */
  readonly own: Seat | null
  readonly learnedAt: number
  readonly clock: MatchClock
  readonly contact: Contact
  /** This peer's own chance, which no other can repeat. */
  readonly dice: Dice
  readonly relay: Relay
  /** It reaches the player while the match is on show. `countdown`, `started` and `result` are told for it. */
  tell(news: LanNews<T['news']>): void
  send(message: T['message']): void
  /** Hand it to `relay` to send it. */
  sign(entry: T['entry']): Signed<T['entry']>
  /** It is slow, so ask only of an entry that is new. */
  isAuthentic(entry: Signed<unknown>): boolean
}

/** One peer's copy of one match. It does no I/O. `now` is the peer's time, which `clock` turns into the match's. */
export interface Match<T extends MatchTypes = MatchTypes> {
  /** The one decision that the series, the log, the statistics and the record all go by. */
  readonly result: MatchResult | null
  /** Whether this peer's seat has lost already, by leaving or by a death that lasts. */
  readonly out: boolean
  /** It rides on the peer's goodbye. */
  readonly lastEntry?: Signed<unknown> | null
  readonly piloted: boolean

  /** The match's time, which stops at the end. Negative during the countdown. */
  time(now: number): number
  /** Called after anything is heard or asked, and at `wakeAt`, which must then be later than `now`. */
  step(now: number): void
  wakeAt(now: number): number

  /** The state goes out at once when `deeds` changes, soon when `gist` does, and otherwise each second. */
  progress(now: number): { value: T['progress']; deeds?: number; gist?: string }
  /** Offer the relay whatever the sender lacks. Returns whether there is anything to act on. */
  hearProgress(now: number, progress: T['progress'], from: ProgressSender): boolean
  hearMessage?(now: number, message: T['message'], sender: Seat): void
  /** It has not been verified. */
  hearEntry?(now: number, entry: Signed<T['entry']>, signer: Seat): void
  hearGoodbye?(now: number, seat: Seat): void
  /** This peer has just woken from so many milliseconds of sleep. */
  slept?(now: number, time: number): void

  /** These are asked only of a peer with a seat. `reply` is called exactly once, now or later. */
  act(now: number, action: T['action'], reply: (result: Result<null>) => void): void
  /** Null takes the seat back. A bot's own seat is handed over at the start. */
  handTo(now: number, level: BotLevel | null): void
  /** A guest's phone has fallen asleep, or woken. Without this, a bot stands in. */
  setAway?(now: number, away: boolean): void
  /** It may be called again, or after the end. With `forGood`, this key will never speak again. */
  leave(now: number, forGood: boolean): void
  /** Settles a provisional result, since this peer's player is ready again, or it has done with the match. */
  moveOn(now: number, why: 'ready' | 'done'): void

  /** It lists what this player may know. On a `stage`, which a whole room sees, that is what everybody knows. */
  view(now: number, stage: boolean): OwnFields<T> & { seats: Partial<PlayerOf<T>>[] }
  /** Of this peer's seat, for the statistics, which count each `role` apart. Null if it left before the start. */
  summary(now: number): { role: string; seconds: number; kills?: number; cause?: string | null } | null
  /** Asked for once the result is settled, or when only bots play on. */
  record(now: number): T['record']
}

export interface ProgressSender {
  /** Null for a watcher. */
  seat: Seat | null
  /** Whether it is a person who is ready for another match. */
  ready: boolean
  /** False just after a sleep, when a packet may have waited long to be read. */
  timely: boolean
}

/** A game as the list holds it. lan/ hands a game back only what came from that game, by its tag. */
export const matchKind = <T extends MatchTypes>(kind: MatchKind<T>) => kind as unknown as MatchKind

export const kindNamed = (kinds: readonly MatchKind[], name: string): MatchKind =>
  kinds.find((kind) => kind.name === name)!

export function lineUpOf({ lineUp, leastSeats }: MatchKind, ready: readonly Species[]): Species[] {
  const seats = lineUp?.(ready) ?? [...ready]
  while (seats.length < leastSeats) seats.push(seats.length % 2 ? 'wumpus' : 'human')
  return seats
}
