<script setup lang="ts">
import { computed } from 'vue'
import { CASE_PAGES } from '../games'
import { useCase } from '../solo/store'

const inHand = useCase()
const pages = computed(() => CASE_PAGES.find(({ kind }) => kind === inHand.held?.kind))
</script>

<template>
  <component :is="pages.Screen" v-if="pages" :sheet="inHand.held" />
  <h1 v-else class="sr-only">Your case</h1>
</template>
