import { DEFAULT_GROUP, LOOPBACK } from '@shared/lan/network/address'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import type { Cleanup } from './peers'

async function loopbackSocket(cleanup: Cleanup, port: number, address: string) {
  const socket = createSocket({ type: 'udp4', reuseAddr: port !== 0 }).bind(port, address)
  await once(socket, 'listening')
  cleanup(() => void socket.close())
  socket.setMulticastInterface(LOOPBACK)
  return socket
}

/** Hears what the test's own peers multicast on loopback. */
export async function overhear(
  cleanup: Cleanup,
  port: number,
  hear: (datagram: Buffer, sourcePort: number) => void,
) {
  const socket = await loopbackSocket(cleanup, port, '0.0.0.0')
  socket.addMembership(DEFAULT_GROUP, LOOPBACK)
  socket.on('message', (datagram, from) => hear(datagram, from.port))
}

/** Multicasts any bytes to the test's own peers, from their address and a port of its own. */
export async function startSender(cleanup: Cleanup, port: number) {
  const socket = await loopbackSocket(cleanup, 0, LOOPBACK)
  return {
    port: socket.address().port,
    send: (datagram: Uint8Array) => socket.send(datagram, port, DEFAULT_GROUP, () => {}),
  }
}
