import { CAVE_NAMES } from '@shared/cave/catalogue'
import { MAX_ROOMS, MIN_ROOMS } from '@shared/cave/cave'
import { RULE_SET_NAMES } from '@shared/games/classic/terms'
import type { CaseFace } from '../../print/case-face'

export const CLASSIC_FACE: CaseFace = {
  kind: 'classic',
  rules: RULE_SET_NAMES,
  options: [
    { flags: '--cave <name>', about: CAVE_NAMES.join(', ') },
    {
      flags: '--rooms <n>',
      about: `the random cave’s size: an even number from ${MIN_ROOMS} to ${MAX_ROOMS}`,
      takes: 'number',
    },
    {
      flags: '--cave-file <file>',
      about: 'a cave of your own: a room a line, its number and then its three exits',
      takes: 'cave',
    },
    { flags: '--fair', about: 'deal a case that can be solved without a guess' },
  ],
  printer: async () => (await import('./printer')).CLASSIC_PRINTER,
}
