/** A key as it was pressed: its position, and what it would type. */
export interface Key {
  code: string
  key: string
  shiftKey: boolean
}

/** What each position types with no modifier, as far as that is known. */
export type Layout = ReadonlyMap<string, string>

const US_LAYOUT: Layout = new Map([
  ...[...'abcdefghijklmnopqrstuvwxyz'].map((letter) => [`Key${letter.toUpperCase()}`, letter] as const),
  ...Object.entries({
    Backquote: '`',
    Minus: '-',
    Equal: '=',
    BracketLeft: '[',
    BracketRight: ']',
    Backslash: '\\',
    Semicolon: ';',
    Quote: "'",
    Comma: ',',
    Period: '.',
    Slash: '/',
  }),
])

const SIGNS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  ArrowUp: '↑',
  Escape: 'Esc',
  NumpadMultiply: 'Num *',
  NumpadDivide: 'Num /',
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num -',
}

/** The number pad's Enter and arrows are the same keys to a player, and so are those of a keyboard on the screen. */
export const positionOf = ({ code, key }: Key): string =>
  /^(Numpad.*)?$/.test(code) && key.length > 1 ? key : code

export type Keyboard = ReturnType<typeof keyboardWith>

export function keyboardWith(layout: Layout) {
  const whereIs = (character: string) => [...layout].find(([, typed]) => typed === character)?.[0]
  /** For each position that types a US key's character, that key. */
  const claims = new Map<string, string>()
  const places = new Map<string, string>()
  for (const [code, character] of US_LAYOUT) {
    const place = layout.get(code) === character ? code : whereIs(character)
    if (!place) continue
    claims.set(place, code)
    places.set(code, place)
  }

  return {
    /** Where a US key is here: with its character if any key types that, or else in its own place or one left free. */
    placeOf(code: string): string {
      if (places.has(code)) return places.get(code)!
      let place = code
      while (claims.has(place)) place = claims.get(place)!
      return place
    },
    /** What is printed on the key in a position. */
    labelOf(code: string): string {
      const character = layout.get(code)?.trim() || US_LAYOUT.get(code)
      if (character) return character.toUpperCase().length === 1 ? character.toUpperCase() : character
      return SIGNS[code] ?? code.replace(/^Digit/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
    },
  }
}

/** The layout, put right if a press shows that it has a Latin letter elsewhere. Not every browser tells. */
export function layoutAfter(layout: Layout, { code, key }: Key): Layout {
  const letter = key.toLowerCase()
  if (!/^[a-z]$/.test(letter) || !code || (layout.get(code) ?? US_LAYOUT.get(code)) === letter) return layout
  return new Map([...layout].filter(([, typed]) => typed !== letter)).set(code, letter)
}
