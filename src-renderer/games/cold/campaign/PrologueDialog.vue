<script setup lang="ts">
import { CAMPAIGN_TITLE, PROLOGUE } from '@shared/games/cold/campaign/chapters'
import { useNavigation } from '../../../shell/navigation'
import NoirDialog from '../../../ui/NoirDialog.vue'

const navigation = useNavigation()
</script>

<template>
  <NoirDialog :title="CAMPAIGN_TITLE" paper aria-describedby="prologue">
    <div id="prologue" class="stack">
      <p v-for="paragraph in PROLOGUE" :key="paragraph">{{ paragraph }}</p>
    </div>
    <template #actions>
      <button class="btn primary" autofocus @click="navigation.close">Take the files</button>
    </template>
  </NoirDialog>
</template>

<style scoped>
p {
  font: 1.0625rem/1.5 var(--font-story);
}
</style>
