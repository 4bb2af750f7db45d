import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'
import subsetFont from 'subset-font'
import type { Plugin } from 'vite'

const MODULES = resolve('node_modules')
const CUT_FONTS = join(MODULES, '.cache', 'cut-fonts')

/** All that the game's own words use. */
const COMMON = `${String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at))}\u00a0·×–—‘’“”•…‹›↑↓−`
const COMMON_RANGE = `U+20-7E, ${[...COMMON.slice(95)].map((each) => `U+${each.charCodeAt(0).toString(16)}`).join(', ')}`
/** What else the fonts have, for names and written cases. A letter in both ranges would fetch both files. */
const RARE_RANGE = 'U+A1-B6, U+B8-D6, U+D8-329, U+201A, U+201E, U+20AC, U+2122'

async function cutDown(file: string): Promise<string> {
  const whole = readFileSync(file)
  const hash = createHash('sha256').update(whole).update(COMMON).digest('hex').slice(0, 12)
  const cut = join(CUT_FONTS, hash, basename(file).replace('latin', 'common'))
  if (existsSync(cut)) return cut
  mkdirSync(dirname(cut), { recursive: true })
  writeFileSync(`${cut}.part`, await subsetFont(whole, COMMON, { targetFormat: 'woff2', noHinting: true }))
  renameSync(`${cut}.part`, cut)
  return cut
}

/** Splits each font in two, so that a browser fetches its accented letters only when it meets one. */
export const splitFonts: Plugin = {
  name: 'split-fonts',
  enforce: 'pre',
  transform: {
    filter: { id: /@fontsource.*\.css$/ },
    async handler(css, id) {
      const whole = /url\((.*?\.woff2)\)/.exec(css)![1]!
      const cut = relative(dirname(id), await cutDown(join(dirname(id), whole))).replaceAll('\\', '/')
      const face = (url: string, range: string) =>
        css.replace(/src:.*;/, `src: url(${url}) format('woff2'); unicode-range: ${range};`)
      return face(whole, RARE_RANGE) + face(cut, COMMON_RANGE)
    },
  },
}

export const fontLicences: Plugin = {
  name: 'font-licences',
  generateBundle() {
    for (const font of readdirSync(join(MODULES, '@fontsource'))) {
      const source = readFileSync(join(MODULES, '@fontsource', font, 'LICENSE'))
      this.emitFile({ type: 'asset', fileName: `licence-${font}.txt`, source })
    }
  },
}
