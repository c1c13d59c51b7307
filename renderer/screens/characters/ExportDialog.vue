<!-- Exports sheets as of the season in view. Without `people`, everyone living. -->
<script setup lang="ts">
import { ref } from 'vue'
import { Paper } from '#shared/contract/exports'
import { call } from '../../client'
import AppDialog from '../../components/AppDialog.vue'
import { download } from '../../download'
import { useSaga } from '../../stores/saga'

const { people } = defineProps<{ title: string; people?: string[] }>()
const saga = useSaga()
const paper = ref(Paper.catch('A4').parse(localStorage.getItem('paper')))
const format = ref<'pdf' | 'md'>('pdf')

const save = async (): Promise<void> => {
  localStorage.setItem('paper', paper.value)
  download(await call('export.sheets', { people, at: saga.season, format: format.value, paper: paper.value }))
}
</script>

<template>
  <AppDialog :title :description="`As of ${saga.label(saga.season)}`" action="Export" :submit="save">
    <div class="fields">
      <label class="field">
        <span>Format</span>
        <select v-model="format">
          <option value="pdf">PDF, to print</option>
          <option value="md">Markdown, for a wiki</option>
        </select>
      </label>
      <label class="field">
        <span>Paper</span>
        <select v-model="paper" :disabled="format !== 'pdf'">
          <option v-for="size in Paper.options" :key="size">{{ size }}</option>
        </select>
      </label>
    </div>
  </AppDialog>
</template>
