<script setup lang="ts">
import { DropdownMenuContent, DropdownMenuItem, DropdownMenuRoot, DropdownMenuTrigger } from 'reka-ui'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import type { SagaStatus } from '#shared/contract/session'
import { perform, run } from '../commands'
import AppDialog from '../ui/AppDialog.vue'
import { download } from '../download'

const { status } = defineProps<{ status: SagaStatus }>()
const router = useRouter()
const renaming = ref<{ name: string; subtitle: string }>()

const ITEMS: Record<string, () => unknown> = {
  'Rename…': () => (renaming.value = { name: status.name, subtitle: status.subtitle }),
  'Choose the saga’s books…': () => router.push('/characters/catalogue?books'),
  'Your rulebooks': () => router.push('/rulebooks'),
  'Export the whole saga': () => run('export.saga', {}).then(download),
  Backups: () => router.push('/backups'),
  'Check the saga': () => router.push('/check'),
  'Close the saga': () => run('saga.close', {}),
}
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger class="saga-name" :title="status.path">
      <span class="name">{{ status.name }}</span>
      <span class="subtitle">{{ status.subtitle }}</span>
    </DropdownMenuTrigger>
    <DropdownMenuContent class="popover menu" align="start">
      <DropdownMenuItem v-for="(act, label) in ITEMS" :key="label" @select="act">{{
        label
      }}</DropdownMenuItem>
    </DropdownMenuContent>
  </DropdownMenuRoot>
  <AppDialog
    v-if="renaming"
    title="Rename the saga"
    action="Rename"
    :submit="() => renaming && perform('saga.rename', renaming)"
    @close="renaming = undefined"
  >
    <label class="field"><span>Name</span><input v-model="renaming.name" required /></label>
    <label class="field"><span>Subtitle</span><input v-model="renaming.subtitle" /></label>
  </AppDialog>
</template>

<style scoped>
.saga-name {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  margin-bottom: 14px;
  padding: 4px 6px 4px 10px;
  border: 0;
  border-radius: var(--radius);
  background: none;
  text-align: left;
  overflow-wrap: anywhere;
}
.saga-name:hover {
  background: #fff1;
}
.saga-name::after {
  grid-area: 1 / 2;
  padding-top: 5px;
  color: var(--nav-muted);
  content: '▾' / '';
}
.name {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
  color: #fff;
  font: 500 23px/1.15 var(--book-face);
}
.subtitle {
  grid-column: span 2;
  color: var(--nav-muted);
  font-size: 11px;
}
</style>
