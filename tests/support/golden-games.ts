import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PROJECT } from './scratch'

export const fixture = (...path: string[]) => join(PROJECT, 'tests', 'fixtures', ...path)

/** Released case codes must give these games for ever. Add to the file; never change what is in it. */
export const GOLDEN_GAMES = JSON.parse(readFileSync(fixture('golden-games.json'), 'utf8'))
