import { CLASSIC_COMMANDS } from '@shared/games/classic/commands'
import { COLD_COMMANDS } from '@shared/games/cold/commands'
import { INSIDE_MAN_COMMANDS } from '@shared/games/inside-man/commands'
import { TURF_COMMANDS } from '@shared/games/turf/commands'
import { WUMPI_COMMANDS } from '@shared/games/wumpi/commands'
import { commandForWord, rowsOf } from '@shared/words/commands'
import { WINDOW_COMMANDS } from '@shared/words/common-commands'
import { commandsForKey, commandWithControl, keysOf, rebind } from '@shared/words/key-bindings'
import { keyboardWith, layoutAfter } from '@shared/words/keyboard'
import { describe, expect, it } from 'vitest'

const TABLES = [CLASSIC_COMMANDS, COLD_COMMANDS, TURF_COMMANDS, WUMPI_COMMANDS, INSIDE_MAN_COMMANDS].map(
  (table) => ({
    ...table,
    ...WINDOW_COMMANDS,
  }),
)

const letters = (row: string) => [...row].map((letter) => `Key${letter}`)
const POSITIONS = [
  ...['Minus', 'Equal', ...letters('QWERTYUIOP'), 'BracketLeft', 'BracketRight'],
  ...[...letters('ASDFGHJKL'), 'Semicolon', 'Quote', 'Backslash'],
  ...[...letters('ZXCVBNM'), 'Comma', 'Period', 'Slash'],
]
const LAYOUTS = {
  us: "-=qwertyuiop[]asdfghjkl;'\\zxcvbnm,./",
  french: ')=azertyuiop^$qsdfghjklmù*wxcvbn,;:!',
  german: 'ß´qwertzuiopü+asdfghjklöä#yxcvbnm,.-',
  dvorak: "[]',.pyfgcrl/=aoeuidhtns-\\;qjkxbmwvz",
  russian: '-=йцукенгшщзхъфывапролджэ\\ячсмитьбю.',
  hebrew: "-=/'קראטוןםפ][שדגכעיחלךף,\\זסבהנמצתץ.",
}
const layoutOf = (name) => new Map(POSITIONS.map((code, at) => [code, LAYOUTS[name][at]]))
const setup = (bindings = {}, layout = 'us') => ({ bindings, keyboard: keyboardWith(layoutOf(layout)) })
const key = (code, types = code, shiftKey = false) => ({ code, key: types, shiftKey })
const bind = (name, pressed, bindings = {}) => rebind(name, pressed, TABLES, setup(bindings))

describe('the tables of commands', () => {
  it('give each word one meaning on a screen', () => {
    for (const table of TABLES)
      for (const [name, { words = [] }] of rowsOf(table))
        for (const word of words) expect(commandForWord(word, table), word).toBe(name)
  })

  it('offer to unfold the map only in a match that has a solid', () => {
    const matches = [WUMPI_COMMANDS, TURF_COMMANDS, INSIDE_MAN_COMMANDS]
    expect(matches.map((table) => 'toggle-map' in table)).toEqual([true, false, false])
  })

  it('give no two menu items one shortcut', () => {
    const shortcuts = rowsOf(Object.assign({}, ...TABLES)).flatMap(([, { menu }]) => menu?.[2] ?? [])
    expect(shortcuts).toEqual([...new Set(shortcuts)])
  })

  it.each(Object.keys(LAYOUTS))('give every command a key of its own on a %s keyboard', (layout) => {
    for (const table of TABLES)
      for (const [name] of rowsOf(table).filter(([, { key }]) => key)) {
        const [code] = keysOf(name, table, setup({}, layout))
        const pressed = key(code, layoutOf(layout).get(code))
        expect(commandsForKey(pressed, table, setup({}, layout)).names).toEqual([name])
      }
  })

  it.each(['french', 'german', 'dvorak'])('keep W for the Wumpus on a %s keyboard', (layout) => {
    const { keyboard } = setup({}, layout)
    expect(keyboard.labelOf(keyboard.placeOf('KeyW'))).toBe('W')
  })

  it('learn where a letter is from its press, where the browser does not tell', () => {
    const pressed = key('KeyZ', 'w')
    const keyboard = keyboardWith(layoutAfter(new Map(), pressed))
    expect(commandsForKey(pressed, COLD_COMMANDS, { keyboard, bindings: {} }).names).toEqual(['call-wumpus'])
  })

  it.each([
    ['KeyZ', 'я', false, 'undo'],
    ['KeyZ', 'ζ', false, 'undo'],
    ['KeyZ', 'ז', false, 'undo'],
    ['KeyY', 'z', false, 'undo'],
    ['KeyZ', 'Z', false, 'undo'],
    ['KeyZ', 'Я', true, 'redo'],
    ['KeyZ', 'y', false, 'redo'],
    ['KeyZ', ';', false, undefined],
  ])('read Ctrl with %s, typing %s', (code, types, shift, command) => {
    expect(commandWithControl(key(code, types, shift), COLD_COMMANDS)).toBe(command)
  })
})

