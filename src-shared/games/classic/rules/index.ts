import type { RuleSetName } from '../terms'
import { gookin } from './gookin'
import { noir } from './noir'
import type { RuleSet } from './rule-set'
import { yob } from './yob'

export const RULE_SETS: Record<RuleSetName, RuleSet> = { noir, yob, gookin }
