import { createBirpc } from 'birpc'

export type Answerer = (request: string, payload: unknown) => unknown
type Listener = (value: never) => void

interface Ends {
  ask: Answerer
  push(name: string, value: unknown): void
}

/**
 * Requests, replies and pushes over anything that carries messages in order: IPC, a worker's port or a guest's line.
 * A reply never overtakes a push, so whoever has it has also had the changes that the request made.
 */
export function openChannel(send: (message: unknown) => void, answer: Answerer = () => {}) {
  const listeners = new Set<{ name: string; listener: Listener }>()
  let receive!: (message: unknown) => void
  const far = createBirpc<Ends, Ends>(
    {
      ask: answer,
      push: (name, value) => listeners.forEach((each) => each.name === name && each.listener(value as never)),
    },
    { post: send, on: (take) => void (receive = take), eventNames: ['push'], timeout: -1 },
  )
  return {
    /** To be given each message from the far end. */
    receive,
    ask: far.ask as <Reply>(request: string, payload?: unknown) => Promise<Reply>,
    push: (name: string, value: unknown): void => void far.push(name, value),
    /** Returns a function that stops listening. */
    listen(name: string, listener: Listener): () => void {
      const entry = { name, listener }
      listeners.add(entry)
      return () => void listeners.delete(entry)
    },
    /** Every request that is still waiting fails with this. */
    abandon: (error: Error): void => void far.$rejectPendingCalls(({ reject }) => reject(error)),
  }
}

export type Channel = ReturnType<typeof openChannel>
