<!-- Her shelf of Markdown rulebooks, which serves all her sagas. -->
<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import { ref, shallowRef } from 'vue'
import { SHELF_FILE, SHELF_LIMIT_MB, type ShelvedBook } from '#shared/contract/shelf'
import { call, messageOf } from '../../client'
import { orToast, toastError } from '../../commands'
import { droppedFiles, sourceFrom } from '../../parts/import/files'
import { useLookup } from '../../stores/lookup'
import WhereToGetBooks from '../../parts/shelf/WhereToGetBooks.vue'
import DataTable from '../../ui/DataTable.vue'
import EmptyState from '../../ui/EmptyState.vue'
import PageHeader from '../../ui/PageHeader.vue'
import WarningList from '../../ui/WarningList.vue'

const DROP = `Drop Markdown files, or a folder of them, here. Each may be up to ${SHELF_LIMIT_MB} MB.`

const lookup = useLookup()
const books = shallowRef<ShelvedBook[]>()
const progress = ref<{ done: number; of: number }>()
const refusals = ref<string[]>([])

const list = async (): Promise<void> => void (books.value = await call('shelf.list', {}))
list().catch(toastError)

/** One that is refused holds up no other. */
const add = async (files: File[]): Promise<void> => {
  refusals.value = files.length ? [] : ['That holds no Markdown or text files.']
  for (const [done, chosen] of files.entries()) {
    progress.value = { done, of: files.length }
    await sourceFrom(chosen, chosen.name, SHELF_LIMIT_MB)
      .then((file) => call('shelf.add', { file }))
      .catch((error) => refusals.value.push(messageOf(error)))
  }
  progress.value = undefined
  await list()
}

const chooser = useFileDialog({ accept: '.md,.markdown,.txt', reset: true })
chooser.onChange((files) => files?.length && add([...files]).catch(toastError))
const drop = ({ dataTransfer }: DragEvent): unknown =>
  dataTransfer && droppedFiles(dataTransfer, SHELF_FILE).then(add).catch(toastError)
const remove = (title: string): unknown => orToast(call('shelf.remove', { title }).then(list))
</script>

<template>
  <PageHeader title="Rulebooks" caption="Books that you add here can be searched from all your sagas.">
    <button v-if="books?.length" class="button" @click="lookup.question = { words: '', typed: true }">
      Look something up
    </button>
    <button class="button primary" :disabled="Boolean(progress)" @click="chooser.open()">Add books…</button>
  </PageHeader>
  <section class="stack" aria-label="Add books" @dragover.prevent @drop.prevent="drop">
    <label v-if="progress" class="card row">
      Reading book {{ progress.done + 1 }} of {{ progress.of }}
      <progress :value="progress.done" :max="progress.of" />
    </label>
    <p v-else-if="books?.length" class="card muted">{{ DROP }}</p>
    <EmptyState v-else-if="books" title="No rulebooks yet" :text="DROP"
      ><WhereToGetBooks class="source"
    /></EmptyState>
    <div v-if="refusals.length" role="alert"><WarningList :warnings="refusals" /></div>
  </section>
  <section v-if="books?.length" class="card flush">
    <DataTable
      label="Your books"
      :rows="books"
      :columns="[
        { label: 'Title', value: (row) => row.title, heads: true },
        { label: 'Passages', value: (row) => row.passages, number: true },
        { label: 'Remove', id: 'remove', unheaded: true, width: '100px' },
      ]"
    >
      <template #remove="{ row }">
        <button class="button quiet small" :aria-label="`Remove ${row.title}`" @click="remove(row.title)">
          Remove
        </button>
      </template>
    </DataTable>
  </section>
</template>

<style scoped>
.source {
  max-width: 56ch;
}
</style>
