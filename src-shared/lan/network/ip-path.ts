import { endpointText, type Endpoint } from './address'
import type { Route } from './status'

/** A peer's port, and how to send there. */
export interface PeerEndpoint extends Endpoint {
  /** The address of the adapter that it was heard on, where that is known. */
  adapter?: string
  /** Whether to send from the shared port as well as from this copy's own. */
  fromBothPorts?: true
}

export interface Arrival {
  from: PeerEndpoint
  route: Route
  /** Whether it came to the port that all copies share, and not to this copy's own. */
  atSharedPort: boolean
}

const MOST_SOURCES = 4
/** Longer than the gap between calls to a typed address. */
const CALLED_MS = 4000
const OWN_PORT_MS = 2500

/** How one peer is heard over one version of IP. */
export class IpPath {
  heardAt = -Infinity
  multicastAt = -Infinity
  unicastAt = -Infinity
  private sources: string[] = []
  private sharedPortAt = -Infinity
  private ownPortAt = -Infinity

  constructor(private from: PeerEndpoint) {}

  /** A firewall or NAT before a caller lets in only answers from the port that was called. */
  get endpoint(): PeerEndpoint {
    const onlyCalls =
      this.heardAt - this.sharedPortAt < CALLED_MS && this.heardAt - this.ownPortAt > OWN_PORT_MS
    return onlyCalls ? { ...this.from, fromBothPorts: true } : this.from
  }

  knows(source: string): boolean {
    return this.sources.includes(source)
  }

  /** For the peer's newest packet. */
  hear(now: number, { from, route, atSharedPort }: Arrival): void {
    this.heardAt = now
    this.from = from
    const source = endpointText(from)
    if (!this.knows(source)) this.sources = [source, ...this.sources].slice(0, MOST_SOURCES)
    this.noteRoute(now, route)
    if (route === 'unicast') this[atSharedPort ? 'sharedPortAt' : 'ownPortAt'] = now
  }

  noteRoute(now: number, route: Route): void {
    if (route === 'multicast') this.multicastAt = now
    if (route === 'unicast') this.unicastAt = now
  }
}
