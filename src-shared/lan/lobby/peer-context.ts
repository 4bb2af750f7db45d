import type { Dice } from '../../base/random'
import type { BotLevel, Species } from '../terms'
import type { LanNews } from '../lan-view'
import type { Roster } from './roster'
import type { Message, PeerState, Start } from '../wire/messages'
import type { Keys, Signer } from '../wire/packet'

export interface Persona {
  readonly label: string
  readonly species: Species
  readonly bot: BotLevel | null
  readonly standing: PeerState['standing']
}

/** What the parts of one peer share: who it is, and how it speaks to the network and to its player. */
export interface PeerContext {
  readonly id: string
  readonly persona: Persona
  readonly signer: Signer
  readonly keys: Keys
  readonly dice: Dice
  readonly roster: Roster
  /** That of the matches that it starts. */
  readonly tempo: number
  send(message: Message): void
  tell(news: LanNews): void
  /** For a host: these seats as the game lines them up, with bots of its own where they are needed. */
  lineUp(now: number, seats: Start['seats']): Start['seats']
}
