<script setup lang="ts">
import { ABOUT } from '@shared/games/turf/about'
import { talliesOf } from '@shared/games/turf/awards'
import { boardAt, deathsOf, headline, setupOf, type TurfRecord } from '@shared/games/turf/record'
import ChaseReplay from '../../chase/ChaseReplay.vue'
import { replayOf } from './pictures'
import TurfScore from './TurfScore.vue'

defineProps<{ record: TurfRecord; filed: boolean }>()
</script>

<template>
  <ChaseReplay
    :record
    :filed
    :title="ABOUT.title"
    :headline="headline(record)"
    :deaths="deathsOf(record)"
    :tallies="talliesOf(setupOf(record).sides, record.events)"
    :picture-at="replayOf(record)"
  >
    <template #score="{ clock }">
      <TurfScore
        :score="boardAt(record, clock).score"
        :left="Math.max(1000 * record.seconds, record.length) - clock"
      />
    </template>
  </ChaseReplay>
</template>
