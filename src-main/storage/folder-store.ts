import { statisticsOf } from '@shared/solo/archive/statistics'
import type { CaseSummary, Statistics } from '@shared/solo/archive/summary'
import type { Stamps } from '@shared/games/cold/campaign/progress'
import type { CaseStore } from '@shared/solo/session/case-store'
import type { Attempt } from '@shared/solo/attempt'
import { dateOf } from '@shared/solo/request'
import { newStamp } from '../solo/system'
import { readBookmark, writeBookmark } from './bookmark'
import { readStamps, writeStamps } from './campaign-file'
import { CaseArchive, type Survey } from './case-archive'
import { Claims } from './claims'
import type { DataFolder } from './data-folder'
import { inOrderOf, progressOf, repeats, totalProgress, type Filed, type Filing } from './filing'
import { loggedMatches } from './match-log'
import { noteSeen, wasSeen } from './seen-deals'
import { matchStatisticsOf, type MatchStatistics } from '@shared/lan/records/summary'

/** The player's cases, kept in the data folder. */
export class FolderStore implements CaseStore {
  private readonly archive: CaseArchive
  private readonly claims: Claims
  private readonly filings = new WeakMap<Attempt, Filing>()
  /** A cold case is saved again for its verdict, which must not move its ending. */
  private readonly ended = new WeakSet<Attempt>()
  private inHand: Attempt | null = null
  /** A case opened from a file. It is somebody's record, so it stays out of the archive and the statistics. */
  private received: Attempt | null = null

  /** `pid` is the running process that this copy's claims last as long as. */
  constructor(
    private readonly folder: DataFolder,
    pid = process.pid,
  ) {
    this.archive = new CaseArchive(folder)
    this.claims = new Claims(folder, pid)
    // Listing the folder clears out what a killed copy left in it.
    folder.list('.')
  }

  lastInHand(): Attempt | string | null {
    const bookmark = readBookmark(this.folder)
    if (!bookmark) return null
    return this.archive.has(bookmark.attempt) ? this.unfinished(bookmark.attempt) : bookmark.case
  }

  /** Only the first attempt at the daily case counts, so it is gone on with, unless some fork of it has ended. */
  async attemptFor(dealt: Attempt, askedAsDaily: boolean): Promise<Attempt> {
    if (!askedAsDaily) return dealt
    const { attempts } = this.archive.survey(dealt.record.case)
    const firsts = attempts.filter(({ summary }) => !repeats(summary, attempts[0]))
    if (firsts.some(({ summary }) => summary.outcome)) return dealt
    const latest = firsts.sort(inOrderOf('last')).at(-1)
    return (latest && this.unfinished(latest.summary.attempt)) ?? dealt
  }

  takeUp(attempt: Attempt): Attempt {
    const survey = this.archive.survey(attempt.record.case)
    if (this.wasScouted(attempt, survey)) attempt.noteScouting()
    if (!this.claims.take(attempt.id)) return this.takeUp(attempt.fork(newStamp()))

    const filing = this.filings.get(attempt) ?? { first: 0, last: 0, repeat: false }
    filing.repeat ||= repeats(attempt.summary(), survey.attempts[0])
    filing.othersProgress = totalProgress(othersThan(attempt, survey))
    this.filings.set(attempt, filing)
    this.inHand = attempt
    // A fork that has no file yet could not be found again, so the bookmark stays with its original.
    if (attempt.state.turn === 0 || this.archive.has(attempt.id)) writeBookmark(this.folder, attempt)
    return attempt
  }

  save(attempt: Attempt): void {
    const filing = this.filings.get(attempt)!
    const isFirstSave = !this.archive.has(attempt.id)
    const hadEnded = this.ended.has(attempt)
    if (attempt.state.outcome) this.ended.add(attempt)
    if (!hadEnded) filing.last = Math.max(Date.now(), filing.last + 1)
    // These two saves settle how an attempt counts, so they look at what other copies have done meanwhile.
    if (isFirstSave || (attempt.state.outcome && !hadEnded)) {
      const survey = this.archive.survey(attempt.record.case)
      if (this.wasScouted(attempt, survey)) attempt.noteScouting()
      filing.repeat ||= repeats(attempt.summary(), survey.attempts[0])
      filing.last = Math.max(filing.last, survey.latestSave() + 1)
    }
    if (isFirstSave) filing.first ||= filing.last
    this.archive.save({ attempt, filing: { ...filing } })
    if (attempt === this.inHand) writeBookmark(this.folder, attempt)
  }

