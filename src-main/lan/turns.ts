/** Runs asynchronous jobs one after another. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve()

  take<T>(job: () => Promise<T>): Promise<T> {
    const turn = this.last.then(job)
    this.last = turn.catch(() => {})
    return turn
  }
}
