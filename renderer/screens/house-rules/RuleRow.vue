<script setup lang="ts">
import type { RuleView } from '#shared/contract/rules'
import type { Field } from '#shared/fields'
import { useSaga } from '../../stores/saga'

const { rule } = defineProps<{ rule: RuleView }>()
defineEmits<{ on: []; off: [] }>()
const saga = useSaga()

const setting = ({ key, initial, options }: Field): string => {
  const said = [rule.settings[key] ?? initial ?? []].flat().map((value) => {
    if (typeof value === 'boolean') return value ? 'yes' : 'no'
    if (typeof value === 'object') return Object.values(value).join(' ')
    return options.find((option) => option.value === value)?.label ?? value
  })
  return said.join(', ') || 'none'
}
</script>

<template>
  <section class="rule" :aria-label="rule.title">
    <div class="stack tight">
      <div class="row">
        <h3>{{ rule.title }}</h3>
        <span class="tag" :class="{ plain: !rule.on }">{{ rule.on ? 'in force' : 'off' }}</span>
      </div>
      <p>{{ rule.summary }}</p>
      <template v-if="rule.on">
        <p v-for="field in rule.fields" :key="field.key">
          <span class="muted">{{ field.label }}:</span> {{ setting(field) }}
        </p>
        <p v-if="rule.asks" class="muted">Each character’s Edit form now has “{{ rule.asks }}”.</p>
      </template>
      <ul v-if="rule.history.length" class="bare-list row muted small" aria-label="History">
        <li v-for="({ season, on }, place) in rule.history" :key="place">
          {{ !on ? 'Repealed' : rule.history[place - 1]?.on ? 'Changed' : 'Adopted' }} in
          {{ saga.label(season) }}.
        </li>
      </ul>
    </div>
    <div class="row">
      <button v-if="!rule.on" class="button" @click="$emit('on')">Switch on…</button>
      <button v-else-if="rule.fields.length" class="button" @click="$emit('on')">Settings…</button>
      <button v-if="rule.on" class="button" @click="$emit('off')">Switch off…</button>
    </div>
  </section>
</template>

<style scoped>
.rule {
  display: grid;
  grid-template-columns: minmax(0, 80ch) auto;
  align-items: start;
  justify-content: space-between;
  gap: 24px;
  padding: 12px 0;
  border-top: 1px solid var(--line);
}
.rule:last-child {
  padding-bottom: 2px;
}
</style>
