import { copyText } from '../bridge/bridge'

export const copyCode = (code: string) => copyText(code, 'The case code is on the clipboard.')
