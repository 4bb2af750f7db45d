import { GUEST_LIMITS } from '@shared/guests/limits'
import { SOCKET_PATH } from '@shared/guests/messages'
import { isLoopback, readAddress, withoutZone } from '@shared/lan/network/address'
import { once } from 'node:events'
import { createServer, STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Duplex } from 'node:stream'
import { WebSocketServer, type WebSocket } from 'ws'
import { PAGE_POLICY } from '../page-policy'
import type { PageFiles } from './page-files'

type HttpRefusal = readonly [status: number, reason: string]

/** A message over the limit is refused in words. One over this is not even read, and ends the line with code 1009. */
const LARGEST_FRAME = 16 * GUEST_LIMITS.messageBytes
const REQUEST_MS = 10_000
/** Long enough for a farewell to leave. */
const PARTING_MS = 300

const HEADERS = {
  'content-security-policy': `${PAGE_POLICY}; connect-src 'self'`,
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
}

const FOREIGN_HOST: HttpRefusal = [403, 'Open this page by the address on the host’s screen, not by a name.']
const FOREIGN_ORIGIN: HttpRefusal = [403, 'Only the game’s own page may call this address.']
const NOT_FOUND: HttpRefusal = [404, 'Only the guests’ page is served here.']
const ONLY_GET: HttpRefusal = [405, 'The guests’ page can only be read.']

/** Another site can point its own name at this machine, so a request must name the address that it came in by. */
function namesThisMachine({ headers, socket }: IncomingMessage): boolean {
  const own = readAddress(withoutZone(socket.localAddress ?? ''))
  const [, named = ''] = /^\[?(.*?)\]?(?::\d+)?$/.exec(headers.host ?? '') ?? []
  return own !== null && (readAddress(named) === own || (named === 'localhost' && isLoopback(own)))
}

function refusalOf(request: IncomingMessage, needsOrigin: boolean): HttpRefusal | null {
  const { origin, host } = request.headers
  if (!namesThisMachine(request)) return FOREIGN_HOST
  if ((needsOrigin || origin !== undefined) && origin !== `http://${host}`) return FOREIGN_ORIGIN
  return request.method === 'GET' || request.method === 'HEAD' ? null : ONLY_GET
}

/** Serves the guests' page, and hands over each WebSocket that the page opens. */
export class WebServer {
  /** Whether another machine has got through. */
  reached = false
  private readonly http = createServer({ requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS })
  private readonly sockets = new WebSocketServer({
    noServer: true,
    maxPayload: LARGEST_FRAME,
    autoPong: false,
  })

  constructor(
    private readonly files: PageFiles,
    private readonly take: (socket: WebSocket, address: string) => void,
  ) {
    this.http.maxConnections = GUEST_LIMITS.connections
    this.http.timeout = REQUEST_MS
    this.http.on('connection', (socket) => (this.reached ||= socket.remoteAddress !== socket.localAddress))
    this.http.on('request', (request, response) => this.serve(request, response))
    this.http.on('upgrade', (request, socket, head) => this.upgrade(request, socket, head))
  }

  get port(): number {
    return (this.http.address() as AddressInfo).port
  }

  /** Throws the system's error, after which another port may be tried. */
  async listen(host: string, port: number): Promise<void> {
    await once(this.http.listen({ host, port }), 'listening')
    // Running out of file handles for one caller must not end the game.
    this.http.on('error', console.error)
  }

  async close(): Promise<void> {
    const closed = once(this.http.close(), 'close')
    this.http.closeAllConnections()
    const cutOff = setTimeout(() => this.sockets.clients.forEach((socket) => socket.terminate()), PARTING_MS)
    await closed
    clearTimeout(cutOff)
  }

  private serve(request: IncomingMessage, response: ServerResponse): void {
    const path = request.url!.split('?')[0]!
    const file = this.files.get(path)
    const refusal = refusalOf(request, false)
    if (refusal || !file) {
      const [status, reason] = refusal ?? NOT_FOUND
      response
        .writeHead(status, { ...HEADERS, 'content-type': 'text/plain; charset=utf-8' })
        .end(`${reason}\n`)
      return
    }
    const gzipped = request.headers['accept-encoding']?.includes('gzip')
    const body = gzipped ? file.gzipped : file.plain
    response.writeHead(200, {
      ...HEADERS,
      'content-type': file.type,
      'content-length': body.length,
      // Every file but the first has its hash in its name.
      'cache-control': path === '/' ? 'no-store' : 'max-age=31536000, immutable',
      vary: 'accept-encoding',
      ...(gzipped && { 'content-encoding': 'gzip' }),
    })
    response.end(body)
  }

  private upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    socket.on('error', () => socket.destroy())
    const refusal = refusalOf(request, true) ?? (request.url === SOCKET_PATH ? null : NOT_FOUND)
    const address = request.socket.remoteAddress ?? ''
    if (!refusal)
      return this.sockets.handleUpgrade(request, socket, head, (opened) => this.take(opened, address))
    const [status, reason] = refusal
    const reply = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\n\r\n${reason}\n`
    socket.end(reply, () => socket.destroy())
  }
}
