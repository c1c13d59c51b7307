<script setup lang="ts">
import { ref } from 'vue'
import type { ApprenticeProgress } from '#shared/views/apprentices'
import { perform } from '../../commands'
import AppDialog from '../../ui/AppDialog.vue'
import { useSaga } from '../../stores/saga'

const { one } = defineProps<{ one: ApprenticeProgress }>()
const emit = defineEmits<{ close: [] }>()
const saga = useSaga()
const yearsPass = ref(true)

const submit = async (): Promise<void> => {
  await perform('apprentices.offStage', { who: one.id, yearsPass: yearsPass.value })
  saga.goTo(saga.current)
}
</script>

<template>
  <AppDialog
    :title="`Run ${one.name}’s years off stage`"
    description="The rest of the curriculum is played and the Gauntlet passed, as one step of Undo."
    action="Run to the Gauntlet"
    :submit
    @close="emit('close')"
  >
    <label class="check">
      <input v-model="yearsPass" type="radio" name="how" :value="true" />
      <span>
        <b>Let the saga’s years pass</b>, through {{ saga.label(one.gauntlet) }}. Everyone follows their plans
        and routines, and every season is entered. Aging is rolled for you, so some may die.
      </span>
    </label>
    <label class="check">
      <input v-model="yearsPass" type="radio" name="how" :value="false" />
      <span>
        <b>Keep the saga in {{ saga.label(saga.current) }}.</b> The years are taken to lie behind:
        {{ one.name }} is that much older, with all that the curriculum gives. Nobody else changes.
      </span>
    </label>
  </AppDialog>
</template>
