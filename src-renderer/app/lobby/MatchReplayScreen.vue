<script setup lang="ts">
import type { MatchRecord } from '@shared/lan/match-record'
import { MATCH_CARDS } from '../../games'
import { useScreens } from './screens'

const { record } = defineProps<{ record: MatchRecord; filed: boolean }>()

const screens = useScreens(() => MATCH_CARDS.find(({ about }) => about.jsonName === record.game)!.about.name)
</script>

<template>
  <component :is="screens.Replay" v-if="screens" :key="record.id" :record :filed />
</template>
