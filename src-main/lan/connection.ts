import { DEFAULT_PORT, endpointText } from '@shared/lan/network/address'
import { diagnose, stateOf, type SocketState } from '@shared/lan/network/diagnosis'
import type { Diagnostics, NetworkStatus } from '@shared/lan/network/status'
import type { Link, LinkEvidence } from './link'
import type { Channel } from './sockets'
import { PROTOCOL_VERSION } from '@shared/lan/wire/packet'
import manifest from '../../package.json' with { type: 'json' }

/** How a session stands with the network. It has no link while offline. */
export interface Connection {
  channel: Channel
  link: Link | null
  private: boolean
}

export const PLATFORM =
  process.platform === 'win32' ? 'windows' : process.platform === 'darwin' ? 'macos' : 'linux'
const NOTHING_HEARD: LinkEvidence = {
  peers: [],
  hearsOtherMachines: false,
  dropped: {},
  otherVersion: [],
  otherPassphrase: [],
  unanswered: [],
  heardOnlyByBroadcast: [],
  hearOnlyBroadcasts: [],
}

const socketStateOf = ({ channel, link }: Connection): SocketState => ({
  online: link !== null,
  confinedTo: channel.interface ?? null,
  port: channel.port,
  ...(link?.sockets.state() ?? { loopbackOnly: false, portError: null, adapters: [] }),
})

export const statusOf = (connection: Connection): NetworkStatus => ({
  ...stateOf(socketStateOf(connection)),
  private: connection.private,
  addresses: (connection.link?.sockets.ownEndpoints ?? []).map((own) =>
    own.port === DEFAULT_PORT ? own.address : endpointText(own),
  ),
})

export const diagnosticsOf = (connection: Connection, now: number): Diagnostics =>
  diagnose({
    ...connection.channel,
    ...socketStateOf(connection),
    ...(connection.link?.evidence(now) ?? NOTHING_HEARD),
    version: manifest.version,
    protocol: PROTOCOL_VERSION,
    platform: PLATFORM,
    private: connection.private,
  })
