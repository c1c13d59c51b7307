<!-- Open loose ends and reminders. `?settle=KEY` in the address opens one to be settled. -->
<script setup lang="ts">
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import EventDialog from '../../ui/form/EventDialog.vue'
import { useQuery } from '../../query'
import { useCalendar } from '../../stores/calendar'
import { useSaga } from '../../stores/saga'
import { addReminder } from '../../parts/timeline/dialogs'

const saga = useSaga()
const calendar = useCalendar()
const route = useRoute()
const router = useRouter()
const { data: threads, error } = useQuery('timeline.threads', () => ({ at: saga.season }))
const settling = computed(() => threads.value?.find(({ key }) => key === route.query.settle))
const ask = (query: Record<string, string | number | undefined>): unknown =>
  router.replace({ query: { ...route.query, ...query } })
</script>

<template>
  <section class="card">
    <header class="row spread">
      <h2>Loose ends and reminders</h2>
      <button class="button small" aria-label="Add a reminder or loose end" @click="addReminder">Add</button>
    </header>
    <ErrorNotice :error />
    <p v-if="threads?.length === 0" class="muted">
      Nothing is left open. Add what you mean to come back to, and it comes up when it is due.
    </p>
    <ul class="bare-list">
      <li v-for="{ key, text, entry, since, due, every, isDue } in threads" :key>
        <span>
          <button class="row-link" title="Open the entry that left it" @click="ask({ entry })">
            {{ text }}
          </button>
          <span class="small when" :class="isDue ? 'warn' : 'muted'">
            {{ due ? `Due in ${calendar.date(due)}` : `Open since ${calendar.date(since)}`
            }}{{ every ? `, and every ${every === 1 ? 'year' : `${every} years`}` : '' }}
          </span>
        </span>
        <button class="button small" :aria-label="`Settle: ${text}`" @click="ask({ settle: key })">
          Settle
        </button>
      </li>
    </ul>
    <EventDialog
      v-if="settling"
      :title="settling.text"
      action="Settle"
      :event="{ kind: 'settleThread', thread: settling.key, years: settling.every }"
      @close="ask({ settle: undefined })"
      @vue:unmounted="route.query.settle && ask({ settle: undefined })"
    />
  </section>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  gap: 8px;
  padding: 6px 0;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
.when {
  display: block;
}
</style>
