<script setup lang="ts">
import { TABLE_COMMANDS } from '@shared/words/common-commands'
import { computed, onMounted, watch } from 'vue'
import { onCommand, useCommands } from '../../shell/commands'
import { keepFocusThrough } from '../../shell/focus'
import LobbyView from './LobbyView.vue'
import TableView from './TableView.vue'
import { useLan } from '../../match/store'
import { useNavigation } from '../../shell/navigation'
import { useScreens } from './screens'

const lan = useLan()
const navigation = useNavigation()
const screens = useScreens(() => lan.match?.game)
const shown = computed(() => {
  if (lan.onShow) return screens.value?.Screen
  return lan.match ? TableView : LobbyView
})

useCommands(TABLE_COMMANDS)
onCommand('instructions', () => navigation.open('match-instructions'))

// Zoomed in, the page may have been scrolled, and a match does not wait for the player to scroll back.
const scrollBack = () => document.querySelector('main')!.scrollIntoView()
onMounted(scrollBack)
watch(shown, scrollBack, { flush: 'post' })

// The control that had the focus may have gone, as a bot's seat or a whole view does.
keepFocusThrough([shown, () => lan.match?.players.length])
</script>

<template>
  <component :is="shown" v-if="shown" :key="lan.onShow ? lan.match!.id! : ''" />
</template>
