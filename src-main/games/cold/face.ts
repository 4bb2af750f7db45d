import type { CaseFace } from '../../print/case-face'

export const COLD_FACE: CaseFace = {
  kind: 'cold',
  rules: ['cold'],
  options: [
    { flags: '--grade <n>', about: 'how hard a cold case is, from 1 to 4; 2 unless given', takes: 'number' },
    { flags: '--statements <sort>', about: 'mixed for every form of clue; counts unless given' },
    { flags: '--technique <name>', about: 'a mixed cold case that needs it, such as parity' },
    { flags: '--campaign <n>', about: 'that case of the campaign', takes: 'number' },
    { flags: '--case-file <file>', about: 'a cold case that somebody wrote', takes: 'written case' },
  ],
  printer: async () => (await import('./printer')).COLD_PRINTER,
  checker: () => import('./check'),
}
