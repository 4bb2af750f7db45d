<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { useCase } from '../../solo/store'
import { useSettings } from '../../bridge/settings'
import PlayerFields from '../settings/PlayerFields.vue'

const settings = useSettings()
const inHand = useCase()
const form = useTemplateRef('form')
const fields = useTemplateRef('fields')

const signIn = async () =>
  (await fields.value!.storeName()) && (await settings.change({ introduced: true })).ok

async function takeFirstCase() {
  if (await signIn()) await inHand.open('case:teach')
}

onMounted(() => {
  const name = form.value!.querySelector('input')!
  name.focus({ preventScroll: true })
  name.select()
})
</script>

<template>
  <form ref="form" class="paper stack" aria-label="Sign in at the desk" @submit.prevent="takeFirstCase">
    <PlayerFields ref="fields" />
    <div class="row">
      <button class="btn primary">Take your first case</button>
      <button class="btn" type="button" @click="signIn">To the menu</button>
    </div>
  </form>
</template>

<style scoped>
form {
  width: 100%;
  max-width: 23rem;
  padding: 0.9rem 1rem 1rem;
  font-size: 0.875rem;
}

.btn {
  flex: auto;
  padding-inline: 0.5em;
}
</style>
