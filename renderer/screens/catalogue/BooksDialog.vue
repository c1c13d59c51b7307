<!-- Chooses the books whose items the saga's pickers offer. -->
<script setup lang="ts">
import { ref } from 'vue'
import { RULEBOOK_IDS, type RulebookId, RULEBOOKS, USUAL_RULEBOOKS } from '#shared/rulebooks'
import { perform } from '../../commands'
import { useSaga } from '../../stores/saga'
import AppDialog from '../../ui/AppDialog.vue'

const { books } = defineProps<{ books: readonly RulebookId[] }>()
const emit = defineEmits<{ close: [] }>()
const saga = useSaga()
const ticked = ref([...books])

const save = (): Promise<unknown> =>
  perform('catalogue.choose', {
    on: ticked.value.filter((book) => !books.includes(book)),
    off: books.filter((book) => !ticked.value.includes(book)),
    at: saga.season,
  })
</script>

<template>
  <AppDialog
    title="This saga’s books"
    :description="`From ${saga.label(saga.season)} on, the app offers the spells, Virtues and other items of these books. What is already on a sheet counts whichever book it is from.`"
    wide
    :submit="save"
    @close="emit('close')"
  >
    <div class="books" role="group" aria-label="Books">
      <label v-for="(title, book) in RULEBOOKS" :key="book" class="check">
        <input v-model="ticked" type="checkbox" :value="book" :disabled="book === 'core'" />{{ title }}
      </label>
    </div>
    <template #actions>
      <button type="button" class="button" @click="ticked = [...RULEBOOK_IDS]">Tick all</button>
      <button type="button" class="button" @click="ticked = [...USUAL_RULEBOOKS]">
        Back to the usual three
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.books {
  columns: 2;
}
.books > label {
  display: flex;
  padding: 3px 0;
}
</style>
