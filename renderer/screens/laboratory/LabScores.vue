<!-- A laboratory's eight scores and its Specializations, with the rules that it breaks. -->
<script setup lang="ts">
import type { LabView } from '#shared/contract/laboratory'
import { signed } from '#shared/words'
import TotalValue from '../../ui/TotalValue.vue'
import WarningList from '../../ui/WarningList.vue'

defineProps<{ view: LabView }>()
</script>

<template>
  <dl class="scores">
    <div v-for="(total, key) in view.scores" :key>
      <dt>{{ total.label }}</dt>
      <dd>
        <TotalValue :total sign />
        <span v-if="key === 'size' && view.room" class="muted" title="Occupied Size">
          ({{ signed(view.occupied) }})
        </span>
      </dd>
    </div>
  </dl>
  <template v-if="view.specializations.length">
    <h3>Specializations</h3>
    <dl class="scores">
      <div v-for="total in view.specializations" :key="total.label">
        <dt>{{ total.label }}</dt>
        <dd><TotalValue :total sign /></dd>
      </div>
    </dl>
  </template>
  <WarningList :warnings="view.warnings" />
</template>

<style scoped>
.scores {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(135px, 1fr));
  gap: 0 16px;
  margin: 0;
}
.scores > div {
  display: flex;
  justify-content: space-between;
  gap: 6px;
  padding: 4px 0;
  border-bottom: 1px solid var(--line);
}
dd {
  margin: 0;
  white-space: nowrap;
}
</style>
