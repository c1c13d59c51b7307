import { formatArts } from '#shared/arts'
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from '#shared/character'
import { type Block, blockTexts, type Sheet, type TraitView } from '#shared/views/sheet'
import { personalityTexts } from '#shared/views/sheet-words'
import { totalBlocks } from '#shared/views/total-blocks'
import { signed } from '#shared/words'
import { dateOf, type Imprint } from '../imprint'
import type { PrintedSheet } from '../printed-sheet'
import { heading, list, paragraphs, prose, section, table, text } from './text'
import * as words from '../sheet-words'

const vitals = (sheet: Sheet): string =>
  list(
    words
      .vitals(sheet)
      .filter(({ value }) => value)
      .map(({ label, value, note }) => `${label}: ${value}${note && ` (${note})`}`),
  )

const characteristics = ({ characteristics, agingPoints }: Sheet): string =>
  table(
    ['Characteristic', 'Score', 'Aging Points'],
    CHARACTERISTICS.map((name) => [
      CHARACTERISTIC_NAMES[name],
      signed(characteristics[name]),
      `${agingPoints[name] ?? ''}`,
    ]),
  )

const arts = (sheet: Sheet): string =>
  table(
    ['Art', 'Score', 'Xp to next'],
    Object.values(sheet.arts).map((art) => [art.name, words.scoreText(art), words.xpText(art)]),
  )

const abilities = (sheet: Sheet): string =>
  table(
    ['Ability', 'Speciality', 'Score', 'Xp to next'],
    sheet.abilities.map((one) => [one.name, one.speciality ?? '', words.scoreText(one), words.xpText(one)]),
  )

const traits = (held: readonly TraitView[]): string =>
  list(
    words.bySize(held).flatMap(({ size, names }) => names.map((name) => (size ? `${name} (${size})` : name))),
  )

const spells = (sheet: Sheet): string[] =>
  words.byForm(sheet.spells).flatMap(({ form, spells }) => [
    heading(3, form),
    table(
      ['Spell', 'Arts', 'Level', 'Range', 'Duration', 'Target', 'Mastery', 'Casting', 'Penetration', 'Notes'],
      spells.map((spell) => [
        spell.name,
        formatArts(spell),
        `${spell.level}`,
        spell.range ?? '',
        spell.duration ?? '',
        spell.target ?? '',
        `${spell.mastery || ''}`,
        signed(spell.casting.value),
        words.penetrationText(spell),
        words.spellRemarks(spell),
      ]),
    ),
  ])

const block = (one: Block): string =>
  section(
    one.title,
    one.headings
      ? table(one.headings, blockTexts(one))
      : list(blockTexts(one).map((row) => row.filter(Boolean).join(': '))),
    text(one.note ?? ''),
  )

const sheetText = (sheet: PrintedSheet, imprint: Imprint): string =>
  paragraphs([
    heading(1, sheet.name),
    text(words.standing(sheet, imprint)),
    text(words.dotted([imprint.saga, dateOf(sheet.season, imprint)])),
    vitals(sheet),
    section('Characteristics', characteristics(sheet)),
    section('Arts', arts(sheet)),
    section('Abilities', abilities(sheet)),
    section('Virtues', traits(sheet.virtues)),
    section('Flaws', traits(sheet.flaws)),
    section('Personality', list(personalityTexts(sheet))),
    section('Sigil', text(sheet.sigil)),
    section('Spells', ...spells(sheet), sheet.spells.length ? words.SPELL_NOTE : ''),
    ...totalBlocks(sheet).map(block),
    section(
      'Wound ranges',
      text(sheet.condition.ranges.map(({ name, damage }) => `${name} ${damage}`).join(', ')),
    ),
    ...sheet.blocks.map(block),
    section('Work in hand', list(sheet.projects.map((work) => `${work.label}: ${words.workText(work)}`))),
    section('Notes', prose(sheet.notes)),
    section('GM’s notes', prose(sheet.secrets ?? '')),
  ])

export const sheetsMarkdown = (sheets: readonly PrintedSheet[], imprint: Imprint): string =>
  `${sheets.map((sheet) => sheetText(sheet, imprint)).join('\n\n---\n\n')}\n`
