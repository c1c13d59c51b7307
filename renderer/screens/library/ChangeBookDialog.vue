<!-- Changes a book, as it always was or from now on. With `edit`, only the fields that it names are shown. -->
<script setup lang="ts">
import { ref } from 'vue'
import { Book } from '#shared/book'
import type { BookRow } from '#shared/contract/journal'
import { fieldsOf } from '#shared/fields'
import { perform } from '../../commands'
import FormDialog from '../../ui/form/FormDialog.vue'
import { tidied, type Values } from '../../ui/form/values'
import { useSaga } from '../../stores/saga'

const { book, edit } = defineProps<{ book: BookRow; edit?: Values }>()
defineEmits<{ close: [] }>()
const saga = useSaga()

const fields = fieldsOf(Book).filter(({ key }) => !edit || key in edit)
// A figure or a name is mostly put right, while a book's place and number change with time.
const always = ref(!['shelf', 'copies'].some((key) => edit && key in edit))

const opened = tidied(fields, { ...book }) as Book
const save = (values: Values): Promise<unknown> => {
  const change = { id: book.id, book: values as Book }
  return always.value
    ? perform('journal.amendBook', { ...change, opened, at: saga.season })
    : perform('journal.record', {
        event: { kind: 'book', ...change },
        opened: { kind: 'book', book: opened },
        at: saga.season,
      })
}
</script>

<template>
  <FormDialog
    :title="`Change ${book.title}`"
    :fields
    :initial="{ ...book, ...edit }"
    :submit="save"
    @close="$emit('close')"
  >
    <fieldset class="field">
      <legend>Since when</legend>
      <label class="check">
        <input v-model="always" type="radio" name="since" :value="true" />
        <span
          >It always was
          <span class="muted small">· You see first what would come out differently</span></span
        >
      </label>
      <label class="check">
        <input v-model="always" type="radio" name="since" :value="false" />
        <span
          >From now on
          <span class="muted small">· Seasons before {{ saga.label(saga.season) }} stay as played</span></span
        >
      </label>
    </fieldset>
  </FormDialog>
</template>
