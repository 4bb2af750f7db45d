import { z } from 'zod'
import { accept, refuse } from '../../base/result'
import { readStored } from '../../base/stored'
import type { Attempt } from '../attempt'
import { kindNamed, type CaseKind } from '../case-kind'
import { readAttempt } from '../read-record'
import { attemptIdSchema, filingSchema, type Filed } from '../record'
import { alone, linesIn, type Store } from '../store'
import { CaseIndex, filedIds, keyOf, type IndexLine } from './case-index'
import { inOrderOf, originOf, withStanding, type Entry } from './standing'

const BOOKMARK = 'current.json'
const SEEN = 'seen.jsonl'
/** A large archive must not hold up the window or a match, so listing it pauses after this many entries. */
const WORK_AT_ONCE = 1000
/** A record that has to be read counts as this many. */
const WORK_OF_A_READ = 20

/** The case last in hand. It carries the code, since a case has no record until something is done in it. */
const bookmarkSchema = z.object({
  version: z.literal(1),
  attempt: attemptIdSchema,
  case: z.string(),
  daily: z.iso.date().nullish(),
  /** The latest place in the order of play at which any attempt began or ended. */
  latest: z.number().default(0),
})
const filedSchema = z.object({ filing: filingSchema })
const seenSchema = z.object({ version: z.literal(1), case: z.string() })

/** Every attempt, a record each. The records are the truth, and the index follows them. */
export class CaseArchive {
  private readonly index: CaseIndex
  private readonly ended = new WeakSet<Attempt>()
  private listing: Promise<Filed[]> | null = null

  /** `judge` gives a verdict to an attempt that awaits one, and `pause` lets other work go first. */
  constructor(
    private readonly store: Store,
    private readonly kinds: readonly CaseKind[],
    private readonly parts: {
      now(): number
      newId(): string
      judge(attempt: Attempt): Promise<void>
      pause(): Promise<void>
    },
  ) {
    this.index = new CaseIndex(store)
  }

  load(id: string): Attempt | null {
    if (!attemptIdSchema.validate(id)) return null
    const attempt = this.store.read(keyOf(id), (text) => {
      const read = readAttempt(this.kinds, text)
      if (!read.ok || read.value.id === id) return read
      return refuse(
        'damaged',
        `It holds the attempt ${read.value.id}, which is not the one that its name says.`,
      )
    })
    if (attempt?.outcome) this.ended.add(attempt)
    return attempt
  }

  /** Called after every change, before the player is told of it. */
  save(attempt: Attempt): void {
    alone(this.store, () => this.file(attempt))
  }

  /** Saves an attempt in which only the clock has run. That is not play, so it overtakes nothing that was played elsewhere. */
  saveClock(attempt: Attempt): void {
    alone(this.store, () => this.file(attempt, attempt.filing.first === 0))
  }

  private file(attempt: Attempt, played = true): void {
    const { filing, record } = attempt
    // Two copies have acted at the same moment. Neither's turn is lost: this one goes on in a record of its own.
    if (this.wasSavedElsewhere(attempt)) {
      record.origin ??= record.attempt
      record.attempt = this.parts.newId()
      filing.first = 0
    }
    const { id } = attempt
    // A case is saved again for its verdict, which must not move its ending.
    if (!this.ended.has(attempt)) filing.last = Math.max(played ? this.parts.now() : 0, filing.last + 1)
    if (filing.first === 0 || (attempt.outcome && !this.ended.has(attempt))) {
      const others = this.place(attempt).map(({ last }) => last + 1)
      filing.last = Math.max(filing.last, (this.bookmark()?.latest ?? 0) + 1, ...others)
      if (filing.first === 0) this.index.add([{ attempt: id, code: record.case }])
      filing.first ||= filing.last
      this.markPlace(attempt)
    }
    if (attempt.outcome) this.ended.add(attempt)
    this.listing = null
    this.store.write(keyOf(id), { ...record, filing })
  }

  /** Works out how an attempt counts, by the others at its deal, which it returns. */
  place(attempt: Attempt): Filed[] {
    const code = attempt.record.case
    const attempts = this.attemptsAt(code)
    const origin = originOf(attempt.summary())
    attempt.filing.repeat ||=
      attempts.length > 0 && !attempts.some((other) => !other.repeat && originOf(other) === origin)
    // Once he has seen a deal to its end himself, a file has nothing to tell him.
    if (!attempts.some(({ outcome }) => outcome) && this.seenCodes().has(code)) attempt.noteSeen()
    return attempts.filter((other) => other.attempt !== attempt.id)
  }

  /** Earliest first. */
  attemptsAt(code: string): Filed[] {
    const learnt: IndexLine[] = []
    const entries = this.index
      .linesAt(code)
      .flatMap((line) => this.indexed(line) ?? this.learn(this.reread(line.attempt), learnt))
    this.index.add(learnt)
    return withStanding(entries.filter((entry) => entry.code === code))
  }

  /** The deal's one open attempt. */
  openAt(code: string): Attempt | null {
    const open = this.attemptsAt(code).find(({ outcome, dropped }) => !outcome && !dropped)
    return open ? this.load(open.attempt) : null
  }