describe('rebinding', () => {
  const meaning = (pressed, bindings) => commandsForKey(pressed, CLASSIC_COMMANDS, setup(bindings))

  it('moves the ordinary key, frees the old one, and keeps the function key', () => {
    const { value } = bind('draw', key('Insert'))
    expect(keysOf('draw', CLASSIC_COMMANDS, setup(value))).toEqual(['Insert', 'F5'])
    expect(bind('hint', key('Space', ' '), value)).toMatchObject({ ok: true })
    expect(bind('hint', key('Insert'), value).message).toContain('Draw or holster')
  })

  it('lets a case and a match use one key for different things', () => {
    expect(bind('rest', key('Comma', ','))).toMatchObject({ ok: true })
    expect(bind('draw', key('Comma', ',')).message).toContain('Notebook')
  })

  it('takes a letter, which fires with Shift but not with Caps Lock', () => {
    const { value } = bind('exit-left', key('KeyA', 'a'))
    expect(meaning(key('KeyA', 'A'), value)).toEqual({ names: ['exit-left'], shift: false })
    expect(meaning(key('KeyA', 'A', true), value)).toEqual({ names: ['exit-left'], shift: true })
  })

  it('takes a star as a star, which walks, and leaves the 8 to the line', () => {
    const star = key('Digit8', '*', true)
    const { value } = bind('exit-left', star)
    expect(setup().keyboard.labelOf(value['exit-left'])).toBe('*')
    // Version 1 of the settings stored only its position.
    for (const bindings of [value, { 'exit-left': 'Digit8' }]) {
      expect(meaning(star, bindings)).toEqual({ names: ['exit-left'], shift: false })
      expect(meaning(key('Digit8', '8'), bindings).names).toEqual([])
    }
  })

  it('names no key for a command whose usual one has a stored binding, until it is given another', () => {
    // Version 1 of the settings let a Russian keyboard bind these.
    const stored = setup({ 'exit-left': 'KeyA', 'exit-down': 'KeyS', 'exit-right': 'KeyD' }, 'russian')
    expect(commandsForKey(key('KeyS', 'ы'), COLD_COMMANDS, stored).names).toEqual(['exit-down'])
    expect(keysOf('suppose', COLD_COMMANDS, stored)).toEqual([])
    const { value: bindings } = rebind('suppose', key('KeyQ', 'й'), TABLES, stored)
    expect(keysOf('suppose', COLD_COMMANDS, { ...stored, bindings })).toEqual(['KeyQ'])
    expect(keysOf('suppose', COLD_COMMANDS, setup({ rest: 'KeyS' }))).toEqual(['KeyS'])
  })

  it.each([
    ['Numpad5', '5', 'key-types'],
    ['KeyF', 'f', 'key-taken'],
    ['F1', 'F1', 'key-taken'],
    ['Enter', 'Enter', 'key-taken'],
    ['NumpadEnter', 'Enter', 'key-taken'],
    ['Numpad4', 'ArrowLeft', 'key-taken'],
    ['ArrowUp', 'ArrowUp', 'key-taken'],
    ['CapsLock', 'CapsLock', 'key-taken'],
  ])('refuses %s, which gives %s', (code, types, error) => {
    expect(bind('draw', key(code, types))).toMatchObject({ error })
  })
})
