<!-- What the fight has cost the people of the saga, before it goes to their sheets. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { Fight } from '#shared/topics/fights'
import type { FightView } from '#shared/views/fights'
import { perform } from '../../../commands'
import { useQuery } from '../../../query'
import { useSaga } from '../../../stores/saga'
import { useToasts } from '../../../stores/toasts'
import AppDialog from '../../../ui/AppDialog.vue'
import ErrorNotice from '../../../ui/ErrorNotice.vue'
import WarningList from '../../../ui/WarningList.vue'
import { fightersOf } from './step-form'

const { view } = defineProps<{ view: FightView }>()
const emit = defineEmits<{ close: [] }>()
const saga = useSaga()
const rested = ref(view.fight.rested)
const { data: outcome, error } = useQuery('fights.outcome', () => ({ rested: rested.value }))
const { data: people } = useQuery('people.list', () => ({ at: view.season }))
const rows = computed(() =>
  (outcome.value?.lines ?? []).flatMap(({ who, details }) => {
    const person = [...fightersOf(view), ...(people.value ?? [])].find(({ id }) => id === who)
    return person ? { ...person, details } : []
  }),
)

const end = async (): Promise<void> => {
  const { title } = view.fight
  await perform('fights.end', { rested: rested.value })
  useToasts().show(`Recorded: ${title}`)
}
const discard = async (): Promise<void> => {
  await perform('fights.discard', {})
  emit('close')
}
</script>

<template>
  <AppDialog
    :title="`End “${view.fight.title}”`"
    :description="`It becomes one entry in ${saga.label(view.season)}, and one Undo takes it back.`"
    action="Put it on the sheets"
    :submit="end"
    @close="emit('close')"
  >
    <ErrorNotice :error />
    <table class="table">
      <tbody>
        <tr v-for="{ id, name, details } in rows" :key="id">
          <th scope="row">{{ name }}</th>
          <td :class="{ muted: !details.length }">{{ details.join(', ') || 'No change' }}</td>
        </tr>
      </tbody>
    </table>
    <WarningList :warnings="outcome?.warnings ?? []" />
    <label class="check"
      ><input v-model="rested" type="checkbox" />{{ Fight.shape.rested.unwrap().meta()?.title }}</label
    >
    <template #actions="{ attempt }">
      <button type="button" class="button danger" @click="attempt(discard)">Discard it</button>
    </template>
  </AppDialog>
</template>
