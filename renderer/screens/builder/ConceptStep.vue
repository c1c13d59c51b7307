<script setup lang="ts">
import type { BuildPreview, TemplateView } from '#shared/build'
import ListedPicker from '../../ui/form/ListedPicker.vue'
import NumberBox from '../../parts/sheet/NumberBox.vue'
import type { Choices } from './choices'

defineProps<{ preview: BuildPreview; templates: TemplateView[] }>()
const choices = defineModel<Choices>({ required: true })
</script>

<template>
  <section class="card fields">
    <label class="field"
      ><span>Name</span><input v-model="choices.name" maxlength="200" autocomplete="off"
    /></label>
    <label class="field"><span>Player</span><input v-model="choices.player" maxlength="200" /></label>
    <label class="field">
      <span>Sort of character</span>
      <select v-model="choices.template">
        <option v-for="{ id, label } in templates" :key="id" :value="id">{{ label }}</option>
      </select>
    </label>
    <label class="field">
      <span>{{ preview.template.hermetic ? 'Apprenticed at age' : 'Age' }}</span>
      <NumberBox v-model="choices.age" :max="500" :placeholder="preview.usualAge" />
    </label>
    <label v-if="preview.template.hermetic" class="field">
      <span>House</span>
      <ListedPicker v-model="choices.house" from="houses" free />
    </label>
    <label v-else class="field"
      ><span>Role</span
      ><input v-model="choices.role" maxlength="200" placeholder="Steward, shield grog, knight…"
    /></label>
    <template v-if="preview.house">
      <p class="wide muted">{{ preview.house.line }}</p>
      <fieldset v-if="preview.house.virtues.length" class="field wide">
        <legend>The House’s free Virtue</legend>
        <label v-for="virtue in preview.house.virtues" :key="virtue" class="check">
          <input
            type="radio"
            name="virtue"
            :checked="preview.given.includes(virtue)"
            @change="choices.houseVirtue = virtue"
          />{{ virtue }}
        </label>
      </fieldset>
      <p v-if="preview.house.picks" class="wide">
        In the next step, the House adds {{ preview.house.picks }}.
      </p>
    </template>
  </section>
</template>
