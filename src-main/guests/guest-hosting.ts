import type { GuestStatus, HostCommand } from '@shared/guests/status'
import { DONE, refuse, type Result } from '@shared/base/result'
import { EventEmitter } from 'node:events'
import pLimit from 'p-limit'
import type { LanSession } from '../lan/lan-session'
import type { Party, PartyOptions } from './party'

const OFFLINE = refuse('offline', 'This run was started with --offline, so it opens no socket for guests.')
const NOT_INVITING = refuse('not-inviting', 'No guests are invited.')

/** What the host's commands mean, for the window and the terminal. Nothing is loaded, or listens, before `invite`. */
export class GuestHosting extends EventEmitter<{ change: [status: GuestStatus | null] }> {
  private readonly inTurn = pLimit(1)
  private party: Party | null = null

  constructor(
    private readonly lan: LanSession,
    private readonly options: PartyOptions & { offline?: boolean },
  ) {
    super()
  }

  /** Null while nobody is invited. */
  get status(): GuestStatus | null {
    return this.party?.status ?? null
  }

  get ownScreenLink(): string | null {
    return this.party?.ownScreenLink ?? null
  }

  command(command: HostCommand): Promise<Result<null>> {
    return this.inTurn(() => {
      if (command.do === 'invite') return this.invite()
      if (command.do === 'stop') return this.stop()
      return this.party?.command(command) ?? NOT_INVITING
    })
  }

  private async invite(): Promise<Result<null>> {
    if (this.party) return DONE
    if (this.options.offline) return OFFLINE
    const { Party } = await import('./party')
    const started = await Party.start(this.lan, this.options, (status) => this.emit('change', status))
    if (!started.ok) return started
    this.party = started.value
    return DONE
  }

  private async stop(): Promise<Result<null>> {
    const { party } = this
    if (!party) return DONE
    this.party = null
    await party.close()
    this.emit('change', null)
    return DONE
  }
}
