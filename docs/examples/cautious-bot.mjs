import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'

const game = spawn('wumpus-noir agent', { shell: true, stdio: ['pipe', 'pipe', 'inherit'] })
const replies = createInterface({ input: game.stdout })[Symbol.asyncIterator]()

async function ask(request) {
  game.stdin.write(`${JSON.stringify(request)}\n`)
  const reply = JSON.parse((await replies.next()).value)
  if (!reply.ok) throw new Error(reply.message)
  return reply
}

const lowest = (rooms, cost) => rooms.toSorted((a, b) => cost(a) - cost(b))[0]

let wins = 0
for (let seed = 1; seed <= 100; seed++) {
  let view = await ask({ do: 'new', seed: `example ${seed}` })
  const trail = []
  while (!view.outcome) {
    trail.push(view.room)
    const odds = await ask({ do: 'odds' })
    if (view.warnings.includes('wumpus')) {
      view = await ask({ do: 'shoot', path: [lowest(view.exits, (room) => -odds.wumpus[room - 1])] })
    } else {
      const boredom = (room) => trail.filter((seen) => seen === room).length / 20
      view = await ask({ do: 'move', room: lowest(view.exits, (room) => odds.pit[room - 1] + boredom(room)) })
    }
  }
  if (view.outcome === 'won') wins++
}
console.log(`Won ${wins} of 100.`)
game.stdin.end()