  /** Where its deal now stands, if another copy of the game has worked on it since this one did. */
  newerThan(attempt: Attempt): Attempt | null {
    const { id, filing, record } = attempt
    if (filing.first === 0) return this.openAt(record.case)
    if (!this.wasSavedElsewhere(attempt)) return null
    return this.lastPlayedAt(record.case) ?? this.load(id)
  }

  lastPlayedAt(code: string): Attempt | null {
    const last = this.attemptsAt(code)
      .sort(inOrderOf('last'))
      .findLast(({ dropped }) => !dropped)
    return last ? this.load(last.attempt) : null
  }

  /** Newest first. Those who ask while it is being worked out share one answer, unless something was saved meanwhile. */
  all(): Promise<Filed[]> {
    const listing: Promise<Filed[]> = (this.listing ??= this.list().finally(
      () => this.listing === listing && (this.listing = null),
    ))
    return listing
  }

  bookmark() {
    return this.store.read(BOOKMARK, (text) => readStored(text, bookmarkSchema))
  }

  markPlace({ id, record, filing }: Attempt): void {
    // Reading first sets a damaged bookmark aside, and spares a newer one.
    const before = this.bookmark()
    const latest = Math.max(before?.latest ?? 0, filing.last)
    if (before?.attempt !== id || before.latest < latest)
      this.store.write(BOOKMARK, { version: 1, attempt: id, case: record.case, daily: record.daily, latest })
  }

  /** Whether somebody's record shows more of its deal than the player has seen. */
  isNews({ id, record, state }: Attempt): boolean {
    const covers = ({ outcome, attempt, turns }: Filed) => outcome || (attempt === id && turns >= state.turn)
    const showsAny = state.turn > 0 || record.help.some(({ kind }) => kind === 'peek')
    return showsAny && !this.seenCodes().has(record.case) && !this.attemptsAt(record.case).some(covers)
  }

  noteSeen(codes: readonly string[]): void {
    this.store.append(
      SEEN,
      codes.map((code) => ({ version: 1, case: code })),
    )
  }

  seenCodes(): Set<string> {
    return new Set(linesIn(this.store, SEEN).flatMap((line) => seenSchema.safeParse(line).data?.case ?? []))
  }

  /** Takes note of records that come from a backup. `latest` is the last place in the order of play among them. */
  adopt(lines: readonly IndexLine[], latest: number): void {
    this.index.add(
      lines.map(({ read, ...line }) => {
        const revision = read && this.store.revisionOf(keyOf(line.attempt))
        return revision ? { ...line, read: { ...read, revision } } : line
      }),
    )
    const bookmark = this.bookmark()
    if (bookmark && bookmark.latest < latest) this.store.write(BOOKMARK, { ...bookmark, latest })
    this.listing = null
  }

  /** Comes before records are put into the store from outside. */
  mendIndex(): void {
    this.index.rebuildMissingParts()
  }

  pause(): Promise<void> {
    return this.parts.pause()
  }

  private wasSavedElsewhere({ id, filing }: Attempt): boolean {
    const stored = this.store.read(keyOf(id), (text) => accept(readStored(text, filedSchema, Infinity)))
    return stored?.ok === true && stored.value.filing.last !== filing.last
  }

  private async list(): Promise<Filed[]> {
    const lines = this.index.allLines()
    const entries: Entry[] = []
    const learnt: IndexLine[] = []
    let work = 0
    for (const id of filedIds(this.store)) {
      const known = this.indexed(lines.get(id))
      const read = known ? null : this.reread(id)
      if (read?.attempt.awaitsVerdict) await this.parts.judge(read.attempt)
      entries.push(...(known ? [known] : this.learn(read, learnt)))
      if ((work += known ? 1 : WORK_OF_A_READ) < WORK_AT_ONCE) continue
      work = 0
      await this.parts.pause()
    }
    this.index.add(learnt)
    return withStanding(entries).reverse()
  }

  /** What the index says, unless the record has changed since. */
  private indexed(line: IndexLine | undefined): Entry | null {
    if (!line?.read || line.read.revision !== this.store.revisionOf(keyOf(line.attempt))) return null
    const { summary, filing } = line.read
    const sound =
      kindNamed(this.kinds, summary?.kind)?.summary.validate(summary) && filingSchema.validate(filing)
    return sound ? Object.assign(summary, filing) : null
  }

  private reread(id: string) {
    const revision = this.store.revisionOf(keyOf(id))
    const attempt = this.load(id)
    return attempt && { attempt, revision }
  }

  /** Nothing for a record that is gone or damaged. What the index should keep is put in `learnt`. */
  private learn(read: ReturnType<CaseArchive['reread']>, learnt: IndexLine[]): Entry[] {
    if (!read) return []
    const { attempt, revision } = read
    const [summary, filing] = [attempt.summary(), attempt.filing]
    if (revision && !attempt.awaitsVerdict)
      learnt.push({ attempt: attempt.id, code: summary.code, read: { revision, filing, summary } })
    return [{ ...summary, ...filing }]
  }
}
