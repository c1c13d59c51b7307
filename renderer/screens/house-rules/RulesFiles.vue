<!-- The rules in force as a handout or a file, and the way in for another saga's file. -->
<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { counted } from '#shared/words'
import { orToast, perform, run } from '../../commands'
import { download } from '../../download'
import { useSaga } from '../../stores/saga'
import { useToasts } from '../../stores/toasts'
import { sourceFrom } from '../../parts/import/files'

const saga = useSaga()
const picker = useTemplateRef('picker')

const handout = (format: 'pdf' | 'md'): unknown =>
  run('export.rulesHandout', { at: saga.season, format }).then(download)
const adopt = async (): Promise<void> => {
  const file = picker.value?.files?.[0]
  if (!file || !picker.value) return
  picker.value.value = ''
  const source = await sourceFrom(file)
  const { adopted } = await perform('rules.adopt', {
    base64: 'base64' in source ? source.base64 : '',
    at: saga.season,
  })
  useToasts().show(`${counted(adopted, 'rule')} adopted from ${saga.label(saga.season)}`)
}
</script>

<template>
  <input
    ref="picker"
    type="file"
    accept=".json"
    aria-label="A file of house rules"
    hidden
    @change="orToast(adopt())"
  />
  <button class="button" @click="picker?.click()">Adopt a file…</button>
  <button class="button" @click="run('export.rules', { at: saga.season }).then(download)">
    Save as a file
  </button>
  <button class="button" @click="handout('md')">Handout as Markdown</button>
  <button class="button primary" @click="handout('pdf')">Handout as PDF</button>
</template>
