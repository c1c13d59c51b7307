<script setup lang="ts">
import { computed, ref } from 'vue'
import ErrorNotice from '../../components/ErrorNotice.vue'
import MarkdownText from '../../components/MarkdownText.vue'
import RemoveEntryDialog from '../../components/RemoveEntryDialog.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'

const saga = useSaga()
const shown = ref(4)
// One more than is shown tells whether there are earlier ones.
const { data: entries, error } = useQuery('journal.list', () => ({
  at: saga.season,
  kinds: ['story', 'adventure'],
  last: shown.value + 1,
}))
const stories = computed(() =>
  entries.value
    ?.toReversed()
    .flatMap(({ id, season, input, account: { summary } }) =>
      input.kind === 'story' || input.kind === 'adventure' ? { id, season, summary, input } : [],
    ),
)
const removing = ref<NonNullable<typeof stories.value>[number]>()
</script>

<template>
  <section class="card">
    <h2>Latest stories</h2>
    <ErrorNotice :error />
    <p v-if="stories?.length === 0" class="muted">
      None yet. Record what happens at the table, and it is read aloud at the year’s end.
    </p>
    <article v-for="one in stories?.slice(0, shown)" :key="one.id" class="stack tight">
      <div class="row">
        <h3>{{ one.input.title }}</h3>
        <span class="muted push">{{ saga.label(one.season) }}</span>
        <button
          class="button quiet small"
          :aria-label="`Remove: ${one.input.title}`"
          title="Remove this entry"
          @click="removing = one"
        >
          ×
        </button>
      </div>
      <MarkdownText v-if="one.input.story" :text="one.input.story" />
      <p v-else-if="one.input.kind === 'adventure'" class="muted">{{ one.summary }}</p>
    </article>
    <button v-if="stories && stories.length > shown" class="link" @click="shown *= 3">Earlier stories</button>
    <RemoveEntryDialog v-if="removing" :entry="removing" @close="removing = undefined" />
  </section>
</template>

<style scoped>
article {
  padding: 10px 0;
  border-top: 1px solid var(--line);
}
h3 {
  color: var(--accent);
  font-size: 19px;
}
</style>
