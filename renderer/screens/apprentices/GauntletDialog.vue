<script setup lang="ts">
import { ref } from 'vue'
import type { Faces } from '#shared/dice'
import { Gauntlet } from '#shared/topics/apprentices'
import { fieldsOf, name } from '#shared/fields'
import type { ApprenticeProgress } from '#shared/views/apprentices'
import { perform } from '../../commands'
import DiceInput from '../../ui/DiceInput.vue'
import FormDialog from '../../ui/form/FormDialog.vue'
import type { Values } from '../../ui/form/values'
import { useSaga } from '../../stores/saga'
import { useToasts } from '../../stores/toasts'

const { one } = defineProps<{ one: ApprenticeProgress }>()
const emit = defineEmits<{ close: [] }>()
const saga = useSaga()

const held = one.status === 'passed'
const fields = fieldsOf(Gauntlet.extend({ name: name('Name as a magus') })).filter(
  ({ key }) => !held || !['result', 'ability'].includes(key),
)
const initial = { name: one.name, house: one.house ?? undefined, sigil: one.sigil ?? undefined }
const faces = ref<Faces>()

const hold = async ({ name: taken, ...values }: Values): Promise<void> => {
  const { passed } = await perform('apprentices.gauntlet', {
    gauntlet: { ...values, kind: 'gauntlet', who: one.id },
    name: taken ? String(taken) : undefined,
    dice: faces.value ? { gauntlet: [...faces.value] } : {},
    at: saga.season,
  })
  if (!passed) useToasts().show(`${one.name} fails, and stays an apprentice for another year.`, 'warning')
}
</script>

<template>
  <FormDialog
    :title="`${one.name}’s Gauntlet`"
    :description="
      held ? undefined : `Held in ${saga.label(saga.season)}, and due in ${saga.label(one.gauntlet)}.`
    "
    :action="held ? 'Change' : 'Hold it'"
    :fields
    :initial
    :submit="hold"
    @close="emit('close')"
  >
    <template #default="{ values }">
      <div v-if="values.result === 'rolled'" class="field">
        <span>Stress die</span>
        <DiceInput v-model="faces" label="Stress die" kind="stress" />
        <span class="muted small">Added to Intelligence and the Ability. Blank: rolled for you</span>
      </div>
    </template>
  </FormDialog>
</template>
