import { FIXED_CAVES, type CaveKind, type CaveName } from '../../cave/catalogue'
import type { Cave } from '../../cave/cave'
import { randomCave } from '../../cave/random-cave'
import { Dice } from '../../base/random'
import type { RuleSetName } from './terms'

/** Everything needed to deal a case. A case code is this, written down. */
export interface CaseSpec {
  rules: RuleSetName
  caveKind: CaveKind
  cave: Cave
  fair: boolean
  /** 64 bits, as 16 hexadecimal digits. */
  seedHash: string
}

export function builtInCave(name: CaveName, rooms: number, seedHash: string): Cave {
  return name === 'random' ? randomCave(rooms, Dice.from(`cave:${seedHash}`)) : FIXED_CAVES[name]
}
