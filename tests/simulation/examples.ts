import { idOf, matchIdOf, writePacket, writeRecord, type Signer } from '@shared/lan/wire/packet'
import { createPrivateKey, createPublicKey, sign } from 'node:crypto'
import { IDLE_STATE } from './strangers'

const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex')

/** The Ed25519 key whose secret is one byte, 32 times. */
function signerOf(byte: number): Signer {
  const secret = createPrivateKey({
    key: Buffer.concat([PKCS8_PREFIX, Buffer.alloc(32, byte)]),
    format: 'der',
    type: 'pkcs8',
  })
  const key = Buffer.from(createPublicKey(secret).export({ format: 'jwk' }).x!, 'base64url')
  return { key, sign: (message) => sign(null, message, secret) }
}

const [ann, bob] = [signerOf(1), signerOf(2)]
const table = `${idOf(ann.key)}0001`
const ANN = { label: 'ann@den', species: 'human', bot: null } as const
const BOB = { label: 'bob@lab', species: 'wumpus', bot: null } as const

const start = writeRecord(ann, 'start-record', {
  table,
  pace: 'normal',
  seed: '0123456789abcdef',
  seats: [
    { ...ANN, id: idOf(ann.key), ticket: 1, score: 0 },
    { ...BOB, id: idOf(bob.key), ticket: 1, score: 0 },
  ],
})
const match = matchIdOf(start.bytes)

const turfStart = writeRecord(ann, 'turf-start-record', {
  table,
  seconds: 180,
  seed: '0123456789abcdef',
  seats: start.body.seats,
})
const war = matchIdOf(turfStart.bytes)
const place = { table, host: idOf(ann.key), seated: true, ready: false, quick: false, wants: null }
const entry = { further: 0, victims: 0 }

/** The packets that docs/protocol.md shows. */
export const EXAMPLES = {
  hello: writePacket(ann, 1, {
    operation: 'hello',
    body: { ...IDLE_STATE, ...ANN },
  }),
  start: writePacket(ann, 9, { operation: 'start', body: { age: 0, record: start.bytes } }),
  move: writePacket(bob, 30, {
    operation: 'state',
    body: {
      ...BOB,
      status: 'playing',
      case: '',
      place,
      hosting: null,
      tickets: [],
      individual: { match, room: 6, energy: 58, moves: 4, resting: false },
      unfinished: [{ match, endings: 0, shown: null }],
      extras: {},
    },
  }),
  kill: writePacket(bob, 34, {
    operation: 'kill',
    body: {
      ...BOB,
      room: 1,
      energy: 57,
      moves: 5,
      match,
      attack: 1,
      flight: [],
      victims: [{ seat: 0, room: 1, moves: 2 }],
    },
  }),
  obituary: writePacket(ann, 31, {
    operation: 'entry',
    body: {
      record: writeRecord(ann, 'ending-record', {
        ...ANN,
        match,
        room: 1,
        cause: 'eaten',
        killers: [1],
        share: 91,
        attacks: 0,
        clock: 14_200,
        ledger: { born: 100, rested: 0, won: 0, spent: 9, lost: 91 },
      }).bytes,
    },
  }),
  turf_start: writePacket(ann, 9, { operation: 'start', body: { age: 0, record: turfStart.bytes } }),
  turf_move: writePacket(bob, 30, {
    operation: 'state',
    body: {
      ...IDLE_STATE,
      ...BOB,
      status: 'playing',
      place,
      extras: { knowsTurf: true, turfTable: { seconds: 180 }, turfProgress: [{ match: war, held: [2, 0] }] },
    },
  }),
  turf_obituary: writePacket(ann, 31, {
    operation: 'entry',
    body: {
      record: writeRecord(ann, 'log-record', {
        match: war,
        first: 0,
        entries: [
          { ...entry, type: 'moved', at: 1500, subject: 3 },
          { ...entry, type: 'said', at: 2000, subject: 3 },
        ],
      }).bytes,
    },
  }),
}
