<script setup lang="ts">
import { computed } from 'vue'
import type { Sheet } from '#shared/views/sheet'
import { plain } from '#shared/words'
import { run } from '../../commands'
import TotalValue from '../../ui/TotalValue.vue'
import { useSaga } from '../../stores/saga'
import RecordButton from '../../parts/body/RecordButton.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const saga = useSaga()
const fatigue = computed({
  get: () => sheet.condition.fatigueLost,
  set: (levels) =>
    void run('body.record', { event: { kind: 'tiring', who: sheet.id, levels }, at: saga.season }),
})
</script>

<template>
  <section class="card stack">
    <header class="row">
      <h2>Wounds and fatigue</h2>
      <RecordButton class="push" :title="`Wound ${sheet.name}`" :event="{ kind: 'wound', who: sheet.id }"
        >Add a wound</RecordButton
      >
      <RecordButton
        v-if="sheet.condition.wounds.length"
        class="primary"
        :title="`${sheet.name}’s recovery`"
        :event="{ kind: 'recovery', who: sheet.id }"
        >Roll for recovery</RecordButton
      >
    </header>
    <dl aria-label="Damage past Soak">
      <div v-for="{ name, damage, penalty, taken } in sheet.condition.ranges" :key="name" :class="{ taken }">
        <dt class="muted small">{{ name }}{{ penalty ? ` (${plain(penalty)})` : '' }}</dt>
        <dd>
          <b>{{ damage }}</b>
        </dd>
      </div>
    </dl>
    <ul v-if="sheet.condition.wounds.length" class="bare-list" aria-label="Wounds">
      <li v-for="{ key, name, cause, since, outlook } in sheet.condition.wounds" :key>
        <div>
          <b>{{ name }}</b> · {{ [cause, saga.label(since)].filter(Boolean).join(', ') }}
          <p class="muted small">{{ outlook }}</p>
        </div>
        <RecordButton
          :aria-label="`Heal or change the ${name}`"
          :title="`${sheet.name}’s ${name}`"
          :event="{ kind: 'healing', who: sheet.id, wound: key }"
          >Heal</RecordButton
        >
      </li>
    </ul>
    <div class="row spread">
      <label class="row">
        Fatigue
        <select v-model="fatigue">
          <option v-for="({ name, penalty }, lost) in sheet.condition.fatigue" :key="name" :value="lost">
            {{ name }}{{ penalty ? ` (${plain(penalty)})` : '' }}
          </option>
        </select>
      </label>
      <p>Penalty to rolls <TotalValue :total="sheet.condition.penalty" /></p>
    </div>
    <p v-for="remark in sheet.condition.remarks" :key="remark" class="muted small">{{ remark }}</p>
  </section>
</template>

<style scoped>
.card > header.row {
  margin-bottom: 0;
}
dl {
  display: grid;
  grid-template-columns: repeat(5, auto);
  gap: 4px;
  text-align: center;
}
dl > div {
  padding: 4px;
  border: 1px solid var(--line);
  border-radius: 6px;
}
.taken {
  background: var(--warn-soft);
}
li {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  padding: 5px 4px;
  border-bottom: 1px solid var(--line);
  overflow-wrap: anywhere;
}
</style>
