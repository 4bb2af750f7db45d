import type { Settings } from '@shared/settings'
import { powerMonitor } from 'electron'
import { LanSession } from '../lan/lan-session'
import type { Desk } from '../solo/desk'
import type { DataFolder } from '../storage/data-folder'
import { logMatch } from '../storage/match-log'
import type { SettingsFile } from '../storage/settings-file'
import type { PageBridge } from './bridge'
import type { Launch } from './launch'

interface Parts {
  launch: Launch
  settings: SettingsFile
  desk: Desk
  folder: DataFolder
  bridge: PageBridge
}

/** The player on the network, as the settings, the command line and the case in hand have it. */
export class Presence {
  readonly lan: LanSession
  private readonly profile: Pick<Settings, 'name' | 'species'>
  /** Whether the command line asked for discovery. That holds until the player says otherwise. */
  private asked: boolean

  constructor(private readonly parts: Parts) {
    const { launch, settings, desk, folder, bridge } = parts
    const { name = settings.current.name, species = settings.current.species, network } = launch.lan
    this.profile = { name, species }
    this.asked = network.interface !== undefined || network.connect !== undefined
    this.lan = new LanSession({ ...this.profile, network })

    this.lan.on('change', (news) => bridge.push('lan', { ...this.lan.state(), news }))
    this.lan.on('finished', (match) => logMatch(folder, match))
    desk.on('change', () => this.announceCase())
    powerMonitor.on('resume', () => this.lan.resume())
    this.goOnlineOrOff()
  }

  follow(changes: Partial<Settings>): void {
    this.profile.name = changes.name ?? this.profile.name
    this.profile.species = changes.species ?? this.profile.species
    this.lan.setProfile({ ...this.profile })
    if (changes.discovery !== undefined) this.asked = false
    this.goOnlineOrOff()
  }

  private goOnlineOrOff(): void {
    const { introduced, discovery } = this.parts.settings.current
    void this.lan.setOnline(!this.parts.launch.offline && (this.asked || (introduced && discovery)))
  }

  private announceCase(): void {
    const { state, record } = this.parts.desk.inHand!
    this.lan.setActivity(
      state.outcome ? null : { code: state.spec.caveKind === 'custom' ? null : record.case },
    )
  }
}
