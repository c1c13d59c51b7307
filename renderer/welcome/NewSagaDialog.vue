<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { Edition } from '#shared/contract/session'
import { Refusal } from '#shared/refusal'
import type { YearOpens } from '#shared/season'
import { bridge, call } from '../client'
import AppDialog from '../ui/AppDialog.vue'
import FolderBrowser from './FolderBrowser.vue'
import { useOpening } from './opening'
import { fileNameFor, pathIn } from './paths'

const emit = defineEmits<{ close: [] }>()
const opening = useOpening()
const saga = reactive({
  name: '',
  subtitle: '',
  edition: 5 as Edition,
  start: 'Spring 1220',
  yearOpens: 'spring' as YearOpens,
})
const folder = ref('')
const fileName = computed(() => fileNameFor(saga.name))

const create = async (): Promise<void> => {
  const path = bridge
    ? await bridge.pickSaga('create', fileName.value)
    : pathIn(await call('files.browse', { path: folder.value }), `${fileName.value}.saga`)
  if (!path) throw new Refusal('The saga needs a file. Press Create to choose where it is kept.')
  await opening.enter('saga.create', { ...saga, path })
}
</script>

<template>
  <AppDialog
    title="New saga"
    description="The edition and the season that opens the year cannot be changed later."
    action="Create"
    :submit="create"
    @close="emit('close')"
  >
    <div class="fields">
      <label class="field"><span>Name</span><input v-model="saga.name" required autocomplete="off" /></label>
      <label class="field"><span>Subtitle</span><input v-model="saga.subtitle" autocomplete="off" /></label>
    </div>
    <div class="fields three">
      <label class="field">
        <span>Edition</span>
        <select v-model="saga.edition">
          <option :value="5">5th or Definitive</option>
          <option :value="4">4th</option>
          <option :value="3">3rd</option>
        </select>
      </label>
      <label class="field"><span>First season</span><input v-model="saga.start" required /></label>
      <label class="field">
        <span>The year opens in</span>
        <select v-model="saga.yearOpens">
          <option value="spring">Spring</option>
          <option value="winter">Winter</option>
        </select>
      </label>
    </div>
    <p v-if="saga.edition !== 5" class="notice">
      Where this edition’s own rule is not built in, the 5th edition’s stands in and is labelled so.
    </p>
    <template v-if="!bridge">
      <FolderBrowser v-model="folder" />
      <p v-if="saga.name" class="muted small">It will be kept in this folder as {{ fileName }}.saga.</p>
    </template>
  </AppDialog>
</template>

<style scoped>
.three {
  grid-template-columns: repeat(3, 1fr);
}
</style>
