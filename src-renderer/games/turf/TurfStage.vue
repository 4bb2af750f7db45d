<script setup lang="ts">
import { boardAt } from '@shared/games/turf/record'
import type { TurfView } from '@shared/games/turf/view'
import ChaseStage from '../../chase/ChaseStage.vue'
import { useMatchClock } from '../../match/clock'
import { useMatch } from '../../match/store'
import { pictureOfMatch, replayOf } from './pictures'
import TurfScore from './TurfScore.vue'
import TurfSquads from './TurfSquads.vue'

const match = useMatch<TurfView>()
const clock = useMatchClock(() => match.value.turf!.endsAt)
</script>

<template>
  <ChaseStage :live="pictureOfMatch(match)" :clock :replay-of="replayOf">
    <template #score="{ record, clock: shown }">
      <TurfScore
        :score="record ? boardAt(record, shown).score : match.turf!.score"
        :left="match.turf!.endsAt - shown"
      />
    </template>
    <TurfSquads />
    <template #invitation><slot name="invitation" /></template>
  </ChaseStage>
</template>
