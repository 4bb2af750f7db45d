import { ranking, type Standings } from '@shared/arena/scores'
import { counted, plainText } from '@shared/base/text'
import { say, style, wrap } from '../../print/style'
import { CASE_KINDS } from '@shared/games'

const LONGEST_NAME = 32

const LOSSES: Record<string, string> = {
  ...Object.assign({}, ...CASE_KINDS.map(({ losses }) => losses)),
  timeout: 'timed out',
  crash: 'crashed',
  babble: 'babbled',
  flood: 'flooded',
  endless: 'walked for ever',
  abandoned: 'abandoned',
}

const figure = (value: number, digits = 0) =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits })
/** The end of a command tells bots apart better than its start. */
const shown = (name: string) => (name.length > LONGEST_NAME ? `…${name.slice(1 - LONGEST_NAME)}` : name)

function rowOf(
  { name, cases, wins, interval, losses, turns, milliseconds }: Standings['bots'][number],
  wanted: number,
): string[] {
  if (cases === 0) return [shown(name), '', '', '', '', '', 'no case finished']
  const percent = (share: number) => `${figure(100 * share, cases >= 10_000 ? 2 : 1)}%`
  const ways = Object.entries(losses).sort(([, a], [, b]) => b - a)
  return [
    shown(name),
    cases < wanted ? `${figure(wins)} of ${figure(cases)}` : figure(wins),
    percent(wins / cases),
    interval.map(percent).join(' to '),
    figure(turns, 1),
    figure(milliseconds, 1),
    ways.map(([ending, count]) => `${figure(count)} ${LOSSES[ending] ?? ending}`).join(', '),
  ]
}

function pairText({ bots, wonAlone, p, better }: Standings['pairs'][number]): string {
  const [first, second] = bots.map(shown)
  if (wonAlone[0] + wonAlone[1] === 0) return `${first} and ${second} won the same cases.`
  const split = `${first} alone won ${counted(wonAlone[0], 'case')}, and ${second} alone won ${wonAlone[1]}`
  const chance = p < 0.001 ? 'p < 0.001' : `p = ${figure(p, 3)}`
  return `${split}: ${better ? `${shown(better)} is better by more than chance` : 'that could be chance'} (${chance}).`
}

export function printStandings(standings: Standings, cases: number, seed: string | undefined): void {
  const { bots, pairs } = ranking(standings)
  const rows = [
    ['Bot', 'Wins', 'Rate', '95% interval', 'Turns', 'ms a case', 'Losses'],
    ...bots.map((bot) => rowOf(bot, cases)),
  ]
  const width = (column: number) => Math.max(...rows.map((row) => row[column]!.length))
  const lines = rows.map((row) => {
    const cells = row
      .slice(0, -1)
      .map((cell, at) => (at === 0 ? cell.padEnd(width(at)) : cell.padStart(width(at))))
    return { figures: cells.join('  '), losses: row.at(-1)! }
  })
  // In a narrow terminal the losses go under their row.
  const narrow = lines.some(
    ({ figures, losses }) => figures.length + losses.length + 2 > process.stdout.columns,
  )
  for (const [index, { figures, losses }] of lines.entries()) {
    const line = narrow ? figures : `${figures}  ${losses}`.trimEnd()
    say(index === 0 ? style.bold(line) : line)
    if (narrow && index > 0 && losses) say(`  ${losses}`)
  }
  const forfeits = bots.flatMap(({ name, firstForfeit: first, firstStray: stray }) => [
    ...(first ? [`${shown(name)} first forfeited case ${first.case}. ${first.detail}`] : []),
    ...(stray && !first?.detail.includes(stray)
      ? [`${shown(name)} printed ${stray}, which is no request.`]
      : []),
  ])
  const extent = bots.every((bot) => bot.cases === cases) ? '' : 'Stopped short of '
  const source = seed
    ? `, from --seed ${/^[\w-]+$/.test(seed) ? seed : JSON.stringify(plainText(seed, 200))}`
    : ''
  for (const lines of [pairs.map(pairText), forfeits, [`${extent}${counted(cases, 'case')} each${source}`]]) {
    if (lines.length > 0) say(`\n${lines.map((line) => wrap(line)).join('\n')}`)
  }
}

/** On standard error, if that is a terminal. Returns a function that takes it away. */
export function showProgress(done: () => number, total: number): () => void {
  const { stderr } = process
  if (!stderr.isTTY) return () => {}
  const clear = '\r\x1b[K'
  const timer = setInterval(() => {
    const count = ` ${figure(done())} of ${figure(total)}`
    const width = Math.max(0, Math.min(40, stderr.columns - count.length - 1))
    stderr.write(clear + '█'.repeat(Math.floor((width * done()) / total)).padEnd(width, '░') + count)
  }, 100)
  return () => {
    clearInterval(timer)
    stderr.write(clear)
  }
}
