import { idOf, matchIdOf, writePacket, writeRecord, type Signer } from '@shared/lan/wire/packet'
import { createPrivateKey, createPublicKey, sign } from 'node:crypto'
import { IDLE_STATE } from './strangers'
import { encode } from '@shared/lan/wire/bytes'
import { CODECS } from '@shared/games/wumpi/match/wire'
import { BARE_ENDING, entryPacket, playPacket } from './payloads'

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
  game: 1,
  terms: encode(CODECS.terms, { pace: 'normal' }),
  tempo: 1,
  number: 0,
  seed: '0123456789abcdef',
  seats: [
    { ...ANN, id: idOf(ann.key), pledge: 1, score: 0 },
    { ...BOB, id: idOf(bob.key), pledge: 1, score: 0 },
  ],
})
const match = matchIdOf(start.bytes)

const place = { table, host: idOf(ann.key), seated: true, ready: false, quick: false, wants: null }
const wumpi = { id: match, game: 'wumpi' }
const individual = { room: 6, energy: 58, moves: 4, resting: false }

/** The packets that docs/reference/protocol.md shows. */
export const EXAMPLES = {
  hello: writePacket(ann, 1, {
    operation: 'hello',
    body: { ...IDLE_STATE, ...ANN },
  }),
  start: writePacket(ann, 9, { operation: 'start', body: { age: 0, record: start.bytes } }),
  state: writePacket(bob, 30, {
    operation: 'state',
    body: {
      ...IDLE_STATE,
      ...BOB,
      status: 'playing',
      place,
      unfinished: [
        {
          match,
          missed: 0,
          game: 1,
          progress: encode(CODECS.progress, { endings: 0, shown: null, individual }),
        },
      ],
    },
  }),
  play: writePacket(
    bob,
    34,
    playPacket(wumpi, {
      type: 'kill',
      room: 1,
      energy: 57,
      moves: 5,
      attack: 1,
      flight: [],
      victims: [{ seat: 0, room: 1, moves: 1 }],
    }),
  ),
  entry: writePacket(
    ann,
    31,
    entryPacket(ann, wumpi, {
      ...BARE_ENDING,
      cause: 'eaten',
      killers: [1],
      blows: [1],
      share: 91,
      clock: 14_200,
      ledger: { born: 100, rested: 0, won: 0, spent: 9, lost: 91 },
      trail: [{ at: 2000, attack: 0, room: 1, flight: [] }],
    }),
  ),
}
