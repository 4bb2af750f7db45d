import { localDateOf } from '@shared/base/dates'

export const today = (): string => localDateOf(Date.now())
