<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Enchantments } from '#shared/contract/enchanting'
import { ANIMAL } from '#shared/enchantments'
import type { Event } from '#shared/events'
import type { Field } from '#shared/fields'
import { signed } from '#shared/words'
import { perform } from '../../commands'
import FormDialog from '../../ui/form/FormDialog.vue'
import type { Values } from '../../ui/form/values'
import TotalValue from '../../ui/TotalValue.vue'
import { useSaga } from '../../stores/saga'
import { formOf, type Work } from '../../parts/seasons/forms'
import PowerList from './PowerList.vue'

const { who, familiar } = defineProps<{ who: string; familiar: Enchantments['familiar'] }>()
const emit = defineEmits<{ work: [work: Work] }>()
const saga = useSaga()
const asking = ref<'describe' | 'lose'>()

const { fields } = formOf('familiar')
const only = (...keys: string[]): Field[] => fields.filter(({ key }) => keys.includes(key))
/** Once it is bound, the animal is changed on its own sheet. */
const described = computed(() =>
  only('familiar', 'powers').map((one) => ({
    ...one,
    fields: one.fields.filter(({ key }) => one.list || !familiar || !(key in ANIMAL || key === 'creature')),
    required: !one.list,
    initial: one.list ? [] : undefined,
  })),
)
const record = (values: Values, opened: Values): Promise<unknown> =>
  perform('journal.record', {
    event: { ...values, kind: 'familiar', who } as Event,
    opened: familiar && values.familiar ? ({ ...opened, kind: 'familiar', who } as Event) : undefined,
    at: saga.season,
  })
const strengthen = ({ gold, silver, bronze }: NonNullable<typeof familiar>['bond']): void =>
  emit('work', { kind: 'strengthenCords', gold, silver, bronze })
</script>

<template>
  <section class="card stack tight" aria-label="Familiar">
    <h2 v-if="familiar">
      <RouterLink :to="`/characters/${familiar.bond.creature}`">{{ familiar.bond.name }}</RouterLink>, the
      familiar
    </h2>
    <h2 v-else>Familiar</h2>
    <template v-if="familiar">
      <p class="muted">{{ familiar.caption }}</p>
      <div class="cords">
        <p v-for="{ name, strength, gives } in familiar.cords" :key="name">
          <b>{{ name }} {{ signed(strength) }}</b
          ><br />
          <span class="muted small">{{ gives }}</span>
        </p>
      </div>
      <p v-if="familiar.bond.helps">
        Adds <TotalValue :total="familiar.help" sign /> to Lab Totals, unless it has an activity of its own
        that season.
      </p>
      <p v-else class="muted small">
        Helps in the laboratory only when it is named as an assistant. Press Change if it always should.
      </p>
      <PowerList :powers="familiar.powers" />
      <div class="row">
        <button class="button small" @click="emit('work', { kind: 'empowerBond' })">Empower the bond</button>
        <button class="button small" @click="strengthen(familiar.bond)">Strengthen the cords</button>
        <button class="button small" @click="asking = 'describe'">Change</button>
        <button class="button small" @click="asking = 'lose'">End the bond</button>
      </div>
    </template>
    <template v-else>
      <p class="muted">None. Binding one takes a season.</p>
      <div class="row">
        <button class="button small" @click="emit('work', { kind: 'bindFamiliar' })">Bind a familiar</button>
        <button class="button small" @click="asking = 'describe'">Enter one already bound</button>
      </div>
    </template>
    <FormDialog
      v-if="asking"
      :title="
        asking === 'lose'
          ? `End the bond with ${familiar?.bond.name}`
          : familiar
            ? `The bond with ${familiar.bond.name}`
            : 'The familiar'
      "
      :description="`Entered in ${saga.label(saga.season)}; takes no season and no vis`"
      action="Record"
      :fields="asking === 'lose' ? only('reason') : described"
      :initial="asking === 'lose' ? {} : { familiar: familiar?.bond, powers: familiar?.bond.powers }"
      :submit="record"
      @close="asking = undefined"
    />
  </section>
</template>

<style scoped>
.cords {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 12px;
}
.row {
  gap: 6px;
}
</style>
