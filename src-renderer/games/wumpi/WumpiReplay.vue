<script setup lang="ts">
import { ABOUT } from '@shared/games/wumpi/about'
import { deathsOf, headline, talliesOf, type WumpiRecord } from '@shared/games/wumpi/record'
import ChaseReplay from '../../chase/ChaseReplay.vue'
import { replayOf } from './replay-picture'

defineProps<{ record: WumpiRecord; filed: boolean }>()
</script>

<template>
  <ChaseReplay
    :record
    :filed
    :title="ABOUT.title"
    :headline="headline(record)"
    :deaths="deathsOf(record)"
    :tallies="talliesOf(record)"
    :picture-at="replayOf(record)"
  />
</template>
