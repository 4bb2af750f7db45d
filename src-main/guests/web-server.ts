import { GUEST_LIMITS, GUEST_TIMES, type GuestTimes } from '@shared/guests/limits'
import { LINE_PATH, OWN_PAGE_HEADER } from '@shared/guests/messages'
import { isLoopback, readAddress, withoutZone } from '@shared/lan/network/address'
import type { Server, Socket } from 'engine.io'
import { once } from 'node:events'
import { createServer, STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Duplex } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { PAGE_POLICY } from '../page-policy'
import { lineServer } from './line-server'
import type { PageFiles } from './page-files'

type HttpRefusal = readonly [status: number, reason: string]

const REQUEST_MS = 10_000
const LOOK_MS = 20
const HASHED_NAME = /-[\w-]{8}\.\w+$/

const HEADERS = {
  // The media is the blank video that keeps a phone's screen on.
  'content-security-policy': `${PAGE_POLICY}; connect-src 'self'; manifest-src 'self'; media-src data:`,
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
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
  return (needsOrigin || origin !== undefined) && origin !== `http://${host}` ? FOREIGN_ORIGIN : null
}

/** A full stop or a bracket may have come along with the address. */
const pathOf = ({ url }: IncomingMessage) => url!.split('?')[0]!.replace(/^\/\p{P}+$/u, '/')

function turnAway(response: ServerResponse, [status, reason]: HttpRefusal): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(`${reason}\n`)
}

/** Serves the guests' page, and hands over each line that the page opens. */
export class WebServer {
  /** Whether another machine has got through. */
  reached = false
  private readonly http = createServer({ requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS })
  private readonly lines: Server
  private readonly connections = new Set<Duplex>()

  constructor(
    private readonly files: PageFiles,
    times: GuestTimes,
    take: (socket: Socket) => void,
  ) {
    this.lines = lineServer(times).on('connection', take)
    this.http.maxConnections = GUEST_LIMITS.connections
    this.http.timeout = REQUEST_MS
    this.http.on('connection', (socket) => {
      this.reached ||= socket.remoteAddress !== socket.localAddress
      this.connections.add(socket.on('close', () => this.connections.delete(socket)))
    })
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

  /** Over HTTP, a farewell may have to wait for the browser's next request. */
  async close(): Promise<void> {
    for (let waited = 0; this.lines.clientsCount > 0 && waited < GUEST_TIMES.parting; waited += LOOK_MS)
      await sleep(LOOK_MS)
    this.lines.close()
    const closed = once(this.http.close(), 'close')
    const cutOff = setTimeout(() => this.connections.forEach((socket) => socket.destroy()), 10 * LOOK_MS)
    await closed
    clearTimeout(cutOff)
  }

  private serve(request: IncomingMessage, response: ServerResponse): void {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value)
    const refusal = refusalOf(request, false)
    if (refusal) return turnAway(response, refusal)
    const path = pathOf(request)
    if (path === LINE_PATH) {
      // A browser sends no Origin with a GET for an image, so another site could open lines that way.
      if (!request.headers[OWN_PAGE_HEADER]) return turnAway(response, FOREIGN_ORIGIN)
      return this.lines.handleRequest(request, response)
    }
    if (request.method !== 'GET' && request.method !== 'HEAD') return turnAway(response, ONLY_GET)
    const file = this.files.get(path)
    if (!file) return turnAway(response, NOT_FOUND)
    const gzipped = request.headers['accept-encoding']?.includes('gzip')
    const body = gzipped ? file.gzipped : file.plain
    response.writeHead(200, {
      'content-type': file.type,
      'content-length': body.length,
      'cache-control': HASHED_NAME.test(path) ? 'max-age=31536000, immutable' : 'no-store',
      vary: 'accept-encoding',
      ...(gzipped && { 'content-encoding': 'gzip' }),
    })
    response.end(body)
  }

  private upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    socket.on('error', () => socket.destroy())
    const refusal = refusalOf(request, true) ?? (pathOf(request) === LINE_PATH ? null : NOT_FOUND)
    if (!refusal) return this.lines.handleUpgrade(request, socket, head)
    const [status, reason] = refusal
    const reply = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\n\r\n${reason}\n`
    socket.end(reply, () => socket.destroy())
  }
}
