<!-- One saga's backups. The slot is the control by which a sound one is chosen. -->
<script setup lang="ts">
import { type Backup, OCCASIONS } from '#shared/contract/safety'
import DataTable from '../../ui/DataTable.vue'
import { when } from './when'

defineProps<{ backups: Backup[] }>()
defineSlots<{ default(props: { backup: Backup; label: string }): unknown }>()
</script>

<template>
  <DataTable
    label="Backups"
    unfiltered
    :rows="backups"
    :row-key="(backup) => backup.path"
    :columns="[
      { label: 'Game date', id: 'date', heads: true, class: 'nowrap' },
      {
        label: 'Saved',
        value: (backup) => backup.savedAt,
        text: (backup) => when(backup.savedAt),
        class: 'nowrap',
      },
      { label: 'Occasion', value: (backup) => OCCASIONS[backup.occasion] },
      {
        label: 'Missing from it',
        text: (backup) => backup.fault || backup.missing,
        class: (backup) => ({ bad: backup.fault }),
      },
      { label: 'Restore', id: 'restore', number: true },
    ]"
  >
    <template #date="{ row }"
      ><span :title="row.path">{{ row.season }}</span></template
    >
    <template #restore="{ row: backup }"
      ><span
        ><slot
          v-if="!backup.fault"
          :backup
          :label="`${backup.season}, saved ${when(backup.savedAt)}`" /></span></template
  ></DataTable>
</template>
