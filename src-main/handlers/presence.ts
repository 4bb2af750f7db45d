import type { Settings } from '@shared/settings'
import type { CaseSession } from '@shared/solo/session/case-session'
import { MatchSession } from '@shared/lan/session/match-session'
import type { Attempt } from '@shared/solo/attempt'
import type { ColdAttempt } from '@shared/games/cold/play/attempt'
import { writeColdCode } from '@shared/games/cold/play/code'
import { coldDailyOf } from '@shared/games/cold/play/daily'
import { LanSession } from '../lan/lan-session'
import type { LanOptions } from '../lan/options'
import { recordMatches } from '../lan/match-recorder'
import { today } from '../lan/today'
import type { DataFolder } from '../storage/data-folder'
import type { FolderStore } from '../storage/folder-store'
import { logMatch } from '../storage/match-log'
import { MatchRecords } from '../storage/match-records'
import type { SettingsFile } from '../storage/settings-file'
import type { Page } from './page'

interface Parts {
  launch: { lan: LanOptions; offline: boolean }
  settings: SettingsFile
  session: CaseSession
  store: FolderStore
  folder: DataFolder
  page: Page
}

/** The player on the network, as the settings, the command line and the case in hand have it. */
export class Presence {
  readonly lan: LanSession
  readonly records: MatchRecords
  readonly match: MatchSession
  private name: string
  /** Whether the command line asked for discovery. That holds until the player says otherwise. */
  private asked: boolean

  constructor(private readonly parts: Parts) {
    const { launch, settings, session, folder, page } = parts
    const { name = settings.current.name, species = settings.current.species, network } = launch.lan
    this.name = name
    this.asked = network.interface !== undefined || network.connect !== undefined
    this.lan = new LanSession({ name, species, network })

    this.match = new MatchSession(this.lan, { player: 'person', asksFirst: true, today })
    this.lan.on('finished', (match) => logMatch(folder, match))
    this.records = new MatchRecords(folder)
    recordMatches(this.lan, this.match, (record) => this.records.save(record))
    this.lan.on('notice', (notice) => page.notify(notice))
    session.onChange(() => this.announceCase())
    this.goOnlineOrOff()
  }

  follow(changes: Partial<Settings>): void {
    this.name = changes.name ?? this.name
    // Sitting down at a table may have changed the species since it was last set.
    this.lan.setProfile({ name: this.name, species: changes.species ?? this.lan.state().view.species })
    if (changes.discovery !== undefined) this.asked = false
    if (changes.discovery && !changes.introduced && this.parts.launch.offline) {
      this.parts.page.notify(
        'This run was started with --offline. The game will look for players from the next one.',
      )
    }
    this.goOnlineOrOff()
  }

  private goOnlineOrOff(): void {
    const { introduced, discovery } = this.parts.settings.current
    const online = !this.parts.launch.offline && (this.asked || (introduced && discovery))
    if (online) this.announceDaily(this.parts.store.firstWin(writeColdCode(coldDailyOf(today()))))
    void this.lan.setOnline(online)
  }

  private announceCase(): void {
    const attempt = this.parts.session.inHand
    if (!attempt) return
    this.lan.setActivity(attempt.state.outcome ? null : activityOf(attempt))
    if (!this.parts.store.isRepeat(attempt)) this.announceDaily(attempt)
  }

  private announceDaily(attempt: Attempt | null): void {
    const result = attempt?.kind === 'cold' && dailyResultOf(attempt)
    if (result) this.lan.setDaily(result)
  }
}

/** A code is offered to others only if it is short, and deals the case. */
function activityOf(attempt: Attempt) {
  const code = attempt.record.case
  if (attempt.kind === 'classic') return { code: attempt.state.spec.caveKind === 'custom' ? null : code }
  return { code: attempt.spec.source === 'dealt' ? code : null, grade: attempt.spec.grade }
}

function dailyResultOf(attempt: ColdAttempt) {
  const { daily, verdict, worked } = attempt.record
  if (!daily || !verdict || attempt.state.outcome !== 'won') return null
  const made = (how: string) => verdict.breakthroughs.filter((each) => each === how).length
  const [proved, hinted, guessed] = [made('proved'), made('hinted'), made('guessed')]
  // One who has seen the answers has proved nothing for himself.
  const shown = attempt.took('peek') || attempt.took('retry') ? proved : 0
  return {
    date: daily,
    seconds: Math.floor(worked / 1000),
    proved: proved - shown,
    hinted: hinted + shown,
    guessed,
  }
}
