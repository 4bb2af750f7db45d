import { GUEST_LIMITS, GUEST_TIMES, type GuestTimes } from '@shared/guests/limits'
import { TokenBucket } from '@shared/base/token-bucket'
import { Server } from 'engine.io'
import { WebSocketServer, type ServerOptions } from 'ws'

/** A message over the limit is refused in words. One over this is not even read, and ends the line. */
const LARGEST_FRAME = 16 * GUEST_LIMITS.messageBytes
/** Above a line's own ration, so that a flood of messages is first refused in words. */
const FRAMES = { perSecond: 3 * GUEST_LIMITS.messagesASecond, burst: 400 }
/** `BrowserLine` counts the missed pulses itself. */
const NEVER_MS = 2 ** 30

/** Rations the frames that no line sees: pings, pongs, and whatever comes before an upgrade or after a farewell. */
class RationedSockets extends WebSocketServer {
  constructor(options: ServerOptions) {
    super({ ...options, autoPong: false })
  }

  override handleUpgrade(...[request, stream, head, opened]: Parameters<WebSocketServer['handleUpgrade']>) {
    super.handleUpgrade(request, stream, head, (socket) => {
      const frames = new TokenBucket(FRAMES)
      function count() {
        const now = Math.ceil(performance.now())
        frames.spend(now)
        if (frames.allows(now) || socket.isPaused) return
        socket.pause()
        setTimeout(() => socket.terminate(), GUEST_TIMES.parting).unref()
      }
      for (const frame of ['message', 'ping', 'pong']) socket.on(frame, count)
      opened(socket, request)
    })
  }
}

/** A line begins over HTTP, and moves to a WebSocket if one gets through. */
export function lineServer({ pulse }: GuestTimes): Server {
  const server: Server = new Server({
    wsEngine: RationedSockets,
    maxHttpBufferSize: LARGEST_FRAME,
    httpCompression: false,
    pingInterval: pulse,
    pingTimeout: NEVER_MS,
    // Over HTTP, a line outlasts its connections.
    allowRequest: (_request, decide) =>
      decide('This host has too many callers.', server.clientsCount < GUEST_LIMITS.connections),
  })
  return server
}
