import { renderUnicodeCompact } from 'uqr'
import { style } from '../../print/style'

/** The blocks are the light squares. They are painted white on black, since a light terminal would swap the two. */
export const qrText = (link: string): string =>
  renderUnicodeCompact(link, { border: 2 }).split('\n').map(style.whiteOnBlack).join('\n')
