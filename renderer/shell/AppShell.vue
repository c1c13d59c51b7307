<script setup lang="ts">
import { defineAsyncComponent, onUnmounted, provide, useTemplateRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import type { SagaStatus } from '#shared/contract/session'
import MendingDialogs from '../mending/MendingDialogs.vue'
import { looking } from '../looking'
import { catchingUp } from '../query'
import { useDialog } from '../stores/dialog'
import { useLookup } from '../stores/lookup'
import { SHELF } from '../ui/shelf'
import AppHeader from './AppHeader.vue'
import AppNav from './AppNav.vue'
import FileNotices from './FileNotices.vue'

defineProps<{ status: SagaStatus }>()
const LookupPanel = defineAsyncComponent(() => import('./LookupPanel.vue'))
const lookup = useLookup()
if (looking === undefined)
  provide(SHELF, { open: (question) => (lookup.question = question), panel: LookupPanel })
const dialog = useDialog()
onUnmounted(dialog.close)
const route = useRoute()
const main = useTemplateRef('main')
watch(
  () => route.path,
  () => main.value?.scrollTo(0, 0),
)
</script>

<template>
  <div class="shell">
    <AppNav :status class="no-print" @skip="main?.focus()" />
    <AppHeader :status class="no-print" />
    <main ref="main" class="stack" tabindex="-1" :aria-busy="Boolean(catchingUp())">
      <FileNotices />
      <RouterView />
    </main>
    <LookupPanel
      v-if="lookup.question"
      class="panel"
      :question="lookup.question"
      @close="lookup.question = undefined"
    />
    <MendingDialogs />
    <component
      :is="dialog.open.component"
      v-if="dialog.open"
      v-bind="dialog.open.props"
      @close="dialog.close"
    />
  </div>
</template>

<style scoped>
@media screen {
  .shell {
    display: grid;
    grid-template: auto minmax(0, 1fr) / clamp(168px, 15vw, 200px) minmax(0, 1fr);
    height: 100vh;
  }
  .shell > nav {
    grid-row: span 2;
  }
  .panel {
    grid-area: 1 / 3 / span 2;
  }
  main {
    position: relative;
    padding: 16px 24px 32px;
    overflow: auto;
  }
  /* Figures that are slow to be replaced do not pass for current. */
  main[aria-busy='true'] {
    opacity: 0.55;
    transition: opacity 0.2s 0.4s;
  }
  main > :deep(*) {
    flex-shrink: 0;
  }
}
</style>
