<script setup lang="ts">
import { RULEBOOKS } from '#shared/rulebooks'
import { version } from '../../../package.json'
import PageHeader from '../../ui/PageHeader.vue'
</script>

<template>
  <PageHeader title="About Saga Keeper" :caption="`Version ${version}`" />
  <section class="card prose">
    <p>
      Saga Keeper keeps an Ars Magica saga: its people, its seasons and its years. It needs no account and no
      network.
    </p>
    <h2>Licence</h2>
    <p>
      The code is free software under the MIT licence. The typefaces Inter, EB Garamond, Noto Serif and Noto
      Naskh Arabic are under the SIL Open Font License.
    </p>
    <h2>Credit</h2>
    <p>
      Based on the material for Ars Magica, ©1993–2024, licensed by Trident, Inc. d/b/a Atlas Games®, under
      <a href="https://creativecommons.org/licenses/by-sa/4.0/" target="_blank" rel="noreferrer"
        >Creative Commons Attribution-ShareAlike 4.0</a
      >
      (CC BY-SA 4.0).
    </p>
    <p>
      The catalogue has names and figures from these books, with descriptions of our own:
      {{ Object.values(RULEBOOKS).join('; ') }}.
    </p>
    <p>
      The rules were read in the Markdown conversion at
      <a href="https://github.com/OriginalMadman/Ars-Magica-Open-License" target="_blank" rel="noreferrer"
        >OriginalMadman/Ars-Magica-Open-License</a
      >. Each pack of house rules carries its own credit on the House rules screen.
    </p>
  </section>
</template>
