<script setup lang="ts">
import { watchEffect } from 'vue'
import HelpHost from './help/HelpHost.vue'
import { watchQueries } from './query'
import AppShell from './shell/AppShell.vue'
import { useMenuCommands } from './shell/menu-commands'
import ToastList from './shell/ToastList.vue'
import UnprintableDialog from './shell/UnprintableDialog.vue'
import UnsavedDialog from './shell/UnsavedDialog.vue'
import { watchHost } from './shell/watch-host'
import { useSaga } from './stores/saga'
import { useTheme } from './stores/theme'
import SagaDialogs from './welcome/SagaDialogs.vue'
import WelcomeScreen from './welcome/WelcomeScreen.vue'

const saga = useSaga()
useTheme()
useMenuCommands()
watchHost()
watchQueries()

void saga.refresh()
// The command line may have written while she was in another window.
window.addEventListener('focus', () => saga.refresh())
watchEffect(() => (document.title = saga.status ? `${saga.status.name} – Saga Keeper` : 'Saga Keeper'))
</script>

<template>
  <AppShell v-if="saga.status" :key="saga.status.path" :status="saga.status" />
  <WelcomeScreen v-else-if="saga.status === null || saga.fault" />
  <SagaDialogs />
  <UnprintableDialog />
  <HelpHost />
  <UnsavedDialog />
  <ToastList />
</template>
