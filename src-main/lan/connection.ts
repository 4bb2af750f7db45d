import { DEFAULT_PORT, endpointText } from '@shared/network/address'
import { diagnose, stateOf, type Reach } from '@shared/network/diagnosis'
import type { Diagnostics, NetworkStatus } from '@shared/network/status'
import type { Link } from './link'
import type { Channel } from './sockets'

/** How a session stands with the network. It has no link while offline. */
export interface Connection {
  channel: Channel
  link: Link | null
  private: boolean
}

const PLATFORM = process.platform === 'win32' ? 'windows' : process.platform === 'darwin' ? 'macos' : 'linux'
const NOTHING_HEARD = { peers: [], dropped: {}, otherVersion: [], otherPassphrase: [], unanswered: [] }

const reachOf = ({ channel, link }: Connection): Reach => ({
  online: link !== null,
  confinedTo: channel.interface ?? null,
  port: channel.port,
  ...(link?.sockets.reach() ?? { stranded: false, portError: null, adapters: [] }),
})

export const statusOf = (connection: Connection): NetworkStatus => ({
  ...stateOf(reachOf(connection)),
  private: connection.private,
  addresses: (connection.link?.sockets.doors ?? []).map((door) =>
    door.port === DEFAULT_PORT ? door.address : endpointText(door),
  ),
})

export const diagnosticsOf = (connection: Connection, now: number): Diagnostics =>
  diagnose({
    ...connection.channel,
    ...reachOf(connection),
    ...(connection.link?.evidence(now) ?? NOTHING_HEARD),
    platform: PLATFORM,
    private: connection.private,
  })