  load(id: string): Attempt | null {
    if (this.received?.id === id) return this.received
    const filed = this.archive.load(id)
    if (filed) this.filings.set(filed.attempt, filed.filing)
    return filed?.attempt ?? null
  }

  isRepeat(attempt: Attempt): boolean {
    if (this.isReceived(attempt)) return false
    const filedAsOne = this.filings.get(attempt)?.repeat ?? false
    if (filedAsOne || attempt === this.inHand) return filedAsOne
    return repeats(attempt.summary(), this.archive.survey(attempt.record.case).attempts[0])
  }

  receive(attempt: Attempt): void {
    if (this.wouldSpoil(attempt)) noteSeen(this.folder, attempt.record.case)
    // It gets an id of its own, because the archive may hold a later state of the same attempt.
    attempt.record.attempt = newStamp().id
    this.received = attempt
  }

  /** Whether receiving this attempt would cost the player today's daily case, which is worth asking about first. */
  wouldSpoilDaily(attempt: Attempt): boolean {
    return attempt.record.daily === dateOf(Date.now()) && this.wouldSpoil(attempt)
  }

  isReceived(attempt: Attempt): boolean {
    return attempt === this.received
  }

  stamps(): Stamps {
    return readStamps(this.folder)
  }

  keepStamps(stamps: Stamps): void {
    writeStamps(this.folder, stamps)
  }

  close(): void {
    this.folder.close()
    this.claims.release()
  }

  /** The first attempt at a deal, if it was won. */
  firstWin(code: string): Attempt | null {
    const { attempts } = this.archive.survey(code)
    const win = attempts.find(({ summary }) => summary.outcome === 'won' && !repeats(summary, attempts[0]))
    return win ? this.load(win.summary.attempt) : null
  }

  /** Newest first. */
  async summaries(): Promise<CaseSummary[]> {
    return (await this.withRepeats()).reverse().map(({ summary }) => summary)
  }

  async statistics(): Promise<Statistics & MatchStatistics> {
    const cases = (await this.withRepeats()).sort(inOrderOf('last')).map(({ summary }) => summary)
    return { ...statisticsOf(cases.reverse(), Date.now()), ...matchStatisticsOf(loggedMatches(this.folder)) }
  }

  private async withRepeats(): Promise<(Filed & { summary: CaseSummary })[]> {
    const earliest = new Map<string, Filed>()
    return (await this.archive.all()).map((filed) => {
      const { summary, filing } = filed
      if (!earliest.has(summary.code)) earliest.set(summary.code, filed)
      const repeat = filing.repeat || repeats(summary, earliest.get(summary.code))
      return { ...filed, summary: { ...summary, repeat } }
    })
  }

  /** Whether somebody's file, or another attempt played since this one began, may have shown what lies ahead. */
  private wasScouted(attempt: Attempt, survey: Survey): boolean {
    const others = othersThan(attempt, survey)
    // Once he has seen a deal to its end himself, a file has nothing to tell him.
    if (!others.some(({ summary }) => summary.outcome) && wasSeen(this.folder, attempt.record.case))
      return true
    const filing = this.filings.get(attempt)
    if (!filing) return false
    return filing.othersProgress === undefined
      ? others.some((other) => other.filing.last > filing.first)
      : totalProgress(others) > filing.othersProgress
  }

  /** Whether a case from a file shows more of its deal than the player has seen. */
  private wouldSpoil(attempt: Attempt): boolean {
    const code = attempt.record.case
    const shown = progressOf(attempt)
    const covers = ({ summary, progress }: Filed) =>
      summary.outcome || (summary.attempt === attempt.id && progress >= shown)
    return shown > 0 && !wasSeen(this.folder, code) && !this.archive.survey(code).attempts.some(covers)
  }

  private unfinished(id: string): Attempt | null {
    // The one in hand knows more than its file does: a cold case's time, and what can be undone.
    const attempt = this.inHand?.id === id ? this.inHand : this.load(id)
    return attempt?.state.outcome ? null : attempt
  }
}

const othersThan = (attempt: Attempt, { attempts }: Survey) =>
  attempts.filter(({ summary }) => summary.attempt !== attempt.id)
