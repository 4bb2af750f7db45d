import { test } from 'vitest'
import { expectToSurvive } from './kills'

test('killed 200 times while saving, it loses no acknowledged action', () => expectToSurvive(200))
