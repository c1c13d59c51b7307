<!-- A character from a name and a few numbers. -->
<script setup lang="ts">
import { useRouter } from 'vue-router'
import { z } from 'zod'
import { Kind } from '#shared/character'
import { fieldsOf, many, name, pick, text, whole } from '#shared/fields'
import { perform } from '../../commands'
import FormDialog from '../../ui/form/FormDialog.vue'
import type { Values } from '../../ui/form/values'
import { useSaga } from '../../stores/saga'

const Sketch = z.object({
  name: name('Name'),
  kind: Kind.default('grog'),
  role: text('Role').optional(),
  age: whole('Age', 0, 5000).optional(),
  scores: many(
    z.object({ name: pick('subject', 'Art or Ability'), score: whole('Score', 0, 200) }),
    'Best at',
  ).default([]),
})

const saga = useSaga()
const router = useRouter()

// The handler checks what was typed, and words the refusal.
const add = async (values: Values): Promise<void> => {
  const { name, kind, role, age, scores } = values as z.infer<typeof Sketch>
  const sheet = { facts: { kind, role }, age, scores }
  const { id } = await perform('people.add', { profile: { name }, sheet, at: saga.season })
  await router.push(`/characters/${id}`)
}
</script>

<template>
  <FormDialog
    title="Sketch a character"
    description="Only the name is needed. The rest of the sheet can follow."
    action="Add to the saga"
    :fields="fieldsOf(Sketch)"
    :initial="{ scores: [{}, {}, {}] }"
    :submit="add"
  />
</template>
