<script setup lang="ts">
import { IMPORT_LIMITS } from '#shared/contract/imports'

const KINDS = [
  {
    title: 'Stat blocks',
    text: 'Of any edition, from a book, a wiki or a PDF, and several at once.',
    example:
      'Hamo the Carter\nCharacteristics: Int 0, Str +2, …\nAge: 52 (50)\nAbilities: Brawl 3 (fists), …',
  },
  {
    title: 'Books',
    text: 'A table, or a list under headings. “L15Q12” is understood.',
    example: 'Title, Subject, Level, Quality\nDe Igne, Ignem, 15, 12\nOn Sparks, Ig, , 9',
  },
  {
    title: 'Vis',
    text: 'A ledger, long or with a column for each Art; a count of the stock; sources.',
    example: 'Season, Art, Pawns, Note\nSpring 1221, Creo, 4, harvest\nWinter 1221, Vim, -4, Aegis',
  },
  {
    title: 'People',
    text: 'A roster, with an age or a year of birth where you know it.',
    example: 'Name, Role, Born, Abilities\nHamo, Carter, 1168, Ride 4\nOld Nan, Cook, unknown,',
  },
  {
    title: 'Seasons',
    text: 'A row with xp is taken as played. One without is worked out by the rules.',
    example:
      'Character, Season, Activity, Subject, XP\nAurelia, Sp 1221, read, De Igne,\nHamo, Sp 1221, practice, Ride, 4',
  },
  {
    title: 'A whole covenant',
    text: 'Its write-up in one paste: aura, Boons and Hooks, people, laboratories, library, vis and money. It may be your own or a neighbour.',
  },
  {
    title: 'A wiki or a document',
    text: 'A folder or zip of Markdown or HTML pages, such as an Obsidian vault; a Word file; a PDF that has text.',
  },
  {
    title: 'Foundry VTT',
    text: 'An actor of the Ars Magica system, from Export Data: a character, a covenant or a laboratory.',
  },
  {
    title: 'hArM',
    text: 'The folder of a saga, with every season of its history. Begin with an empty saga.',
  },
  { title: 'A whole saga', text: 'Saga Keeper’s own export, restored into an empty saga.' },
]
</script>

<template>
  <div class="guide">
    <section v-for="{ title, text, example } in KINDS" :key="title" class="card">
      <h2>{{ title }}</h2>
      <p class="muted">{{ text }}</p>
      <p v-if="example" class="example small">{{ example }}</p>
    </section>
  </div>
  <p class="muted small">
    Tables may be xlsx, CSV, cells from a spreadsheet, Markdown, MediaWiki or DokuWiki, up to
    {{ IMPORT_LIMITS.megabytes }} MB and {{ IMPORT_LIMITS.lines.toLocaleString('en') }} lines each. Nothing
    changes until you have seen the preview and pressed Import.
  </p>
</template>

<style scoped>
.guide {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(310px, 1fr));
  gap: var(--gap);
}
.example {
  margin-top: 8px;
  padding: 6px 8px;
  border-radius: 4px;
  background: var(--band);
  white-space: pre-line;
}
</style>
