<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import CaseScreen from '../games/classic/CaseScreen.vue'
import { useCase } from './store'

const ColdScreen = defineAsyncComponent(() => import('../games/cold/ColdScreen.vue'))

const inHand = useCase()
</script>

<template>
  <ColdScreen v-if="inHand.cold" :sheet="inHand.cold" />
  <CaseScreen v-else-if="inHand.sheet" />
  <h1 v-else class="sr-only">Your case</h1>
</template>
