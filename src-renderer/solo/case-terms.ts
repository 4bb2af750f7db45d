import type { Settings } from '@shared/settings'
import type { CaseRequest } from '@shared/solo/case-kind'
import { useSettings } from '../bridge/settings'

type Terms = Settings['caseTerms'][string]

/** What a kind's part of the New case dialog exposes. */
export interface TermsForm {
  request: CaseRequest
  /** The choices that it starts from next time. */
  remembered: Terms
}

/** What the player last chose for a kind of case. It comes from a file, so each value must be checked. */
export const lastTerms = (kind: string): Terms => useSettings().values.caseTerms[kind] ?? {}

export const oneOf = <T>(choices: readonly T[], stored: unknown): T | undefined =>
  choices.find((choice) => choice === stored)

export function rememberTerms(kind: string, terms: Terms): void {
  const settings = useSettings()
  void settings.change({ caseTerms: { ...settings.values.caseTerms, [kind]: terms } })
}
