<script setup lang="ts">
import { ref } from 'vue'
import type { RuleView } from '#shared/contract/rules'
import { listed } from '#shared/words'
import { perform } from '../../commands'
import AppDialog from '../../components/AppDialog.vue'
import FieldsForm from '../../components/form/FieldsForm.vue'
import { tidied } from '../../components/form/values'
import SeasonInput from '../../components/SeasonInput.vue'
import { useSaga } from '../../stores/saga'
import { useToasts } from '../../stores/toasts'

const { rules, on } = defineProps<{ title: string; rules: RuleView[]; on: boolean }>()
defineEmits<{ close: [] }>()
const saga = useSaga()
const toasts = useToasts()

const only = on && rules.length === 1 ? rules[0] : undefined
const settings = ref({ ...only?.settings })
const from = ref(saga.season)

const send = async (): Promise<void> => {
  await perform('rules.switch', {
    [on ? 'on' : 'off']: rules.map(({ id }) => id),
    settings: only && tidied(only.fields, settings.value),
    at: from.value,
  })
  toasts.show(
    `${listed(rules.map(({ title }) => title))}: ${on ? 'on' : 'off'} from ${saga.label(from.value)}`,
  )
}
</script>

<template>
  <AppDialog
    :title
    description="Seasons that have been played stay as they were."
    :action="only?.on ? 'Save' : on ? 'Switch on' : 'Switch off'"
    :submit="send"
    @close="$emit('close')"
  >
    <div class="fields">
      <label class="field"><span>From</span><SeasonInput v-model="from" /></label>
    </div>
    <FieldsForm v-if="only?.fields.length" v-model="settings" :fields="only.fields" />
  </AppDialog>
</template>
