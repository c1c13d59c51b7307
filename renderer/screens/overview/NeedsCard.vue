<!-- What needs the GM in the season in view. Each line leads to where she sees to it. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { yearOf } from '#shared/season'
import type { Need } from '#shared/views/finding'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import OwedDialog from './OwedDialog.vue'

const FIRST = 7

/** With `quiet`, the card is left out when nothing needs her. */
defineProps<{ quiet?: boolean }>()
const saga = useSaga()
const { data: present, error } = useQuery('overview.needs', () => ({ at: saga.season }))
// A long saga's closed years take several calls to look through, and the rest does not wait for them.
const owing = useQuery('overview.owed', () => (present.value ? { at: saga.season } : null))
watch([owing.data, owing.loading], ([known, loading]) => known === null && !loading && owing.reload())
const needs = computed(() => present.value && [...(owing.data.value ?? []), ...present.value])
const groups = computed(() =>
  [...new Set(needs.value?.map(({ heading }) => heading))].map((heading): [string, Need[]] => [
    heading,
    needs.value?.filter((need) => need.heading === heading) ?? [],
  ]),
)
const route = useRoute()
const router = useRouter()
const { data: owed } = useQuery('owed.list', () => (route.query.owed ? {} : null))
const settling = computed(() =>
  owed.value?.map(({ season }) => yearOf(season)).find((year) => `${year}` === route.query.owed),
)
const unfolded = ref(new Set<string>())
</script>

<template>
  <section v-if="!quiet || needs?.length" class="card" aria-labelledby="needs">
    <h2 id="needs">
      {{ saga.tense === 'now' ? 'What needs you now' : `Open in ${saga.label(saga.season)}` }}
    </h2>
    <ErrorNotice :error="error ?? owing.error.value" />
    <p v-if="needs?.length === 0 && owing.data.value" class="muted">
      Nothing. <RouterLink to="/seasons">Close the season</RouterLink> when it has been played.
    </p>
    <dl>
      <div v-for="[heading, items] in groups" :key="heading">
        <dt>{{ heading }}</dt>
        <dd class="stack">
          <RouterLink
            v-for="({ text, to }, place) in unfolded.has(heading) ? items : items.slice(0, FIRST)"
            :key="place"
            :to
            >{{ text }}</RouterLink
          >
          <button
            v-if="items.length > FIRST && !unfolded.has(heading)"
            class="link"
            @click="unfolded.add(heading)"
          >
            {{ items.length - FIRST }} more
          </button>
        </dd>
      </div>
    </dl>
  </section>
  <OwedDialog
    v-if="owed && settling"
    :key="settling"
    :year="settling"
    :owed
    @close="router.replace('/overview')"
  />
</template>

<style scoped>
dl > div {
  display: grid;
  grid-template-columns: 120px minmax(0, 1fr);
  padding: 5px 0;
  border-top: 1px solid var(--line);
}
dt {
  padding: 3px 0;
  font-weight: 600;
}
dd.stack {
  gap: 0;
}
dd > * {
  padding: 3px 6px;
  border-radius: 4px;
}
dd > a {
  color: inherit;
  text-decoration: none;
  overflow-wrap: anywhere;
}
dd > a::after {
  margin-left: 6px;
  color: var(--accent);
  content: '›' / '';
}
dd > a:hover {
  background: var(--band);
}
</style>
