<!-- Adopts, changes or repeals rules from a season on, beside whom that would affect. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Field } from '#shared/fields'
import { counted } from '#shared/words'
import { perform } from '../../commands'
import AppDialog from '../../ui/AppDialog.vue'
import FieldsForm from '../../ui/form/FieldsForm.vue'
import { tidied, type Values } from '../../ui/form/values'
import SeasonInput from '../../ui/SeasonInput.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'

export interface Switching {
  title: string
  on?: string[]
  off?: string[]
  hint?: string
  fields?: Field[]
  settings?: Values
  /** It is in force already. */
  changing?: boolean
}

const { switching } = defineProps<{ switching: Switching }>()
defineEmits<{ close: [] }>()
const saga = useSaga()
const { title, on, off, fields = [], changing } = switching
const typed = ref({ ...switching.settings })
const from = ref(saga.season)

/** A pack's form may be left blank. */
const settings = computed(() => {
  const given = tidied(fields, typed.value)
  return fields.length && (on?.length === 1 || Object.keys(given).length) ? given : undefined
})
const change = computed(() => ({
  on,
  off,
  settings: settings.value,
  at: from.value,
}))
const { data: affected, error } = useQuery('rules.affects', () => {
  const { settings } = change.value
  // Only a Virtue's name decides whom it affects, so typing any other name asks nothing.
  const named = settings && fields[0]?.key === 'title' && !(settings.title && 'terms' in settings)
  return { ...change.value, settings: named ? { ...settings, title: 'This rule' } : settings }
})
</script>

<template>
  <AppDialog
    wide
    :title
    :description="
      from < saga.current
        ? 'Dated back: you will see what would come out differently, and tick what to take.'
        : 'Seasons that have been played stay as they were.'
    "
    :action="changing ? 'Save' : on ? 'Switch on' : 'Switch off'"
    :submit="() => perform('rules.switch', change)"
    @close="$emit('close')"
  >
    <div class="halves">
      <div class="stack">
        <p v-if="switching.hint" class="muted">{{ switching.hint }}</p>
        <FieldsForm v-if="fields.length" v-model="typed" :fields />
        <div class="fields">
          <label class="field"><span>From</span><SeasonInput v-model="from" /></label>
        </div>
      </div>
      <section class="affected stack tight" aria-label="Whom it affects" tabindex="0">
        <h3>
          {{
            affected?.length ? `Affects ${counted(affected.length, 'person', 'people')}` : 'Whom it affects'
          }}
        </h3>
        <p v-if="error" class="muted">Not known yet. {{ error }}</p>
        <p v-else-if="affected && !affected.length" class="muted">
          No sheet changes, and no season planned for the year ahead. It counts wherever it comes up.
        </p>
        <details v-for="({ name, changes }, place) in affected" :key="place" :open="place < 3">
          <summary>{{ name }}</summary>
          <ul class="small">
            <li v-for="line in changes" :key="line">{{ line }}</li>
          </ul>
        </details>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  gap: 20px;
}
.affected {
  min-height: 180px;
  max-height: 60vh;
  padding: 12px;
  border-radius: var(--radius);
  background: var(--page);
  overflow-wrap: anywhere;
  overflow-y: auto;
}
ul {
  margin: 0;
  padding-left: 16px;
}
li + li {
  margin-top: 4px;
}
summary {
  padding-block: 3px;
  font-weight: 600;
}
</style>
