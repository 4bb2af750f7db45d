import { expect, test } from 'vitest'
import { fitToScreens } from '../../src-main/desktop/placement'

const laptop = { x: 0, y: 0, width: 1366, height: 728 }
const monitor = { x: 1366, y: 0, width: 2560, height: 1440 }
const onMonitor = { x: 1500, y: 100, width: 2000, height: 1200 }

test('a window opens where it was', () => {
  expect(fitToScreens(onMonitor, [laptop, monitor])).toEqual(onMonitor)
})

test('a window whose screen is gone is centred on one that is there, and fits it', () => {
  expect(fitToScreens(onMonitor, [laptop])).toEqual({ width: 1366, height: 728 })
  expect(fitToScreens({ x: 100, y: -500, width: 900, height: 600 }, [laptop])).toEqual({
    width: 900,
    height: 600,
  })
})

test('the first window fits a small screen', () => {
  expect(fitToScreens(undefined, [laptop])).toEqual({ width: 1280, height: 728 })
})

test('a window that would hang off a smaller screen is moved onto it', () => {
  expect(fitToScreens({ x: 600, y: 300, width: 1280, height: 700 }, [laptop])).toEqual({
    x: 86,
    y: 28,
    width: 1280,
    height: 700,
  })
})
