<!-- The whole saga at once: as linked pages for any reader, and as JSON for the GM. -->
<script setup lang="ts">
import { call } from '../../client'
import { orToast } from '../../commands'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import { download } from '../../download'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'

const { player } = defineProps<{ player?: string }>()
const saga = useSaga()
const { data: pages, error } = useQuery('export.pages', () => ({
  player,
  at: saga.season,
  format: 'md' as const,
}))
const save = (format: 'html' | 'md'): Promise<void> =>
  orToast(call('export.site', { player, at: saga.season, format })).then(download)
const archive = (): Promise<void> => orToast(call('export.saga', {})).then(download)
</script>

<template>
  <ErrorNotice :error />
  <div class="columns">
    <section class="card stack">
      <h2>Linked pages</h2>
      <p>
        A page for each person and each year, with the chronicle, covenant, house rules, roster, library and
        vis ledger, in one zip.
      </p>
      <div class="row">
        <button class="button" @click="save('html')">Save for a website</button>
        <button class="button" @click="save('md')">Save for a wiki</button>
      </div>
      <ul class="bare-list muted small" aria-label="The pages">
        <li v-for="{ path } in pages" :key="path">{{ path.replace(/\.md$/, '') }}</li>
      </ul>
    </section>
    <section class="card stack">
      <h2>A copy that restores the saga</h2>
      <p>It holds everything, every secret too, so it is for the GM alone. Import it into an empty saga.</p>
      <div class="row">
        <button class="button" :disabled="player !== undefined" @click="archive">Save as JSON</button>
      </div>
      <p v-if="player !== undefined" class="muted small">Choose “The GM” above to save it.</p>
    </section>
  </div>
</template>

<style scoped>
.columns {
  align-items: start;
}
ul {
  columns: 150px;
}
</style>
