<!-- Arts or Abilities, each with its score and the xp toward the next. -->
<script setup lang="ts">
import type { ScoreView } from '#shared/views/sheet'
import { signed } from '#shared/words'
import TotalValue from '../../ui/TotalValue.vue'
import XpBar from '../../ui/XpBar.vue'

defineProps<{ scores: readonly ScoreView[] }>()
</script>

<template>
  <ul class="bare-list">
    <li v-for="one in scores" :key="one.name">
      <span class="name">
        {{ one.name }} <span v-if="one.speciality" class="muted small">{{ one.speciality }}</span>
      </span>
      <TotalValue v-if="one.bonus" :total="one.inUse" class="number"
        >{{ one.score }}{{ signed(one.bonus) }}</TotalValue
      >
      <TotalValue v-else-if="one.inUse.rolling" :total="one.inUse" class="number"
        ><b>{{ one.score }}</b></TotalValue
      >
      <b v-else class="number">{{ one.score }}</b>
      <XpBar :progress="one" />
      <span class="xp muted number" aria-hidden="true">{{ one.extra }}/{{ one.step }}</span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  column-gap: 22px;
}
li {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 5px 4px 5px 8px;
  border-bottom: 1px solid var(--line);
  break-inside: avoid;
  container-type: inline-size;
}
.name {
  flex: 1;
  overflow-wrap: anywhere;
}
.xp {
  min-width: 32px;
  margin-left: -6px;
  font-size: 11px;
}
@container (width < 200px) {
  .xp {
    display: none;
  }
  .xp-bar {
    width: 28px;
  }
}
</style>
