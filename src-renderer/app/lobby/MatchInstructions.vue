<script setup lang="ts">
import { MATCH_CARDS } from '../../games'
import { useLan } from '../../match/store'
import { useScreens } from './screens'

const { game = undefined } = defineProps<{ game?: string }>()

const { match } = useLan()
const name = game ?? match?.game ?? MATCH_CARDS[0]!.about.name
const screens = useScreens(() => name)
</script>

<template>
  <component
    :is="screens.Instructions"
    v-if="screens"
    :terms="match?.game === name ? match.terms : undefined"
  />
</template>
