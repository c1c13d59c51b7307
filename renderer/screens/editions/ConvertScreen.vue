<!-- Copies a character of a 4th edition saga, by way of the sheet's form, in which the troupe settles the rest. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { bridge } from '../../client'
import { perform } from '../../commands'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import FolderBrowser from '../../welcome/FolderBrowser.vue'
import SheetForm from '../../parts/sheet/SheetForm.vue'
import { draftFrom, type Typed, typedFrom } from '../../parts/sheet/typed'

const saga = useSaga()
const folder = ref('')
const path = ref<string>()
const older = ref(true)
const place = ref(0)
const { data: source, error } = useQuery('editions.convert', () =>
  path.value ? { path: path.value, older: older.value, at: saga.season } : null,
)
const chosen = computed(() => source.value?.people[place.value])
const version = computed(() => JSON.stringify(chosen.value))
const typed = ref<Typed>()
watch(version, () => (typed.value = chosen.value && typedFrom(chosen.value.profile, chosen.value.sheet)))
watch(path, () => (place.value = 0))

const browse = async (): Promise<void> => {
  path.value = (await bridge?.pickSaga('open', '')) ?? path.value
}
const add = async (): Promise<string | undefined> => {
  if (!typed.value || !chosen.value) return undefined
  const { profile } = typed.value
  // The form has no rows for Reputations.
  const sheet = { ...draftFrom(typed.value), reputations: chosen.value.sheet.reputations }
  const { belongings } = chosen.value
  const { id } = await perform('editions.copy', { profile, sheet, belongings, at: saga.season })
  return `/characters/${id}`
}
</script>

<template>
  <PageHeader
    title="Copy from a 4th edition saga"
    caption="By the core book’s conversion appendix. The old saga is only read, and stays as it is."
  >
    <button v-if="source" class="button" @click="path = undefined">Choose another saga</button>
  </PageHeader>
  <section v-if="!source" class="card stack">
    <h2>Which saga?</h2>
    <p v-if="bridge"><button class="button primary" @click="browse">Choose its file…</button></p>
    <FolderBrowser v-else v-model="folder" sagas @pick="path = $event" />
    <ErrorNotice :error />
  </section>
  <p v-else-if="!chosen" class="notice">{{ source.saga }} has no living characters. Choose another saga.</p>
  <template v-else>
    <section class="card stack">
      <div class="fields">
        <label class="field">
          <span>Character of {{ source.saga }}</span>
          <select v-model="place">
            <option v-for="({ profile }, one) in source.people" :key="one" :value="one">
              {{ profile.name }}
            </option>
          </select>
        </label>
      </div>
      <label class="check">
        <input v-model="older" type="checkbox" />Add a fifth to the age, to mix with 5th edition characters
      </label>
      <ul v-if="chosen.notes.length" aria-label="What changes">
        <li v-for="note in chosen.notes" :key="note">{{ note }}</li>
      </ul>
    </section>
    <SheetForm
      v-if="typed"
      :key="version"
      v-model="typed"
      :at="saga.season"
      action="Add to the saga"
      back="/characters"
      :submit="add"
    />
  </template>
</template>

<style scoped>
ul {
  margin: 0;
  padding-left: 18px;
}
</style>
