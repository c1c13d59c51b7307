<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { call } from '../client'
import { useLookup } from '../stores/lookup'
import { computed, nextTick, ref, useId, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { folded } from '#shared/words'
import AppDialog from '../ui/AppDialog.vue'
import ErrorNotice from '../ui/ErrorNotice.vue'
import { useQuery } from '../query'
import { useSaga } from '../stores/saga'
import { actions, type Choice, matching } from './actions'

const emit = defineEmits<{ close: [] }>()
const saga = useSaga()
const route = useRoute()
const router = useRouter()
const id = useId()
const text = ref('')
const place = ref(0)
const all = actions()
const {
  data: found,
  error,
  loading,
} = useQuery('search.find', () => (text.value.trim() ? { text: text.value, at: saga.season } : null))

const lookup = useLookup()
const lookingUp = ref(false)
const rules = computedAsync(
  async (): Promise<Choice[]> => {
    const words = text.value.trim()
    const passages = words.length > 2 ? await call('shelf.lookup', { words, most: 3 }) : []
    return passages.map(({ book, heading }, place) => ({
      kind: 'Rule',
      title: heading,
      detail: book,
      choose: () => (lookup.question = { words: place ? heading : words, typed: true }),
    }))
  },
  [],
  { evaluating: lookingUp },
)

const rows = computed((): Choice[] => {
  const things = (found.value ?? []).map(({ to, ...thing }) => ({
    ...thing,
    choose: () => router.push(to.startsWith('?') ? route.path + to : to),
  }))
  const own = matching(all, text.value)
  // Until she types, the actions lead, as the navigation has the screens already.
  if (!text.value.trim())
    return own.toSorted((a, b) => Number(b.kind === 'Action') - Number(a.kind === 'Action'))
  const leads = ({ kind, title }: Choice): boolean =>
    kind === 'Season' || (kind !== 'Entry' && folded(title).startsWith(folded(text.value)))
  const rest = own.filter((one) => !leads(one))
  return [
    ...own.filter(leads),
    ...things.filter(leads),
    ...rest,
    ...things.filter((one) => !leads(one)),
    ...rules.value,
  ]
})

const move = (by: number): void => {
  place.value = (place.value + by + rows.value.length) % (rows.value.length || 1)
  document.getElementById(`${id}-${place.value}`)?.scrollIntoView({ block: 'nearest' })
}

const choose = async (row?: Choice): Promise<void> => {
  if (!row) return
  emit('close')
  await nextTick()
  row.choose()
}

/** Enter may come before the answer to the last key does. */
const entered = ref(false)
watch(text, () => {
  place.value = 0
  entered.value = false
})
watch(
  [entered, loading, lookingUp],
  () => entered.value && !loading.value && !lookingUp.value && choose(rows.value[place.value]),
)
</script>

<template>
  <AppDialog title="Find or do anything" @close="emit('close')">
    <input
      v-model="text"
      role="combobox"
      aria-label="What to find"
      aria-autocomplete="list"
      :aria-expanded="rows.length > 0"
      :aria-controls="id"
      :aria-activedescendant="rows.length ? `${id}-${place}` : undefined"
      placeholder="A person, book, spell, entry, note, season or action"
      autocomplete="off"
      maxlength="200"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
      @keydown.enter.prevent="entered = true"
    />
    <ErrorNotice :error />
    <div v-show="rows.length" :id class="menu found" role="listbox" aria-label="Matches" tabindex="-1">
      <div
        v-for="(row, at) in rows"
        :id="`${id}-${at}`"
        :key="at"
        role="option"
        :aria-selected="at === place"
        :data-highlighted="at === place ? '' : undefined"
        @mousemove="place = at"
        @click="choose(row)"
      >
        <span>
          {{ row.title }} <span class="muted small">{{ row.detail }}</span>
          <span v-if="row.words" class="muted small words">…{{ row.words }}…</span>
        </span>
        <span class="tag plain">{{ row.kind }}</span>
      </div>
    </div>
    <p v-if="!rows.length && !loading" class="muted" role="status">
      Nothing matches in {{ saga.label(saga.season) }}. Try the first letters of a word.
    </p>
    <template #actions><span class="muted small">↑ ↓ to choose, Enter to open, Esc to close</span></template>
  </AppDialog>
</template>

<style scoped>
.found {
  max-height: 52vh;
  padding: 0;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
.words {
  display: block;
}
</style>
