import { accept, refuse, type Result } from '../../base/result'
import { CASE_STILL_OPEN, NO_CASE } from '../../words/refusals'
import { calendarOf, type Calendar } from '../archive/calendar'
import type { CaseArchive } from '../archive/case-archive'
import { searchCases, type SearchResult } from '../archive/search'
import { inOrderOf } from '../archive/standing'
import type { Attempt, DailyResult, Sheet } from '../attempt'
import { kindNamed } from '../case-kind'
import type { Question } from '../case-state'
import type { Filed } from '../record'
import { shareOf, type Share } from '../share'
import type { CaseDealer } from './case-dealer'
import type { SessionParts } from './case-parts'

/** What this needs of the session. */
interface Present {
  readonly inHand: Attempt | null
  summaries(): Promise<Filed[]>
  openAt(code: string): Attempt | null
  changed(): void
}

/** An attempt to step through or to learn from. The debrief is of the sheet's kind. */
export interface Review {
  sheet: Sheet
  debrief: unknown
}

/** Looks at attempts without taking them up: the player's own, and one from somebody's file. */
export class PastCases {
  /** It is somebody's record, so it stays out of the archive and the statistics. */
  private received: Attempt | null = null

  constructor(
    private readonly parts: SessionParts,
    private readonly archive: CaseArchive | undefined,
    private readonly dealer: CaseDealer,
    private readonly present: Present,
  ) {}

  /** Without an id, it is the attempt in hand. */
  find(id?: string): Result<Attempt> {
    const { inHand } = this.present
    if (id === undefined) return inHand ? accept(inHand) : NO_CASE
    const held = [inHand, this.received].find((attempt) => attempt?.id === id)
    const attempt = held ?? this.archive?.load(id)
    if (!attempt) return refuse('no-such-attempt', 'That case is not in the archive.')
    if (!held) this.archive!.place(attempt)
    return accept(attempt)
  }

  async review(id: string, purpose: 'replay' | 'debrief'): Promise<Result<Review>> {
    const found = this.find(id)
    if (!found.ok) return found
    const attempt = found.value
    if (purpose === 'debrief' && !attempt.outcome) return CASE_STILL_OPEN
    const { kinds, jobs } = this.parts
    const kind = kindNamed(kinds, attempt.kind)
    if (attempt.awaitsVerdict) await kind.judge!(attempt, jobs)
    const debriefed = attempt.outcome && (purpose === 'debrief' || kind.replaysDebrief)
    return accept({
      sheet: attempt.replaySheet(),
      debrief: debriefed ? await kind.debrief(attempt, jobs) : null,
    })
  }

  /** A page gives its own `address`. */
  async share(id?: string, address = this.parts.address): Promise<Result<Share>> {
    const found = this.find(id)
    if (!found.ok) return found
    const { kinds, jobs } = this.parts
    const attempt = found.value
    if (attempt.outcome && attempt.awaitsVerdict) await kindNamed(kinds, attempt.kind).judge!(attempt, jobs)
    return shareOf(attempt, address)
  }

  async search(words: string, offset: number, limit: number): Promise<SearchResult> {
    return searchCases(this.parts.kinds, await this.present.summaries(), words, offset, limit)
  }

  async calendar(): Promise<Calendar> {
    return calendarOf(this.parts.kinds, await this.present.summaries(), this.parts.clock.now())
  }

  /** `figures` has each kind's own, by its name. */
  async statistics() {
    const { kinds, clock } = this.parts
    const attempts = await this.present.summaries()
    const finished = attempts.filter(({ outcome }) => outcome).sort(inOrderOf('last'))
    const figures = kinds.map((kind) => [
      kind.name,
      kind.statistics(finished.filter((each) => each.kind === kind.name)),
    ])
    return {
      figures: Object.fromEntries(figures) as Record<string, unknown>,
      calendar: calendarOf(kinds, attempts, clock.now()),
    }
  }

  /** What the roster may say of the first try at today's case, if it was closed. */
  todaysResult(): DailyResult | null {
    const results = this.parts.kinds.flatMap(({ name }) => {
      const code = this.dealer.dailyCode(name, this.dealer.today)
      const attempts = (code && this.archive?.attemptsAt(code)) || []
      const win = attempts.find(({ outcome, repeat }) => outcome === 'won' && !repeat)
      return (win && this.archive!.load(win.attempt)?.dailyResult?.()) ?? []
    })
    return results[0] ?? null
  }

  /** Takes in a case from a file. If that would spoil the player's own go at it, it gives the question to ask first. */
  async receive(attempt: Attempt, confirmed: boolean): Promise<Question | null> {
    const { archive, dealer, parts } = this
    const code = attempt.record.case
    if (archive?.isNews(attempt)) {
      const open = this.present.openAt(code)
      const isToday = code === dealer.dailyCode(attempt.kind, dealer.today)
      if (!confirmed && (open ? !open.assisted : isToday)) return spoiling(isToday)
      archive.noteSeen([code])
      open?.noteSeen()
      if (open?.filing.first) archive.save(open)
      this.present.changed()
    }
    if (attempt.awaitsVerdict) await kindNamed(parts.kinds, attempt.kind).judge!(attempt, parts.jobs)
    // It gets an id of its own, because the archive may hold a later state of the same attempt.
    attempt.record.attempt = parts.ids.attempt(parts.clock.now())
    attempt.filing.repeat = false
    attempt.received = true
    this.received = attempt
    return null
  }
}

export type CaseStatistics = Awaited<ReturnType<PastCases['statistics']>>

const spoiling = (isToday: boolean): Question => ({
  title: isToday ? 'Look at today’s case?' : 'Look at a case that you have open?',
  text: `That file shows ${isToday ? 'today’s daily case, which' : 'a case that'} you have not finished. Once you have seen it, yours counts as assisted.`,
  agree: 'Look anyway',
  decline: 'Not yet',
})
