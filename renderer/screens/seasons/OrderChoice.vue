<!-- Under a cell: whether its order is taken, and what the GM should know before she decides. -->
<script setup lang="ts">
import { computed, useId } from 'vue'
import type { OrderRow, Taken } from '#shared/contract/turns'
import type { Cell } from '#shared/views/seasons'
import { useSaga } from '../../stores/saga'
import WarningList from '../../ui/WarningList.vue'

const { order, cell } = defineProps<{ order?: OrderRow; cell: Cell }>()
const emit = defineEmits<{ pick: [pick: Taken] }>()
const saga = useSaga()
const name = useId()

const choices = computed((): [Taken, string][] => {
  if (!order) return []
  const { first, second, before, stands } = order
  const was = 'title' in before ? `Keep: ${before.title}` : 'Leave it empty'
  return [
    ['first', first],
    ...(second ? [['second', `Or else: ${second}`] as [Taken, string]] : []),
    ['none', stands ? 'Planned already' : was],
  ]
})
/** The cell shows its first warning itself. */
const warnings = computed(() => {
  const [shown, ...others] = 'warnings' in cell ? cell.warnings.map(({ text }) => text) : []
  return [...others, ...(order?.clashes ?? []), order?.doubt ?? []].flat().filter((text) => text !== shown)
})
</script>

<template>
  <div v-if="order" class="small choice">
    <WarningList :warnings />
    <p v-if="order.saw" class="warn">The player saw another result: {{ order.saw }}</p>
    <fieldset>
      <legend class="visually-hidden">{{ order.name }}, {{ saga.label(order.season) }}</legend>
      <label
        v-for="[pick, label] in choices"
        :key="pick"
        class="check"
        :class="{ muted: pick !== order.pick }"
      >
        <input type="radio" :name :checked="pick === order.pick" @change="emit('pick', pick)" />
        {{ label }}
      </label>
    </fieldset>
  </div>
</template>

<style scoped>
.choice > * {
  margin-top: 4px;
}
</style>
