<script setup lang="ts">
import { computed } from 'vue'
import { orToast, perform } from '../../commands'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import { useToasts } from '../../stores/toasts'
import FolderButton from '../../welcome/FolderButton.vue'
import { useOpening } from '../../welcome/opening'
import BackupTable from './BackupTable.vue'
import TakeOutCard from './TakeOutCard.vue'

const saga = useSaga()
const opening = useOpening()
const file = computed(() => saga.status?.path)
const { data: folder, reload: reloadFolder } = useQuery('backups.folder', () => ({}))
const { data: found, error, reload } = useQuery('backups.list', () => ({ file: file.value }))

const backUp = async (): Promise<void> => {
  await perform('backups.make', {})
  await reload()
  useToasts().show('The newest backup holds everything.')
}
const choose = async (path: string | null): Promise<void> => {
  await perform('backups.setFolder', { path })
  await Promise.all([reloadFolder(), reload()])
}
</script>

<template>
  <PageHeader title="Backups" caption="Made as you work, and before a year’s end or an import.">
    <button class="button" @click="opening.restore({})">Restore another saga…</button>
    <button class="button primary" @click="orToast(backUp())">Back up now</button>
  </PageHeader>
  <section v-if="folder" class="card stack tight">
    <div class="row">
      <p class="path">
        They are kept in <b>{{ folder.path }}</b>
      </p>
      <button v-if="folder.chosen" class="button quiet" @click="orToast(choose(null))">
        Use the app’s own folder
      </button>
      <FolderButton label="Choose a folder…" title="Keep backups in" :pick="choose" />
    </div>
    <p v-if="!folder.chosen" class="notice">
      That is on this computer, and would be lost with it. Choose a stick or a synced folder.
    </p>
    <p v-else-if="!folder.present" class="notice">
      That folder is out of reach. Until it is back, backups go to the app’s own folder.
    </p>
  </section>
  <ErrorNotice :error />
  <template v-if="found?.[0]">
    <div class="card flush">
      <BackupTable v-slot="{ backup, label }" :backups="found[0].backups">
        <button
          class="button small"
          :aria-label="`Restore ${label}`"
          @click="opening.restore({ file, backup: backup.path })"
        >
          Restore…
        </button>
      </BackupTable>
    </div>
    <p class="muted small">
      The last ten are kept, then one a day for a fortnight, one a week for three months, one a month for two
      years, and one a year.
    </p>
  </template>
  <EmptyState
    v-else-if="found"
    title="No backups yet"
    text="Choose a folder that can be written to, and press Back up now."
  />
  <p v-else-if="!error" class="muted">Checking the backups…</p>
  <TakeOutCard />
</template>

<style scoped>
.path {
  flex: 1;
  overflow-wrap: anywhere;
}
</style>
