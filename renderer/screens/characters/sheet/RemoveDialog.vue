<!-- Takes someone out of every season, once the GM has seen what goes with them. -->
<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { fieldsOf, pick } from '#shared/fields'
import { counted, listed } from '#shared/words'
import { z } from 'zod'
import { call } from '../../../client'
import { useQuery } from '../../../query'
import { useSaga } from '../../../stores/saga'
import FormDialog from '../../../ui/form/FormDialog.vue'
import type { Values } from '../../../ui/form/values'

const HEIR = fieldsOf(
  z.object({ heir: pick('store', 'What they hold goes to', { hint: 'Blank for the covenant' }).optional() }),
)

const { id, name } = defineProps<{ id: string; name: string }>()
defineEmits<{ close: [] }>()
const saga = useSaga()
const router = useRouter()
const { data: ties } = useQuery('people.ties', () => ({ id }))
const fields = computed(() => (ties.value?.holds.length ? HEIR : []))

// The page leaves before it refreshes, so that it never asks for a sheet that is gone.
const remove = async ({ heir }: Values): Promise<void> => {
  await call('people.remove', { id, heir: heir as string | undefined, withHistory: ties.value?.hasHistory })
  await router.push('/characters')
  await saga.refresh()
}
</script>

<template>
  <FormDialog
    v-if="ties"
    :title="`Remove ${name}`"
    description="As if they had never been in the saga. Undo brings them back."
    action="Remove"
    :fields
    :submit="remove"
    @close="$emit('close')"
  >
    <p v-if="ties.holds.length">{{ name }} holds {{ listed(ties.holds) }}.</p>
    <p>
      Their sheet and plans go from every season{{
        ties.seasons ? `, with the ${counted(ties.seasons, 'season')} that they played` : ''
      }}.
      <template v-if="ties.made.length">So does what they made: {{ listed(ties.made) }}.</template>
    </p>
    <p v-if="ties.hasHistory" class="muted">
      To keep their past, record a death or mark them as off stage. If they were entered twice, merge the two.
    </p>
  </FormDialog>
</template>
