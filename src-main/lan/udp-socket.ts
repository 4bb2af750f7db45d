import { familyOf, type Endpoint } from '@shared/lan/network/address'
import { createSocket, type Socket } from 'node:dgram'

export type Receiver = (datagram: Buffer, from: Endpoint) => void

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? 'unknown error'

/** Room for the packets of real peers while a flood is being read. */
const RECEIVE_BUFFER_BYTES = 2 ** 21

/** Rejects if the port cannot be had. Later errors are for one datagram only, such as Windows's ECONNRESET. */
export function bindSocket(at: Endpoint, reuseAddr: boolean, receive: Receiver): Promise<Socket> {
  const family = familyOf(at.address)
  return new Promise((resolve, reject) => {
    const socket = createSocket(
      {
        type: `udp${family}`,
        reuseAddr,
        ipv6Only: family === 6,
        // Only addresses come here. Node's own look-up would put off each send, and take a zone like %br_lan for a name.
        lookup: (address, _options, found) => found(null, address, family),
      },
      receive,
    )
    const fail = (error: Error) => socket.close(() => reject(error))
    socket.on('error', () => {}).once('error', fail)
    socket.bind({ ...at, exclusive: true }, () => {
      socket.off('error', fail)
      try {
        // Windows reads this option on the socket that receives, and the other systems on the one that sends.
        socket.setMulticastLoopback(true)
        socket.setRecvBufferSize(RECEIVE_BUFFER_BYTES)
      } catch {
        // The system's defaults will serve.
      }
      resolve(socket)
    })
  })
}

export const closeSocket = (socket: Socket): Promise<void> => new Promise((closed) => socket.close(closed))
