import type { Settings } from '@shared/settings'
import type { CaseSession } from '@shared/solo/session/case-session'
import { MatchSession } from '@shared/lan/session/match-session'
import { LanSession } from '../lan/lan-session'
import type { LanOptions } from '../lan/options'
import { today } from '../lan/today'
import type { DataFolder } from '../storage/data-folder'
import { logMatch } from '../storage/match-log'
import { MatchRecords } from '../storage/match-records'
import type { SettingsFile } from '../storage/settings-file'
import type { Page } from '@shared/handlers/page'

interface Parts {
  launch: { lan: LanOptions; offline: boolean }
  settings: SettingsFile
  session: CaseSession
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
  private announced: object | null = null

  constructor(private readonly parts: Parts) {
    const { launch, settings, session, folder, page } = parts
    const { name = settings.current.name, species = settings.current.species, network } = launch.lan
    this.name = name
    this.asked = network.interface !== undefined || network.connect !== undefined
    this.lan = new LanSession({ name, species, network })

    this.match = new MatchSession(this.lan, { player: 'person', asksFirst: true, today })
    this.lan.on('finished', (match) => logMatch(folder, match))
    this.records = new MatchRecords(folder)
    this.lan.on('recorded', (record) => this.records.save(record))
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
    if (online) this.announceDaily()
    void this.lan.setOnline(online)
  }

  private announceCase(): void {
    const attempt = this.parts.session.inHand
    if (!attempt) return
    this.lan.setActivity(attempt.outcome ? null : attempt.activity())
    if (!attempt.record.daily || !attempt.outcome || attempt.awaitsVerdict || attempt === this.announced)
      return
    this.announced = attempt
    this.announceDaily()
  }

  private announceDaily(): void {
    const result = this.parts.session.past.todaysResult()
    if (result) this.lan.setDaily(result)
  }
}
