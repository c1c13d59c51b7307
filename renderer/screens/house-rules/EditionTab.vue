<!-- What an old edition's rules rest on, with the form in which each can be put right. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Standing, Topic } from '#shared/contract/editions'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import type { Switching } from './SwitchDialog.vue'

const GROUPS: Record<Standing, [title: string, note: string]> = {
  standIn: [
    'The 5th edition stands in',
    'This edition’s own rule is not known here. If you have the book, type in what it says.',
  ],
  unconfirmed: ['Unconfirmed', 'From memory, or from one troupe’s pages. Check these against the book.'],
  confirmed: [
    'Confirmed',
    'From supplements and troupes’ pages that quote the rule, not from the core book.',
  ],
}

const emit = defineEmits<{ edit: [switching: Switching] }>()
const saga = useSaga()
const { data: topics, error } = useQuery('editions.topics', () => ({ at: saga.season }))
const groups = computed(() =>
  Object.entries(GROUPS)
    .map(([id, [title, note]]) => ({
      title,
      note,
      topics: topics.value?.filter(({ standing }) => standing === id),
    }))
    .filter((group) => group.topics?.length),
)

const edit = ({ title, typed, form }: Topic): void => {
  if (form) emit('edit', { title, on: [form.rule], ...form, changing: typed !== null })
}
</script>

<template>
  <ErrorNotice :error />
  <section v-if="topics && !topics.length" class="card stack">
    <h2>5th edition</h2>
    <p>Every rule follows the core book, unless you switch on a house rule.</p>
    <p><RouterLink to="/characters/convert">Copy a character from a 4th edition saga</RouterLink></p>
  </section>
  <section v-for="group in groups" :key="group.title" class="card">
    <h2>{{ group.title }}</h2>
    <p class="muted note">{{ group.note }}</p>
    <section v-for="topic in group.topics" :key="topic.title" class="topic" :aria-label="topic.title">
      <h3>{{ topic.title }}</h3>
      <div class="stack tight">
        <p>{{ topic.rule }}</p>
        <p v-if="topic.source" class="muted small">Source: {{ topic.source }}.</p>
        <p v-if="topic.typed"><span class="tag">yours</span> {{ topic.typed }}</p>
      </div>
      <button v-if="topic.form" class="button" :aria-label="`Edit ${topic.title}`" @click="edit(topic)">
        Edit…
      </button>
      <RouterLink
        v-else-if="topic.to"
        class="button"
        :to="topic.to"
        :aria-label="`Catalogue: ${topic.title}`"
      >
        Catalogue
      </RouterLink>
    </section>
  </section>
  <p v-if="saga.status?.edition === 4" class="muted">
    To take a character into the 5th edition, open a 5th edition saga and come to this tab there.
  </p>
</template>

<style scoped>
.note {
  margin-bottom: 10px;
}
.topic {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 3fr) 100px;
  align-items: baseline;
  gap: 24px;
  padding: 8px 0;
  border-top: 1px solid var(--line);
}
</style>
