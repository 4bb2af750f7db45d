import type { RuleSetName } from '../../terms'
import { gookin } from './gookin'
import type { Model } from './model'
import { noir } from './noir'
import { yob } from './yob'

export const MODELS: Record<RuleSetName, Model> = { noir, yob, gookin }
