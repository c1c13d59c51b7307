<!-- Describes a laboratory as it stands, beside the scores that follow. Without a view, it is a new one. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { LabView } from '#shared/contract/laboratory'
import { fieldsOf } from '#shared/fields'
import { Lab } from '#shared/lab'
import { perform } from '../../commands'
import AppDialog from '../../ui/AppDialog.vue'
import FieldsForm from '../../ui/form/FieldsForm.vue'
import { asValues, tidied } from '../../ui/form/values'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import LabScores from './LabScores.vue'

const { view } = defineProps<{ view?: LabView }>()
const emit = defineEmits<{ close: [] }>()
const saga = useSaga()

const fields = fieldsOf(Lab)
const typed = shallowRef(asValues(view?.lab))
// The handler checks what was typed, and words the refusal.
const lab = computed(() => tidied(fields, typed.value) as Lab)
const { data: preview } = useQuery('lab.preview', () =>
  Lab.safeParse(lab.value).success ? { lab: lab.value, at: saga.season } : null,
)
const opened = view && { kind: 'lab' as const, lab: lab.value }
const record = (described?: Lab): Promise<unknown> =>
  perform('journal.record', {
    event: { kind: 'lab', id: view?.id ?? undefined, lab: described },
    opened,
    at: saga.season,
  })
</script>

<template>
  <AppDialog
    wide
    :title="view?.lab.name ?? 'Add a laboratory'"
    :description="`As it stands from ${saga.label(saga.season)}. This takes nobody’s season.`"
    action="Record"
    :submit="() => record(lab)"
    @close="emit('close')"
  >
    <div class="halves">
      <FieldsForm v-model="typed" :fields />
      <section class="preview stack" aria-label="What it comes to">
        <LabScores v-if="preview" :view="preview" />
        <p v-else class="muted">Fill in the form to see the laboratory’s scores.</p>
      </section>
    </div>
    <template v-if="view?.id" #actions="{ attempt }">
      <button type="button" class="button danger" @click="attempt(() => record().then(() => emit('close')))">
        Give it up
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  align-items: start;
  gap: 20px;
}
.preview {
  position: sticky;
  top: 0;
  padding: 12px;
  border-radius: var(--radius);
  background: var(--page);
}
</style>
