import { styleText } from 'node:util'

type Format = Parameters<typeof styleText>[0]

const coloured = process.stdout.isTTY && process.stdout.hasColors() && !process.env.NO_COLOR
const paint = (format: Format) => (text: string) => (coloured ? styleText(format, text) : text)

export const style = {
  bold: paint('bold'),
  dim: paint('dim'),
  lamplight: paint('yellow'),
  danger: paint('red'),
  victory: paint('cyan'),
  whiteOnBlack: paint(['whiteBright', 'bgBlack']),
  plain: (text: string) => text,
}

const WIDEST = 100

/** Breaks prose between words to fit a terminal. Into a pipe, a line stays a line. It starts `indent` columns in. */
export function wrap(text: string, indent = 0): string {
  if (!process.stdout.isTTY) return text
  const width = Math.max(20, Math.min(WIDEST, (process.stdout.columns || 80) - 1) - indent)
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) |.+`, 'g'), (whole, line?: string) =>
    line ? `${line}\n${' '.repeat(indent)}` : whole,
  )
}

export const say = (text = ''): void => void process.stdout.write(`${text}\n`)
