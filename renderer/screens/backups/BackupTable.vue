<!-- One saga's backups. The slot is the control by which a sound one is chosen. -->
<script setup lang="ts">
import { type Backup, OCCASIONS } from '#shared/contract/safety'
import { when } from './when'

defineProps<{ backups: Backup[] }>()
defineSlots<{ default(props: { backup: Backup; label: string }): unknown }>()
</script>

<template>
  <table class="table">
    <thead>
      <tr>
        <th>Game date</th>
        <th>Saved</th>
        <th>Occasion</th>
        <th>Missing from it</th>
        <th class="number">Restore</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="backup in backups" :key="backup.path" :title="backup.path">
        <th scope="row" class="nowrap">{{ backup.season }}</th>
        <td class="nowrap">{{ when(backup.savedAt) }}</td>
        <td>{{ OCCASIONS[backup.occasion] }}</td>
        <td v-if="backup.fault" colspan="2" class="bad">{{ backup.fault }}</td>
        <template v-else>
          <td>{{ backup.missing }}</td>
          <td class="number"><slot :backup :label="`${backup.season}, saved ${when(backup.savedAt)}`" /></td>
        </template>
      </tr>
    </tbody>
  </table>
</template>
