import type { AppState } from '@shared/ipc'
import type { Component } from 'vue'
import TitleScreen from './screens/TitleScreen.vue'

// Whatever the first case does not need is loaded on demand, with defineAsyncComponent.

export const SCREENS: Record<string, Component> = {
  title: TitleScreen,
}

export const DIALOGS: Record<string, Component> = {}

/** Each runs once, before the page is shown: it listens to main, and takes its commands. */
export const FEATURES: ((state: AppState) => void)[] = []
