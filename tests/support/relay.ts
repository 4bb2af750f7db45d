import { LINE_PATH } from '@shared/guests/messages'
import { once } from 'node:events'
import { connect, createServer, type Socket } from 'node:net'
import type { Cleanup } from '../network/peers'

/** What becomes of a WebSocket: it works, its upgrade is never answered, or it carries only the probe and its answer. */
type WebSockets = 'work' | 'hang' | 'die'

/** A phone's network, on loopback, in front of a host that is on loopback too. */
export async function startRelay(cleanup: Cleanup, hostLink: string, webSockets: WebSockets = 'work') {
  const link = new URL(hostLink)
  const hostPort = Number(link.port)
  const open = new Set<Socket>()
  /** While `down`, nothing gets through on the line and nobody is told. A file would come late, so it is let by. */
  const relay = { link: '', hostLink, bytes: 0, upgrades: 0, down: false }

  const server = createServer((browser) => {
    const host = connect(hostPort, '127.0.0.1')
    let [isLine, upgraded, probed, dead] = [false, false, false, false]
    browser.on('data', (data) => {
      const text = data.toString('latin1')
      isLine = /^(?:GET|POST) (\S+)/.exec(text)?.[1].startsWith(LINE_PATH) ?? isLine
      if (/^upgrade: websocket/im.test(text)) {
        relay.upgrades++
        upgraded = true
      }
      dead ||=
        (isLine && relay.down) || (upgraded && webSockets === 'hang') || (probed && webSockets === 'die')
      if (!dead) host.write(data)
    })
    host.on('data', (data) => {
      probed ||= upgraded && data.includes('3probe')
      relay.bytes += data.length
      if (!(dead ||= isLine && relay.down)) browser.write(data)
    })
    for (const [end, other] of [
      [browser, host],
      [host, browser],
    ]) {
      open.add(end.setNoDelay())
      end.on('error', () => {}).on('close', () => dead || other.end())
    }
  })
  cleanup(() => {
    server.close()
    for (const socket of open) socket.destroy()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  link.port = server.address().port
  relay.link = link.href
  return relay
}
