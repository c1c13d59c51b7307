<!-- Takes someone off stage through the years since their sheet was last moved on. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Sheet } from '#shared/views/sheet'
import { counted } from '#shared/words'
import { perform } from '../../commands'
import AppDialog from '../../ui/AppDialog.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'

const { sheet } = defineProps<{ sheet: Sheet }>()
const saga = useSaga()
/** There while the dialog is open. */
const seed = ref<string>()
const roll = (): void => void (seed.value = crypto.randomUUID())
const asked = computed(() => (seed.value ? { id: sheet.id, seed: seed.value, at: saga.season } : null))
const { data: behind, error } = useQuery('npc.behind', () => asked.value)
const save = async (): Promise<unknown> => asked.value && perform('npc.catchUp', asked.value)
</script>

<template>
  <button class="button" @click="roll">Bring up to date…</button>
  <AppDialog
    v-if="seed && (behind || error)"
    :title="`Bring ${sheet.name} up to date`"
    :description="
      behind?.years ? `${counted(behind.years, 'year')} off stage, up to ${saga.year}` : undefined
    "
    action="Bring up to date"
    :submit="behind?.years ? save : undefined"
    @close="seed = undefined"
  >
    <ErrorNotice :error />
    <ul v-if="behind?.years" class="changes">
      <li v-for="change in behind.changes" :key="change" :class="{ long: change.length > 40 }">
        {{ change }}
      </li>
      <li v-if="!behind.changes.length">No score changes.</li>
    </ul>
    <p v-else-if="behind">
      The sheet is already that of {{ saga.year }}. Come back when a year or more has passed.
    </p>
    <template v-if="behind?.years" #actions>
      <button type="button" class="button" @click="roll">Try again</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.changes {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 4px 16px;
  margin: 0;
  padding: 0;
  list-style: none;
}
.long {
  grid-column: 1 / -1;
}
</style>
