import type { AbilityItem } from '#shared/catalogue'
import { againstTheDarkAbilities } from '../against-the-dark/abilities'
import { ancientMagicAbilities } from '../ancient-magic/abilities'
import { artAndAcademeAbilities } from '../art-and-academe/abilities'
import { ABILITY_ITEMS } from '../core/abilities'
import { grogsAbilities } from '../grogs/abilities'
import { guardiansOfTheForestsAbilities } from '../guardians-of-the-forests/abilities'
import { hedgeMagicAbilities } from '../hedge-magic/abilities'
import { mysteryCultsAbilities } from '../houses-of-hermes-mystery-cults/abilities'
import { societatesAbilities } from '../houses-of-hermes-societates/abilities'
import { trueLineagesAbilities } from '../houses-of-hermes-true-lineages/abilities'
import { landsOfTheNileAbilities } from '../lands-of-the-nile/abilities'
import { legendsOfHermesAbilities } from '../legends-of-hermes/abilities'
import { lordsOfMenAbilities } from '../lords-of-men/abilities'
import { mysteriesAbilities } from '../mysteries/abilities'
import { divineAbilities } from '../realms-of-power-divine/abilities'
import { faerieAbilities } from '../realms-of-power-faerie/abilities'
import { infernalAbilities } from '../realms-of-power-infernal/abilities'
import { magicAbilities } from '../realms-of-power-magic/abilities'
import type { Contents } from './contents'

export const abilities: Contents<AbilityItem> = {
  core: () => ({ 'Chapter 5: Abilities': ABILITY_ITEMS }),
  'houses-of-hermes-mystery-cults': mysteryCultsAbilities,
  mysteries: mysteriesAbilities,
  'hedge-magic': hedgeMagicAbilities,
  'lands-of-the-nile': landsOfTheNileAbilities,
  'houses-of-hermes-true-lineages': trueLineagesAbilities,
  'houses-of-hermes-societates': societatesAbilities,
  'realms-of-power-magic': magicAbilities,
  'realms-of-power-faerie': faerieAbilities,
  'realms-of-power-divine': divineAbilities,
  'realms-of-power-infernal': infernalAbilities,
  'ancient-magic': ancientMagicAbilities,
  'art-and-academe': artAndAcademeAbilities,
  'lords-of-men': lordsOfMenAbilities,
  grogs: grogsAbilities,
  'legends-of-hermes': legendsOfHermesAbilities,
  'guardians-of-the-forests': guardiansOfTheForestsAbilities,
  'against-the-dark': againstTheDarkAbilities,
}
