/** Bad input is a returned value: `error` is for programs, `message` for people. */
export interface Refusal {
  ok: false
  error: string
  message: string
}

export type Result<T> = { ok: true; value: T } | Refusal

export const accept = <T>(value: T): Result<T> => ({ ok: true, value })

export const refuse = (error: string, message: string): Refusal => ({ ok: false, error, message })

export const DONE: Result<null> = accept(null)

export const withoutValue = (result: Result<unknown>): Result<null> => (result.ok ? DONE : result)
