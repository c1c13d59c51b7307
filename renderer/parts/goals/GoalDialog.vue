<!-- A goal of any kind, as a form. -->
<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { fieldsOf } from '#shared/fields'
import { Goal } from '#shared/goals'
import { call } from '../../client'
import { useSaga } from '../../stores/saga'
import AppDialog from '../../ui/AppDialog.vue'
import { tidied, type Values } from '../../ui/form/values'
import ActivityFields from '../seasons/ActivityFields.vue'

const { goal } = defineProps<{ name: string; goal?: Goal }>()
const emit = defineEmits<{ set: [goal: Goal, title: string]; close: [] }>()
const saga = useSaga()

const KINDS = Goal.options.map((schema) => ({
  kind: schema.shape.kind.value,
  title: schema.meta()?.title,
  schema,
}))
const kind = ref(goal?.kind ?? 'spell')
const fields = computed(() => KINDS.flatMap((one) => (one.kind === kind.value ? fieldsOf(one.schema) : [])))
/** What was typed under each kind, so that a look at another loses nothing. */
const forms = shallowRef<Record<string, Values>>(goal ? { [goal.kind]: goal } : {})
const typed = computed({
  get: (): Values => forms.value[kind.value] ?? { kind: kind.value },
  set: (values) => (forms.value = { ...forms.value, [kind.value]: values }),
})

const send = async (): Promise<void> => {
  // The handler checks what was typed, and words the refusal.
  const read = await call('goals.check', { goal: tidied(fields.value, typed.value) as Goal })
  emit('set', read.goal, read.title)
}
</script>

<template>
  <AppDialog
    :title="`A goal for ${name}`"
    :action="goal ? 'Change' : 'Add'"
    :submit="send"
    @close="emit('close')"
  >
    <label class="field">
      <span>Kind of goal</span>
      <select v-model="kind">
        <option v-for="one in KINDS" :key="one.kind" :value="one.kind">{{ one.title }}</option>
      </select>
    </label>
    <p v-if="kind === 'apprentice'" class="muted">
      Every Art is raised far enough to open an apprentice’s Arts without passing on a Deficiency.
    </p>
    <ActivityFields v-else :key="kind" v-model="typed" :fields :at="saga.current" />
  </AppDialog>
</template>
